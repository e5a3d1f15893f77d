"""Let people correct the catalogue. Each correction is a Decision, so it outlasts a reload."""

from collections.abc import Mapping

from graphdb.errors import InputError
from graphdb.records.catalogue import Link, Relation
from graphdb.records.documents import Doc
from graphdb.store.base import KnowledgeBase
from graphdb.store.catalogue import read_lineage
from graphdb.store.decisions import append_decisions, read_decisions
from graphdb.store.documents import find_doc
from ingest.catalogue.fields import checked_fields
from ingest.catalogue.overrides import (
    KINDS,
    despite_decision,
    fields_decision,
    link_decision,
    standing,
)
from ingest.catalogue.refresh import refresh_catalogue
from ingest.refresh import announce_change, refresh


def set_fields(
    kb: KnowledgeBase, name: str, fields: Mapping[str, str | None], note: str = ""
) -> Doc:
    """Set a document's title, designation, edition, date or status, and give it as it now is.

    An empty text clears a field. None gives it back to what the document itself says.
    """
    if not fields:
        raise InputError("Nothing to set. Give a title, designation, edition, date or status.")
    with kb.graph.exclusive():
        doc = find_doc(kb, name)
        decide(kb, {doc.id: checked_fields(fields)}, {}, note)
        return find_doc(kb, doc.id)


def state_link(
    kb: KnowledgeBase, new: str, relation: Relation, old: str, holds: bool = True, note: str = ""
) -> Link:
    """State that `new` supersedes or amends `old`; with ``holds=False``, that it does not."""
    with kb.graph.exclusive():
        link = link_between(find_doc(kb, new), relation, find_doc(kb, old))
        decide(kb, {}, {link: holds}, note)
        return link


def link_between(new: Doc, relation: Relation, old: Doc) -> Link:
    """The link, unless its two ends are one edition."""
    if (new.copy_of or new.id) == (old.copy_of or old.id):
        raise InputError(f"{new.id} and {old.id} are the same edition. Name two documents.")
    return Link(new.id, relation, old.id)


def decide(
    kb: KnowledgeBase,
    fields: Mapping[str, Mapping[str, str | None]],
    links: Mapping[Link, bool],
    note: str,
) -> None:
    """Record what is not decided already, and derive the catalogue again."""
    before = standing(read_decisions(kb.graph, *KINDS))
    decisions = [
        *(
            fields_decision(doc_id, given, note)
            for doc_id, given in fields.items()
            if not given.items() <= before.fields.get(doc_id, {}).items() or None in given.values()
        ),
        *(
            link_decision(k, holds, note)
            for k, holds in links.items()
            if before.links.get(k) != holds
        ),
    ]
    announce_change(kb)
    append_decisions(kb.graph, decisions)
    # Whoever says "in force" knows of today's successors, but not of next year's.
    if in_force := [i for i, given in fields.items() if given.get("status") == "in force"]:
        refresh_catalogue(kb)
    for doc_id in in_force:
        successors = frozenset(read_lineage(kb, doc_id).superseded_by)
        if not successors <= before.despite.get(doc_id, frozenset()):
            append_decisions(kb.graph, [despite_decision(doc_id, successors)])
    refresh(kb)
