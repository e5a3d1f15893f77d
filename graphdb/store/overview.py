"""Lean reads for browsing: totals, names and outlines, without any clause's text."""

from collections.abc import Iterable
from dataclasses import dataclass

from graphdb.records.documents import Doc, Status, printed_name
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import doc_of_row
from graphdb.store.format import store_record
from graphdb.store.items import ItemTopic


@dataclass(frozen=True, slots=True)
class Totals:
    """How much the knowledge base holds."""

    docs: int
    clauses: int
    topics: int
    citations: int


@dataclass(frozen=True, slots=True)
class DocName:
    """A document as a list of choices shows it."""

    id: str
    label: str
    title: str
    status: Status


@dataclass(frozen=True, slots=True)
class OutlineEntry:
    """A clause as an outline shows it."""

    id: str
    number: str | None
    title: str
    length: int  # of its text
    parent: str | None


@dataclass(frozen=True, slots=True)
class Place:
    """A document, or a clause in one, as a link shows it."""

    id: str
    doc: Doc
    citation: str
    title: str


def read_totals(kb: KnowledgeBase) -> Totals:
    """The counts that Neo4j keeps at hand."""
    return Totals(**kb.graph.read("overview/totals")[0])


def documents_state(kb: KnowledgeBase) -> str | None:
    """A token that every change to the documents renews. None while one is under way."""
    record = store_record(kb.graph)
    return None if record.get("unfinished") else record.get("audit_token")


def doc_names(kb: KnowledgeBase) -> list[DocName]:
    """Every document, by id."""
    return [
        DocName(id_, printed_name(designation, edition) if designation else id_, title, status)
        for id_, designation, edition, title, status in kb.graph.read("overview/doc_names")[0][
            "docs"
        ]
    ]


def read_outline(kb: KnowledgeBase, doc_id: str) -> list[OutlineEntry]:
    """A document's clauses in reading order."""
    return [OutlineEntry(*e) for e in kb.graph.read("overview/outline", doc=doc_id)[0]["entries"]]


def read_places(kb: KnowledgeBase, ids: Iterable[str | None]) -> dict[str, Place]:
    """Those of these documents and clauses that exist. Where both have an id, the clause wins."""
    places = {}
    for row in kb.graph.read("overview/places", ids=list(set(filter(None, ids)))):
        id_, doc = row["id"], doc_of_row(row)
        if row["item"] is None:
            places[id_] = Place(id_, doc, doc.label, doc.title)
        else:
            number, title = row["item"]
            name = number or title or ("opening text" if id_ == f"{doc.id}#text" else id_)
            citation = f"{doc.label}, {name}"
            places[id_] = Place(id_, doc, citation, title if number else "")
    return places


def topics_of_doc(kb: KnowledgeBase, doc_id: str) -> list[ItemTopic]:
    """A document's topics: the confirmed ones, then the suggested ones by weight."""
    return [ItemTopic(**row) for row in kb.graph.read("overview/doc_topics", id=doc_id)]


def edition_pairs(kb: KnowledgeBase) -> list[tuple[str, str]]:
    """The ids of each held edition and of its successor, the latest successor first."""
    return [(row["old"], row["new"]) for row in kb.graph.read("overview/editions")]
