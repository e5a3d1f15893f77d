"""A clause with everything that a reader wants beside it."""

from dataclasses import dataclass

from graphdb.records.catalogue import Cited
from graphdb.records.documents import Item, Status
from graphdb.search.hits import citation
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import read_docs
from graphdb.store.items import ItemTopic, subclauses_of, topics_of_item
from graphdb.store.references import citations_from, citations_to


@dataclass(frozen=True, slots=True)
class ClauseInFull:
    """A clause, how to cite it, and what it is tied to."""

    item: Item
    citation: str
    status: Status  # of its document
    subclauses: list[str]
    cites: list[Cited]
    cited_by: list[Cited]
    topics: list[ItemTopic]


def read_clause(kb: KnowledgeBase, item: Item) -> ClauseInFull:
    """Gather what belongs to a clause."""
    doc = read_docs(kb, [item.doc])[item.doc]
    return ClauseInFull(
        item,
        citation(doc, item),
        doc.status,
        subclauses_of(kb, item.id),
        citations_from(kb, item.id),
        citations_to(kb, item.id),
        topics_of_item(kb, item.id),
    )
