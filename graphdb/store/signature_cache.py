"""All signatures of a level at once. Neo4j takes seconds to send them, so a file keeps a copy.

The file finds a signature by its stamp, which is a hash of it. It can lack one, but never be wrong.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from graphdb.drafts import drafted
from graphdb.store.base import KnowledgeBase
from graphdb.store.links import Level, read_signatures
from graphdb.text.signature_table import DistinctTexts, SignatureTable, grouped
from graphdb.text.signatures import Signature
from graphdb.threads import chunks

READ_AT_ONCE = 10_000
MOST_LACKING = 0.005  # of all signatures: fewer are sooner read again than the file is written


def distinct_texts(kb: KnowledgeBase, level: Level, stamps: Mapping[str, int]) -> DistinctTexts:
    """The texts that have these ids and stamps. Call it under the writer's lock."""
    groups = grouped(stamps)
    path = kb.home.cache / f"signatures-{level}.safetensors"
    kept, table = _read(path)
    row_of = dict(zip(kept, range(len(kept)), strict=True))
    lacking = [stamp for stamp in groups if stamp not in row_of]
    row_of.update(zip(lacking, range(len(kept), len(kept) + len(lacking)), strict=True))
    more = _signatures(kb, level, [groups[stamp][0] for stamp in lacking])
    table = SignatureTable.of(more, after=table).rows([row_of[stamp] for stamp in groups])
    if len(row_of) > len(groups) or len(lacking) > MOST_LACKING * len(groups):
        _write(path, list(groups), table)
    return DistinctTexts(list(groups.values()), table)


def forget_signatures(kb: KnowledgeBase) -> None:
    """Delete the copies, so that no word of an erased text stays behind."""
    for path in kb.home.cache.glob("signatures-*"):
        path.unlink(missing_ok=True)


def _signatures(kb: KnowledgeBase, level: Level, ids: Sequence[str]) -> Iterator[Signature]:
    for some in chunks(ids, READ_AT_ONCE):
        yield from map(read_signatures(kb.graph, level, some).__getitem__, some)


def _read(path: Path) -> tuple[list[int], SignatureTable | None]:
    with suppress(OSError, SafetensorError):
        stored = load_file(path)
        arrays = stored["starts"], stored["words"], stored["counts"]
        vocabulary = stored["vocabulary"].tobytes().decode().split()
        return stored["stamps"].tolist(), SignatureTable.of_arrays(vocabulary, *arrays)
    return [], None


def _write(path: Path, stamps: list[int], table: SignatureTable) -> None:
    arrays = {
        "stamps": np.array(stamps, np.int64),
        "vocabulary": np.frombuffer(" ".join(table.vocabulary).encode(), np.uint8),
        "starts": table.counts.indptr,
        "words": table.counts.indices,
        "counts": table.counts.data,
    }
    with drafted(path) as file:
        file.write(save(arrays))
