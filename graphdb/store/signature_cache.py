"""All signatures of a level at once. Neo4j takes seconds to send them, so a file keeps a copy.

The file finds a signature by its stamp, which is a hash of it. It can lack one, but never be wrong.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from graphdb.drafts import drafted
from graphdb.store.base import KnowledgeBase
from graphdb.store.links import Level, read_signatures
from graphdb.text.signature_table import DistinctTexts, SignatureTable, grouped
from graphdb.text.signatures import Signature
from graphdb.threads import chunks

Stamps = NDArray[np.int64]

READ_AT_ONCE = 10_000
MOST_LACKING = 0.005  # of all signatures: fewer are sooner read again than the file is written


def distinct_texts(kb: KnowledgeBase, level: Level, stamps: Mapping[str, int]) -> DistinctTexts:
    """The texts that have these ids and stamps. Call it under the writer's lock."""
    groups = grouped(stamps)
    wanted = np.fromiter(groups, np.int64, len(groups))
    path = kb.home.cache / f"signatures-{level}.safetensors"
    kept, table = _read(path)
    lacking = np.setdiff1d(wanted, kept, assume_unique=True)
    known = np.append(kept, lacking)
    by_stamp = known.argsort()
    # A step at a time, so that no more than two copies are held.
    table = table.followed_by(_signatures(kb, level, [groups[s][0] for s in lacking.tolist()]))
    table = table.rows(by_stamp[known[by_stamp].searchsorted(wanted)])
    table = table.sorted()
    if len(known) > len(wanted) or len(lacking) > MOST_LACKING * len(wanted):
        _write(path, wanted, table)
    return DistinctTexts(list(groups.values()), table)


def forget_signatures(kb: KnowledgeBase) -> None:
    """Delete the copies, so that no word of an erased text stays behind."""
    for path in kb.home.cache.glob("signatures-*"):
        path.unlink(missing_ok=True)


def _signatures(kb: KnowledgeBase, level: Level, ids: Sequence[str]) -> Iterator[Signature]:
    for some in chunks(ids, READ_AT_ONCE):
        yield from map(read_signatures(kb.graph, level, some).__getitem__, some)


def _read(path: Path) -> tuple[Stamps, SignatureTable]:
    with suppress(OSError, SafetensorError):
        stored = load_file(path)
        arrays = stored["starts"], stored["words"], stored["counts"]
        vocabulary = stored["vocabulary"].tobytes().decode().split()
        return stored["stamps"], SignatureTable.of_arrays(vocabulary, *arrays)
    return np.empty(0, np.int64), SignatureTable.empty()


def _write(path: Path, stamps: Stamps, table: SignatureTable) -> None:
    arrays = {
        "stamps": stamps,
        "vocabulary": np.frombuffer(" ".join(table.vocabulary).encode(), np.uint8),
        "starts": table.counts.indptr,
        "words": table.counts.indices,
        "counts": table.counts.data,
    }
    with drafted(path) as file:
        file.write(save(arrays))
