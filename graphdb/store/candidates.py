"""Ask the keyword and vector indexes for clauses that might answer a query."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from graphdb.records.documents import Doc, Item, Status
from graphdb.store.documents import doc_of_row
from graphdb.store.graph import Graph, Row
from graphdb.store.items import item_of_row
from graphdb.text.encoder import Vectors

EXACT_UP_TO_DOCS = 300  # comparing every vector of this many documents takes about 30 ms
MOST_TERMS = 1000  # in one query; Lucene takes 1,024
OVERASK = 5  # how many more an index is asked for when a filter will thin its answer


@dataclass(frozen=True, slots=True)
class Scope:
    """Which clauses may be found."""

    docs: tuple[str, ...] | None = None
    topics: tuple[str, ...] = ()  # with their subtopics
    excluded_docs: tuple[str, ...] = ()
    statuses: tuple[str, ...] = ()

    def parameters(self) -> Row:
        """The scope as the statements take it."""
        return {
            "docs": self.docs,
            "topics": self.topics,
            "except": self.excluded_docs,
            "statuses": self.statuses,
        }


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
    if not keywords or scope.docs == ():
        return []
    sizes: list[int | None] = [limit] if scope == Scope() else [OVERASK * limit, None]
    if narrowed := _within_docs(keywords, scope.docs):
        keywords, sizes = narrowed, [None]
    # Without a limit Lucene scores every match, so that comes last.
    for size in sizes:
        [row] = graph.read(
            "search/by_keywords",
            keywords=keywords,
            options={"limit": size} if size else {},
            limit=limit,
            **scope.parameters(),
        )
        if len(row["candidates"]) == limit:
            break
    return [Candidate(*found) for found in row["candidates"]]


def _within_docs(keywords: str, docs: Sequence[str] | None) -> str | None:
    """The query for Lucene to pass over most other documents, with the same scores."""
    if not docs or len(docs) > MOST_TERMS:
        return None
    names = " ".join('"{}"'.format(re.sub(r'["\\]', r"\\\g<0>", doc)) for doc in docs)
    narrowed = f"+({keywords}) +doc:({names})^0"
    return narrowed if len(narrowed.split()) <= MOST_TERMS else None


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


def with_statuses(graph: Graph, statuses: Sequence[str], scope: Scope) -> Scope:
    """The scope, less other statuses. Where few documents have these, it names them."""
    if statuses and scope.docs is None:
        [row] = graph.read("search/with_status", statuses=statuses, limit=EXACT_UP_TO_DOCS + 1)
        if len(row["ids"]) <= EXACT_UP_TO_DOCS:
            scope = replace(scope, docs=tuple(sorted(row["ids"])))
    return replace(scope, statuses=tuple(statuses))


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
