"""Read stored clauses, and find one by what a user calls it."""

from collections.abc import Iterable
from dataclasses import dataclass

from graphdb.errors import NotFoundError
from graphdb.records.documents import Doc, Item
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import docs_cited, docs_named, find_doc, read_docs
from graphdb.store.graph import Graph, Row, Transaction
from graphdb.text.lookup import parse_lookup
from graphdb.text.scripts import valid_unicode


@dataclass(frozen=True, slots=True)
class ItemTopic:
    """A topic that a clause is about."""

    id: str
    name: str
    weight: float
    confirmed: bool


def read_items(kb: KnowledgeBase, ids: Iterable[str]) -> dict[str, Item]:
    """Those of these clauses that exist."""
    return {item.id: item for item in map(item_of_row, kb.graph.read("items/by_id", ids=list(ids)))}


def items_of(graph: Graph | Transaction, *doc_ids: str) -> list[Item]:
    """The clauses of these documents, in reading order."""
    return [item_of_row(row) for row in graph.read("items/of_docs", ids=list(doc_ids))]


def subclauses_of(kb: KnowledgeBase, item_id: str) -> list[str]:
    """The ids of the clauses directly below one, in reading order."""
    return [row["id"] for row in kb.graph.read("items/subclauses", id=item_id)]


def topics_of_item(kb: KnowledgeBase, item_id: str) -> list[ItemTopic]:
    """A clause's topics: the confirmed ones, then the suggested ones by weight."""
    return [ItemTopic(**row) for row in kb.graph.read("items/topics", id=item_id)]


def items_named(kb: KnowledgeBase, name: str) -> list[Item]:
    """Every clause that this id or citation (``RFC 9110 8.3``, ``bolts.pdf 4.2``) could mean."""
    name = valid_unicode(name).strip()
    if exact := read_items(kb, [name]):
        return list(exact.values())
    docs, number = _split(kb, name)
    if not docs:
        return []
    rows = kb.graph.read("items/by_number", docs=[doc.id for doc in docs], number=number)
    items = read_items(kb, (row["id"] for row in rows))
    return [items[row["id"]] for row in rows if row["id"] in items]


def find_item(kb: KnowledgeBase, name: str) -> Item:
    """The one clause with this id or citation. An ambiguous name lists its candidates."""
    found = items_named(kb, name)
    if not found:
        raise NotFoundError(f"There is no clause {name!r}. `normgraph show DOCUMENT` lists them.")
    if len(found) > 1:
        candidates = ", ".join(item.id for item in found)
        raise NotFoundError(f"{name!r} could be {candidates}. Name one by its id.")
    return found[0]


def find_doc_or_item(kb: KnowledgeBase, name: str) -> Doc | Item:
    """The document or clause of this name. A clause table may give both one id: the clause wins."""
    name = valid_unicode(name).strip()
    if exact := read_items(kb, [name]) or read_docs(kb, [name]):
        return exact[name]
    if docs_named(kb, name):
        return find_doc(kb, name)
    if items_named(kb, name):
        return find_item(kb, name)
    raise NotFoundError(
        f"There is no document or clause {name!r}. `normgraph docs` lists the documents, "
        "and `normgraph show DOCUMENT` their clauses."
    )


def _split(kb: KnowledgeBase, name: str) -> tuple[list[Doc], str]:
    """The documents and the clause number that a name consists of."""
    citation = parse_lookup(name)
    if citation and citation.clause and (docs := docs_cited(kb, citation)):
        return docs, citation.clause
    document, _, number = name.rpartition("#" if "#" in name else " ")
    if document and any(map(str.isdigit, number)):
        return docs_named(kb, document), number.removeprefix("§").removesuffix(".")
    return [], ""


def item_of_row(row: Row) -> Item:
    """The clause in a row that has its properties as ``item``, and its ``parent``."""
    stored = row["item"]
    return Item(
        id=stored["id"],
        doc=stored["doc"],
        number=stored.get("number"),
        title=stored["title"],
        text=stored["text"],
        kind=stored["kind"],
        position=stored["position"],
        page=stored.get("page"),
        parent=row["parent"],
        figures=tuple(stored.get("figures", ())),
    )
