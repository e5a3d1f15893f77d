"""REVISES: from each clause to the one that it was in an earlier edition."""

from collections.abc import Iterable

from graphdb.records.changes import Pair
from graphdb.records.documents import Doc
from graphdb.store.base import KnowledgeBase


def pending_alignments(kb: KnowledgeBase, everything: bool = False) -> list[tuple[str, str]]:
    """The ids, old and new, of the documents whose alignment is missing or out of date."""
    rows = kb.graph.read("revisions/pending", everything=everything)
    return [(row["old"], row["new"]) for row in rows]


def save_alignment(
    kb: KnowledgeBase, old: Doc, new: Doc, pairs: Iterable[Pair], *, again: bool = False
) -> bool:
    """Store an alignment unless it is stored already, and say whether that changed anything.

    One that runs against SUPERSEDES, or whose documents have been replaced meanwhile, is dropped.
    """
    old_state, new_state = (
        {"id": doc.id, "sha256": doc.sha256, "clauses": doc.clauses} for doc in (old, new)
    )
    with kb.graph.transaction() as tx:
        if not tx.read("revisions/wanted", old=old_state, new=new_state, again=again):
            return False
        rows = [{"old": p.old.id, "new": p.new.id, "weight": p.likeness} for p in pairs]
        tx.write("revisions/replace", old=old.id, new=new.id, pairs=rows)
    return True


def house_bodies(kb: KnowledgeBase, doc_id: str) -> frozenset[str]:
    """The company bodies whose designations count as citations in a document."""
    rows = kb.graph.read("revisions/house_bodies", id=doc_id)
    return frozenset(body for row in rows for body in row["bodies"])
