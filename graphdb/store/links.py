"""Signatures, SIMILAR_DOC and SIMILAR_ITEM edges, and the marks that say which are out of date.

An index node without a ``reach`` needs its neighbours found. One that is not ``announced`` may
also be a better neighbour for others than those that they have.
"""

import hashlib
import struct
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from graphdb.records.links import Horizons, Neighbours, weight
from graphdb.store.graph import Graph, Row, Transaction
from graphdb.text.signatures import Signature
from graphdb.threads import chunks

Level = Literal["docs", "items"]
DOCS: Final = "docs"
ITEMS: Final = "items"

MARKS_A_TRANSACTION = 20_000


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
    """Every text that takes part in linking. Call it under the writer's lock."""
    state = _state(graph, level)
    unstamped = [id_ for id_, stamp in state.stamps.items() if not stamp]  # of an earlier release
    for ids in chunks(unstamped, MARKS_A_TRANSACTION):
        signatures = read_signatures(graph, level, ids).items()
        marks = ((id_, {"stamp": signature_properties(of)["stamp"]}) for id_, of in signatures)
        _mark(graph, level, marks)
    return _state(graph, level) if unstamped else state


def linked_ids(graph: Graph, level: Level) -> list[str]:
    """The texts that take part in linking."""
    return list(_state(graph, level).stamps)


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


def _state(graph: Graph, level: Level) -> LinkState:
    """A text without words, or in a copy, takes no part."""
    [columns] = graph.read(f"links/{level}/state")
    stamps, reaches, cutoffs = (
        dict(zip(columns["ids"], columns[name], strict=True))
        for name in ("stamps", "reaches", "cutoffs")
    )
    left_out = {id_ for id_, stamp in stamps.items() if stamp == _WORDLESS}
    left_out.update(row["id"] for row in graph.read(f"links/{level}/copies"))
    unlinked = {id_ for id_, reach in reaches.items() if reach < 0}
    for id_ in left_out:
        stamps.pop(id_, None)
    for id_ in left_out | unlinked:
        reaches.pop(id_, None)
        cutoffs.pop(id_, None)
    newcomers = [id_ for id_ in columns["newcomers"] if id_ in stamps]
    return LinkState(stamps, unlinked - left_out, Horizons(reaches, cutoffs), newcomers)


def _signature(row: Row) -> Signature:
    words = tuple(map(sys.intern, row["words"].split()))  # millions of mentions of few words
    return Signature(words, struct.unpack(f"<{len(words)}I", row["counts"]))
