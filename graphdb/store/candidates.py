"""Ask the keyword and vector indexes for clauses that might answer a query."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from graphdb.records.documents import Doc, Item, Status
from graphdb.store.documents import doc_of_row
from graphdb.store.graph import Graph, Row
from graphdb.store.items import item_of_row
from graphdb.text.encoder import Vectors

EXACT_UP_TO_DOCS = 300  # comparing every vector of this many documents takes about 30 ms
OVERASK = 5  # how many more the vector index is asked for when a filter will thin its answer


@dataclass(frozen=True, slots=True)
class Scope:
    """Which clauses may be found."""

    docs: tuple[str, ...] | None = None
    topics: tuple[str, ...] = ()  # with their subtopics
    excluded_docs: tuple[str, ...] = ()

    def parameters(self) -> Row:
        """The scope as the statements take it."""
        return {"docs": self.docs, "topics": self.topics, "except": self.excluded_docs}


class Candidate(NamedTuple):
    """What ranking needs to know of a clause."""

    id: str
    doc: str
    size: int  # in terms
    code: bytes | None  # its vector
    status: Status
    copy_of: str | None  # of its document
    score: float = 0.0  # by keywords


@dataclass(frozen=True, slots=True)
class ItemInContext:
    """A clause with its document, and the documents that overtake that one."""

    item: Item
    doc: Doc
    superseded_by: tuple[str, ...]
    amended_by: tuple[str, ...]


def by_keywords(graph: Graph, keywords: str, scope: Scope, limit: int) -> list[Candidate]:
    """The best matches of a Lucene query."""
    if not keywords:
        return []
    options = {"limit": limit} if scope == Scope() else {}
    rows = graph.read(
        "search/by_keywords", keywords=keywords, options=options, limit=limit, **scope.parameters()
    )
    return [Candidate(*found) for found in rows[0]["candidates"]]


def by_vector(graph: Graph, vector: Vectors, scope: Scope, limit: int) -> list[Candidate]:
    """The clauses nearest to a vector. Without one, a topic still gives its clauses."""
    parameters = scope.parameters() | {"vector": vector.tolist() if vector.any() else None}
    if not vector.any() and not scope.topics:
        return []
    if scope.topics or (scope.docs is not None and len(scope.docs) <= EXACT_UP_TO_DOCS):
        rows = graph.read("search/by_vector_among", limit=limit, **parameters)
    else:
        asked = limit if scope == Scope() else OVERASK * limit
        rows = graph.read("search/by_vector", asked=asked, limit=limit, **parameters)
    return [Candidate(*found) for found in rows[0]["candidates"]]


def docs_with_status(graph: Graph, statuses: Iterable[str]) -> set[str]:
    """The ids of the documents that have one of these statuses."""
    return set(graph.read("search/with_status", statuses=list(statuses))[0]["ids"])


def in_context(graph: Graph, ids: Sequence[str]) -> dict[str, ItemInContext]:
    """Those of these clauses that exist."""
    return {
        row["item"]["id"]: ItemInContext(
            item_of_row(row),
            doc_of_row(row),
            tuple(sorted(row["superseded_by"])),
            tuple(sorted(row["amended_by"])),
        )
        for row in graph.read("search/in_context", ids=ids)
    }
