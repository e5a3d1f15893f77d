"""Read a whole collection's clauses and doubtful citations in a few round trips."""

from collections.abc import Collection
from typing import NamedTuple

from graphdb.records.documents import Citation, Item
from graphdb.store.base import KnowledgeBase


class Doubt(NamedTuple):
    """A citation that may be at fault, what it leads to, and each clause with its words for it."""

    citation: Citation
    doc: str | None
    found: bool  # the cited clause exists
    places: list[tuple[Item, str]]  # the clauses come without their text


def doubtful_citations(
    kb: KnowledgeBase, docs: Collection[str], current: Collection[str]
) -> list[Doubt]:
    """The citations in `docs` that do not lead to something in `current`."""
    return [
        Doubt(
            Citation(row["designation"], row["edition"], row["clause"]),
            row["doc"],
            row["found"],
            [
                (Item(id_, doc, number, title, "", kind, position, None), quote)
                for id_, doc, number, title, kind, position, quote in row["places"]
            ],
        )
        for row in kb.graph.read("audit/citations", docs=sorted(docs), current=sorted(current))
    ]


def clauses_with_text(kb: KnowledgeBase, docs: Collection[str]) -> list[Item]:
    """The clauses of these documents, but for front matter and bare headings, in order."""
    return [
        Item(id_, row["doc"], number, title, text, kind, position, None)
        for row in kb.graph.read("audit/clauses", docs=sorted(docs))
        for id_, number, title, text, kind, position in row["clauses"]
    ]


def near_pairs(kb: KnowledgeBase, distance: float) -> set[tuple[str, str]]:
    """The ids of the clauses that SIMILAR_ITEM joins within this distance, the smaller first."""
    (row,) = kb.graph.read("audit/near", distance=distance)
    return {(min(pair), max(pair)) for pair in row["pairs"]}


def related_docs(kb: KnowledgeBase, pairs: Collection[tuple[str, str]]) -> set[tuple[str, str]]:
    """Those of these pairs that a citation, an amendment or SIMILAR_DOC joins."""
    return set(map(tuple, kb.graph.read("audit/related", pairs=sorted(pairs))[0]["pairs"]))
