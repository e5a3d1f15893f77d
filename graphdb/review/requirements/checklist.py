"""The checklist of a document, a topic or a project."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from graphdb.errors import InputError
from graphdb.records.documents import Doc, Item
from graphdb.records.ids import distinct_ids
from graphdb.records.requirements import STRENGTHS, Requirement, Strength
from graphdb.review.requirements.rows import requirements_of
from graphdb.store.base import KnowledgeBase
from graphdb.store.bindings import contract_docs, governing_docs, task_clauses
from graphdb.store.documents import docs_named, find_doc, read_docs
from graphdb.store.items import items_of, read_items
from graphdb.store.projects import read_project
from graphdb.store.requirements import clauses_on_topic, read_conventions
from graphdb.store.revisions import house_bodies
from graphdb.store.topics import find_topic
from graphdb.text.citations import Context


def requirements(
    kb: KnowledgeBase,
    docs: Sequence[str] = (),
    *,
    topic: str | None = None,
    project: str | None = None,
    strengths: Collection[Strength] = STRENGTHS,
) -> list[Requirement]:
    """The obligations, in reading order. Given together, documents and a topic narrow each other.

    A project alone gives all of the documents that it applies, and the clauses of others that
    govern its tasks. With documents or a topic, it chooses their editions.
    """
    items = sorted(_clauses(kb, docs, topic, project), key=lambda item: (item.doc, item.position))
    rows = list(_rows(kb, items))
    ids = distinct_ids([row.id for row in rows])
    return [replace(r, id=i) for r, i in zip(rows, ids, strict=True) if r.strength in strengths]


def _clauses(
    kb: KnowledgeBase, names: Sequence[str], topic: str | None, project: str | None
) -> Collection[Item]:
    governing = governing_docs(kb, read_project(kb, project).id) if project else None
    chosen = {_edition(kb, name, governing).id for name in names}
    if topic:
        ids = clauses_on_topic(kb, find_topic(kb, topic).id, chosen or governing)
        return read_items(kb, ids).values()
    if chosen:
        return items_of(kb.graph, *chosen)
    if not project:
        raise InputError("Name a document, a topic or a project.")
    whole = contract_docs(kb, project)
    others = [clause for clause, doc in task_clauses(kb, project).items() if doc not in whole]
    return [*items_of(kb.graph, *whole), *read_items(kb, others).values()]


def _edition(kb: KnowledgeBase, name: str, governing: set[str] | None) -> Doc:
    bound = [doc for doc in docs_named(kb, name) if doc.id in (governing or ())]
    return bound[0] if len(bound) == 1 else find_doc(kb, name)


def _rows(kb: KnowledgeBase, items: Sequence[Item]) -> Iterator[Requirement]:
    if not items:
        return
    known = {item.id: item for item in items}
    known |= read_items(kb, {item.parent for item in items if item.parent} - known.keys())
    docs = read_docs(kb, {item.doc for item in items})
    conventions = read_conventions(kb, docs)
    bodies = house_bodies(kb, items[0].doc)
    for doc, group in groupby(items, lambda item: item.doc):
        clauses = list(group)
        capitals_only, normative = conventions[doc]
        numbers = frozenset(item.number for item in clauses if item.number)
        context = Context(numbers, house_bodies=bodies)
        for item in clauses:
            if item.kind in ("normative", "definition") or not normative:
                parent = known.get(item.parent or "")
                yield from requirements_of(docs[doc], item, parent, context, capitals_only)
