"""References, and the CITES edges that are derived from them."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from graphdb.records.catalogue import Cited, Reference
from graphdb.records.documents import Citation
from graphdb.store.base import KnowledgeBase
from graphdb.store.graph import Row, Transaction
from graphdb.text.designations import designation_key, origin_key


def citations_from(kb: KnowledgeBase, node_id: str) -> list[Cited]:
    """What a clause cites, or what a document's clauses cite outside it, in reading order."""
    return [_cited(row) for row in kb.graph.read("references/from", id=node_id)]


def citations_to(kb: KnowledgeBase, node_id: str) -> list[Cited]:
    """The citations of a clause, or those from elsewhere of a document and its clauses."""
    return [_cited(row) for row in kb.graph.read("references/to", id=node_id)]


def _cited(row: Row) -> Cited:
    return Cited(row["source"], Citation(**row["citation"]), row["doc"], row["item"])


def read_clause_numbers(kb: KnowledgeBase, doc_ids: Collection[str]) -> dict[str, dict[str, str]]:
    """For each document, the id of the first clause that has each number."""
    numbers: dict[str, dict[str, str]] = {doc_id: {} for doc_id in doc_ids}
    for row in kb.graph.read("references/clause_numbers", docs=list(doc_ids)):
        numbers[row["doc"]] = dict(reversed(row["clauses"]))
    return numbers


def references_near(
    kb: KnowledgeBase, doc_ids: Sequence[str], origins: Collection[str]
) -> list[Reference]:
    """The References to other works that have one of these origins or lead into these documents."""
    rows = kb.graph.read("references/near", docs=list(doc_ids), origins=list(origins))
    return [Reference(**row) for row in rows]


def reopen_for_bodies(kb: KnowledgeBase, house_bodies: Collection[str]) -> set[str]:
    """Make due again, and return, the documents that name a body that has come or gone."""
    rows = kb.graph.write("references/reopen_for_bodies", bodies=sorted(house_bodies))
    return {row["id"] for row in rows}


def write_citations(
    kb: KnowledgeBase,
    scanned_as: Mapping[str, str],
    house_bodies: Collection[str],
    references: Iterable[Reference],
    quotes: Mapping[str, Mapping[str, str]],
) -> None:
    """Replace the citations of some documents. `quotes` goes by Item id, then by Reference id."""
    docs = [{"id": doc_id, "name": name} for doc_id, name in scanned_as.items()]
    rows = [{"item": item, "quotes": list(map(list, to.items()))} for item, to in quotes.items()]
    with kb.graph.transaction() as tx:
        tx.write("references/clear", docs=docs, bodies=sorted(house_bodies))
        _resolve(tx, references)
        tx.write("references/refer", rows=rows)
        tx.write("references/derive_cites", items=list(quotes))


def repoint(kb: KnowledgeBase, references: Sequence[Reference]) -> None:
    """Lead References elsewhere, and with them the CITES edges of the clauses that hold them."""
    with kb.graph.transaction() as tx:
        _resolve(tx, references)
        rows = tx.read("references/holders", ids=[reference.id for reference in references])
        tx.write("references/derive_cites", items=[row["id"] for row in rows])


def mark_linked(kb: KnowledgeBase, linked_as: Mapping[str, str | None]) -> None:
    """Record the state of each document's editions that its References now follow."""
    kb.graph.write("references/mark_linked", docs=list(map(list, linked_as.items())))


def delete_orphans(kb: KnowledgeBase) -> None:
    """Delete the References that no clause holds any more."""
    kb.graph.write("references/delete_orphans")


def _resolve(tx: Transaction, references: Iterable[Reference]) -> None:
    rows = [
        {
            "id": reference.id,
            "fields": {
                "designation": reference.designation,
                "edition": reference.edition,
                "clause": reference.clause,
                "key": reference.designation and designation_key(reference.designation),
                "origin": reference.designation and origin_key(reference.designation),
            },
            "doc": None if reference.item else reference.doc,
            "item": reference.item,
        }
        for reference in references
    ]
    tx.write("references/resolve", rows=rows)
