"""Signatures, SIMILAR_DOC and SIMILAR_ITEM edges, and the marks that say which are out of date.

An index node without a ``reach`` needs its neighbours found. One that is not ``announced`` may
also be a better neighbour for others than those that they have.
"""

import hashlib
import struct
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Literal, TypeVar

from graphdb.records.links import Horizons, Neighbours, weight
from graphdb.store.graph import Graph, Row, Transaction
from graphdb.text.signatures import Signature
from graphdb.threads import chunks

Level = Literal["docs", "items"]
DOCS: Final = "docs"
ITEMS: Final = "items"

MARKS_A_TRANSACTION = 20_000

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class LinkState:
    """The texts of one level, and how far each is linked."""

    stamps: dict[str, int]  # equal where the signatures are
    outdated: set[str]  # whose neighbours must be found
    horizons: Horizons  # of the others
    newcomers: list[str]


def signature_properties(signature: Signature) -> Row:
    """A signature as it is stored: words in one string, counts as 32-bit integers, and a hash."""
    words = " ".join(signature.words)
    counts = struct.pack(f"<{len(signature.counts)}I", *signature.counts)
    digest = hashlib.blake2b(words.encode() + counts, digest_size=8).digest()
    return {"words": words, "counts": counts, "stamp": int.from_bytes(digest, signed=True)}


_WORDLESS = signature_properties(Signature((), ()))["stamp"]


def read_signatures(graph: Graph, level: Level, ids: Iterable[str]) -> dict[str, Signature]:
    """The signatures of these texts."""
    rows = graph.read(f"links/{level}/signatures_by_id", ids=list(ids))
    return {row["id"]: _signature(row) for row in rows}


def read_link_state(graph: Graph, level: Level) -> LinkState:
    """Every text that takes part in linking. One without words, or in a copy, does not."""
    [state] = graph.read(f"links/{level}/state")
    ids, reaches = state["ids"], state["reaches"]
    stamps = dict(zip(ids, state["stamps"], strict=True))
    unstamped = (id_ for id_, stamp in stamps.items() if not stamp)  # of an earlier release
    for some in chunks(unstamped, MARKS_A_TRANSACTION):
        signatures = read_signatures(graph, level, some)
        marks = {id_: {"stamp": signature_properties(signatures[id_])["stamp"]} for id_ in some}
        _mark(graph, level, marks.items())
        stamps.update((id_, marks[id_]["stamp"]) for id_ in some)
    wordless = {id_ for id_, stamp in stamps.items() if stamp == _WORDLESS}
    left_out = wordless.union(row["id"] for row in graph.read(f"links/{level}/copies"))
    unlinked = {id_ for id_, reach in zip(ids, reaches, strict=True) if reach < 0}
    stamps = _without(stamps, left_out)
    return LinkState(
        stamps,
        unlinked - left_out,
        Horizons(
            _without(dict(zip(ids, reaches, strict=True)), unlinked | left_out),
            _without(dict(zip(ids, state["cutoffs"], strict=True)), unlinked | left_out),
        ),
        [id_ for id_ in state["newcomers"] if id_ in stamps],
    )


def linked_ids(graph: Graph, level: Level) -> list[str]:
    """The texts that take part in linking."""
    return list(read_link_state(graph, level).stamps)


def stored_neighbours(
    graph: Graph, level: Level, ids: Iterable[str]
) -> dict[str, dict[str, float]]:
    """For each of these texts the distances of its stored neighbours, nearest first."""
    rows = graph.read(f"links/{level}/stored", ids=list(ids))
    return {row["id"]: dict(row["nearest"]) for row in rows}


def write_neighbours(
    graph: Graph,
    level: Level,
    found: Iterable[Neighbours],
    stored: Mapping[str, Mapping[str, float]],
) -> None:
    """Replace these texts' outgoing edges. Those of the ``stored`` ones that stay are left be."""
    rows = []
    for text in found:
        before = stored.get(text.id, {})
        kept = [other for other, distance in text.nearest if before.get(other) == distance]
        new = [(other, weight(far), far) for other, far in text.nearest if other not in kept]
        rows.append({"id": text.id, **text.horizon._asdict(), "kept": kept, "new": new})
    graph.write(f"links/{level}/neighbours", rows=rows)


def mark_outdated(graph: Graph, level: Level, ids: Sequence[str] | None = None) -> None:
    """Have these texts, or all, look for their neighbours again."""
    if ids is None:
        ids = linked_ids(graph, level)
    _mark(graph, level, ((id_, {"reach": None, "cutoff": None}) for id_ in ids))


def mark_announced(graph: Graph, level: Level, ids: Sequence[str]) -> None:
    """Note that whoever these texts disturb has been marked."""
    _mark(graph, level, ((id_, {"announced": True}) for id_ in ids))


def unlink(graph: Graph | Transaction, level: Level, ids: Sequence[str]) -> None:
    """Delete these texts' edges, both ways."""
    graph.write(f"links/{level}/unlink", ids=list(ids))


def unlink_copies(graph: Graph, level: Level) -> None:
    """Take out the texts of documents that have turned out to be copies."""
    if copies := [row["id"] for row in graph.read(f"links/{level}/copies") if row["announced"]]:
        unlink(graph, level, copies)


def _mark(graph: Graph, level: Level, marks: Iterable[tuple[str, Row]]) -> None:
    for some in chunks(marks, MARKS_A_TRANSACTION):
        graph.write(f"links/{level}/mark", marks=some)


def _without(values: dict[str, Value], ids: Iterable[str]) -> dict[str, Value]:
    """The same dictionary, from which these have been taken."""
    for id_ in ids:
        values.pop(id_, None)
    return values


def _signature(row: Row) -> Signature:
    words = tuple(map(sys.intern, row["words"].split()))  # millions of mentions of few words
    return Signature(words, struct.unpack(f"<{len(words)}I", row["counts"]))
