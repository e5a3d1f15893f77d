"""Confirm and reject topics, and take that back."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from graphdb.errors import NotFoundError
from graphdb.records.decisions import Decision, decider, now
from graphdb.records.documents import Doc, Item
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.decisions import append_decisions
from graphdb.store.items import find_doc_or_item
from graphdb.store.labels import label_decision, label_decisions, placed, undoing
from graphdb.store.links import DOCS, ITEMS, Level
from graphdb.store.topics import save_topics, topic_names
from ingest.topics.update import update_topics

Target = str | Doc | Item


def confirm(kb: KnowledgeBase, target: Target, *topics: str) -> list[Decision]:
    """Label a clause or a document, named by id or citation, and update the suggestions."""
    return decide(kb, [(target, topic, True) for topic in topics])


def reject(kb: KnowledgeBase, target: Target, *topics: str) -> list[Decision]:
    """Say that it is not about these topics. They are never suggested for it again."""
    return decide(kb, [(target, topic, False) for topic in topics])


def decide(kb: KnowledgeBase, verdicts: Iterable[tuple[Target, str, bool]]) -> list[Decision]:
    """Record several verdicts as one step. If a name is unknown, none is recorded."""
    with kb.graph.exclusive():
        known, at = topic_names(kb), now()
        last: dict[tuple[Doc | Item, Topic], bool] = {}
        for target, name, confirmed in verdicts:
            found = find_doc_or_item(kb, target) if isinstance(target, str) else target
            last[found, known.find(name)] = confirmed
        decisions = [label_decision(*pair, confirmed, at) for pair, confirmed in last.items()]
        taken_up = {replace(topic, discovered=False) for _, topic in last if topic.discovered}
        with kb.graph.transaction() as tx:
            save_topics(tx, list(taken_up))
            append_decisions(tx, decisions)
        _update_near(kb, decisions)
    return decisions


def undo(kb: KnowledgeBase, ids: Collection[str] | None = None) -> list[Decision]:
    """Take back the decisions with these ids, or else your last step, which may be an import."""
    with kb.graph.exclusive():
        standing = label_decisions(kb.graph)
        if ids is None:
            own = [decision for decision in standing if decision.by == decider()]
            ids = {decision.id for decision in own if decision.at == own[-1].at}
        undone = [decision for decision in standing if decision.id in ids]
        if not undone:
            raise NotFoundError(f"{decider()} has no label or rejection to take back.")
        append_decisions(kb.graph, map(undoing, undone))
        _update_near(kb, undone)
    return undone


def _update_near(kb: KnowledgeBase, decisions: Sequence[Decision]) -> None:
    near: dict[Level, list[str]] = {ITEMS: [], DOCS: []}
    for level, id_, _ in placed(kb, decisions):
        near[level].append(id_)
    update_topics(kb, near=near)
