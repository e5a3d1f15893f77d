"""The one place where documents are written and deleted."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from graphdb.records.documents import Clause, Item
from graphdb.records.holdings import Holding
from graphdb.store.graph import Row, Transaction
from graphdb.store.item_ids import item_ids
from graphdb.store.items import items_of
from graphdb.store.links import DOCS, ITEMS, signature_properties, unlink
from graphdb.text.designations import designation_key
from graphdb.text.indexing import IndexedDocument

Placed = tuple[Holding, IndexedDocument]


def write_documents(tx: Transaction, documents: Sequence[Placed]) -> None:
    """Store documents under their holdings' ids. A clause that has not changed keeps its edges."""
    doc_ids = [holding.id for holding, _ in documents]
    before = {item.id: item for item in items_of(tx, *doc_ids)}
    given = item_ids(tx, {h.id: d.document.clauses for h, d in documents}, before.values())
    clauses: dict[str, Clause] = {}
    rows, tree = [], []
    for holding, indexed in documents:
        own = indexed.document.clauses
        ids = given[holding.id]
        clauses |= zip(ids, own, strict=True)
        rows.append({"id": holding.id, "items": _item_rows(holding.id, ids, indexed)})
        tree += [(i, ids[c.parent]) for i, c in zip(ids, own, strict=True) if c.parent is not None]
    if before:
        _retire(tx, before, clauses)
        tx.write("documents/clear_tree", ids=doc_ids)
        unlink(tx, DOCS, doc_ids)
    tx.write("documents/docs", docs=[_doc_row(*placed) for placed in documents])
    tx.write("documents/items", docs=rows)
    tx.write("documents/tree", links=tree)


def move_rows(tx: Transaction, documents: Sequence[Placed], siblings: Sequence[str]) -> None:
    """Free the rows that a changed table lists under another document, for that one to take."""
    rows = [
        {"id": clause.id, "doc": holding.id}
        for holding, indexed in documents
        for clause in indexed.document.clauses
        if clause.id
    ]
    moved = [row["id"] for row in tx.write("documents/move_items", rows=rows, siblings=siblings)]
    unlink(tx, ITEMS, moved)
    tx.write("documents/delete_item_indexes", ids=moved)


def delete_documents(tx: Transaction, doc_ids: Sequence[str]) -> None:
    """Delete documents with their clauses and edges. Decisions on them lie dormant."""
    _retire(tx, {item.id: item for item in items_of(tx, *doc_ids)}, {})
    unlink(tx, DOCS, doc_ids)
    tx.write("documents/delete_docs", ids=list(doc_ids))


def forget_documents(tx: Transaction, doc_ids: Sequence[str]) -> None:
    """Erase the decisions on these documents and their clauses."""
    tx.write("documents/forget", ids=list(doc_ids))


def record_moves(tx: Transaction, moved: Sequence[Holding]) -> None:
    """Note where documents' files now lie."""
    tx.write("documents/move", moves=[{"id": held.id, "source": held.source} for held in moved])


def _retire(tx: Transaction, before: dict[str, Item], after: dict[str, Clause]) -> None:
    """Drop what was computed from text that is no longer there, and the clauses that are gone."""
    outdated = [
        id_
        for id_, old in before.items()
        if id_ not in after or (old.title, old.text) != (after[id_].title, after[id_].text)
    ]
    unlink(tx, ITEMS, outdated)
    tx.write("documents/delete_item_indexes", ids=outdated)
    tx.write("documents/delete_items", ids=[id_ for id_ in outdated if id_ not in after])


def _doc_row(holding: Holding, indexed: IndexedDocument) -> Row:
    identity = indexed.document.identity
    stated = {
        "title": identity.title,
        "designation": identity.designation,
        "edition": identity.edition,
    }
    doc = {
        "id": holding.id,
        **stated,
        "date": identity.date,
        "status": identity.status,
        "language": indexed.language,
        "source": holding.source,
        "sha256": holding.sha256,
        "clauses": len(indexed.clauses),
        "doubts": list(indexed.document.doubts) or None,
        "loaded_at": holding.loaded_at,
    }
    index = {
        "id": holding.id,
        **stated,
        "identity": json.dumps(asdict(identity), ensure_ascii=False),
        "designation_key": identity.designation and designation_key(identity.designation),
        "part": holding.part,
        "parts": holding.parts,
        **signature_properties(indexed.signature),
    }
    return {"doc": doc, "index": index}


def _item_rows(doc_id: str, ids: Sequence[str], indexed: IndexedDocument) -> list[Row]:
    clauses = indexed.document.clauses
    sizes = [max(len(clause.title) + len(clause.text), 1) for clause in clauses]
    total = sum(sizes)
    return [
        {
            "item": {
                "id": id_,
                "doc": doc_id,
                "number": clause.number,
                "title": clause.title,
                "text": clause.text,
                "kind": clause.kind,
                "position": position,
                "page": clause.page,
                "figures": list(clause.figures) or None,
            },
            "weight": sizes[position] / total,
            "index": {
                "doc": doc_id,
                "terms": index.terms,
                "pairs": index.pairs,
                "heading": index.heading or None,
                "size": index.terms.count(" ") + 1,
                "labels": list(clause.topics) or None,
                **signature_properties(index.signature),
            },
        }
        for position, (id_, clause, index) in enumerate(
            zip(ids, clauses, indexed.clauses, strict=True)
        )
    ]
