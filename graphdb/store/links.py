"""Signatures, SIMILAR_DOC and SIMILAR_ITEM edges, and the marks that say which are out of date.

An index node without a ``reach`` needs its neighbours found. One that is not ``announced`` may
also be a better neighbour for others than those that they have.
"""

import struct
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from graphdb.records.links import Horizon, Neighbours, weight
from graphdb.store.graph import Graph, Row, Transaction
from graphdb.text.signatures import Signature

Level = Literal["docs", "items"]
DOCS: Final = "docs"
ITEMS: Final = "items"

MARKS_A_TRANSACTION = 20_000


@dataclass(frozen=True, slots=True)
class LinkState:
    """The texts of one level, and how far each is linked."""

    signatures: dict[str, Signature]
    horizons: dict[str, Horizon]  # of the texts whose neighbours are up to date
    newcomers: list[str]


def signature_properties(signature: Signature) -> Row:
    """A signature as it is stored: its words in one string, its counts as 32-bit integers."""
    counts = struct.pack(f"<{len(signature.counts)}I", *signature.counts)
    return {"words": " ".join(signature.words), "counts": counts}


def read_signatures(graph: Graph, level: Level, ids: Iterable[str]) -> dict[str, Signature]:
    """The signatures of these texts."""
    rows = graph.read(f"links/{level}/signatures_by_id", ids=list(ids))
    return {row["id"]: _signature(row) for row in rows}


def needs_linking(graph: Graph, level: Level) -> bool:
    """Whether any text lacks its neighbours."""
    return bool(graph.read(f"links/{level}/pending"))


def read_link_state(graph: Graph, level: Level) -> LinkState:
    """Every text that takes part in linking."""
    rows = graph.read(f"links/{level}/signatures")
    return LinkState(
        {row["id"]: _signature(row) for row in rows},
        {
            row["id"]: Horizon(row["reach"], row["cutoff"])
            for row in rows
            if row["reach"] is not None
        },
        [row["id"] for row in rows if not row["announced"]],
    )


def stored_neighbours(graph: Graph, level: Level, id_: str) -> dict[str, float]:
    """The distance of each of a text's stored neighbours, nearest first."""
    return {row["id"]: row["distance"] for row in graph.read(f"links/{level}/stored", id=id_)}


def write_neighbours(graph: Graph, level: Level, found: Iterable[Neighbours]) -> None:
    """Replace these texts' outgoing edges."""
    rows = [
        {
            "id": text.id,
            "reach": text.horizon.reach,
            "cutoff": text.horizon.cutoff,
            "nearest": [(other, weight(distance), distance) for other, distance in text.nearest],
        }
        for text in found
    ]
    graph.write(f"links/{level}/neighbours", rows=rows)


def mark_outdated(graph: Graph, level: Level, ids: Sequence[str] | None = None) -> None:
    """Have these texts, or all, look for their neighbours again."""
    if ids is None:
        ids = [row["id"] for row in graph.read(f"links/{level}/ids")]
    _mark(graph, level, ids, {"reach": None, "cutoff": None})


def mark_announced(graph: Graph, level: Level, ids: Sequence[str]) -> None:
    """Note that whoever these texts disturb has been marked."""
    _mark(graph, level, ids, {"announced": True})


def unlink(graph: Graph | Transaction, level: Level, ids: Sequence[str]) -> None:
    """Delete these texts' edges, both ways."""
    graph.write(f"links/{level}/unlink", ids=list(ids))


def unlink_copies(graph: Graph, level: Level) -> None:
    """Take out the texts of documents that have turned out to be copies."""
    if copies := [row["id"] for row in graph.read(f"links/{level}/linked_copies")]:
        unlink(graph, level, copies)


def _mark(graph: Graph, level: Level, ids: Sequence[str], marks: Row) -> None:
    for start in range(0, len(ids), MARKS_A_TRANSACTION):
        graph.write(
            f"links/{level}/mark", ids=ids[start : start + MARKS_A_TRANSACTION], marks=marks
        )


def _signature(row: Row) -> Signature:
    words = tuple(map(sys.intern, row["words"].split()))  # millions of mentions of few words
    return Signature(words, struct.unpack(f"<{len(words)}I", row["counts"]))
