"""Create, change, merge and remove topics. Each call ends with the edges up to date."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from graphdb.errors import InputError
from graphdb.records.decisions import Decision, now
from graphdb.records.documents import Doc, Item
from graphdb.records.progress import Progress, silent
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.decisions import append_decisions
from graphdb.store.documents import read_docs
from graphdb.store.items import read_items
from graphdb.store.labels import label_decision, removal_decisions, standing_labels
from graphdb.store.links import DOCS, ITEMS
from graphdb.store.staffing_revision import staffing_change
from graphdb.store.topics import (
    TopicNames,
    clean_name,
    delete_topic,
    name_key,
    save_topics,
    topic_names,
)
from graphdb.text.scripts import valid_unicode
from ingest.topics.discovery import Proposal, propose_topics, store_proposals
from ingest.topics.update import update_topics


def create_topic(
    kb: KnowledgeBase,
    name: str,
    description: str = "",
    aliases: Iterable[str] = (),
    parent: str = "",
    progress: Progress = silent,
) -> Topic:
    """Add a topic. Its text finds clauses at once."""
    with kb.graph.exclusive():
        known = topic_names(kb)
        _refuse_taken(known, [name], own=None)
        topic = revised(known, known.new(name), None, description, aliases, parent)
        save_topics(kb.graph, [topic])
        update_topics(kb, progress)
    return topic


def edit_topic(
    kb: KnowledgeBase,
    topic: str,
    *,
    name: str | None = None,
    description: str | None = None,
    aliases: Iterable[str] | None = None,
    parent: str | None = None,
    progress: Progress = silent,
) -> Topic:
    """Change what is given; an empty ``parent`` means none. A discovered topic is taken up."""
    with kb.graph.exclusive():
        known = topic_names(kb)
        edited = revised(known, known.find(topic), name, description, aliases, parent)
        save_topics(kb.graph, [edited])
        update_topics(kb, progress)
    return edited


def merge_topics(kb: KnowledgeBase, topic: str, into: str, progress: Progress = silent) -> Topic:
    """Give a topic's labels, subtopics and tasks to another, which takes its name as an alias."""
    with kb.graph.exclusive():
        known = topic_names(kb)
        gone, heir = known.find(topic), known.find(into)
        if gone.id == heir.id:
            raise InputError(f"{topic!r} and {into!r} are one topic already.")
        heir = replace(
            heir,
            description=heir.description or gone.description,
            aliases=(*heir.aliases, gone.name, *gone.aliases),
            parent=gone.parent if gone.id in known.lineage(heir.id) else heir.parent,
            discovered=False,
            former=(*heir.former, gone.id, *gone.former),
        )
        parts = [
            replace(part, parent=heir.id) for part in _parts(known, gone) if part.id != heir.id
        ]
        settled = _settled_disputes(kb, known, gone, heir)
        with staffing_change(kb) as tx:
            delete_topic(tx, gone.id, heir.id)
            save_topics(tx, [heir, *parts])
            append_decisions(tx, settled)
        update_topics(kb, progress)
    return heir


def remove_topic(kb: KnowledgeBase, topic: str, progress: Progress = silent) -> Topic:
    """Remove a topic. Its subtopics move up; its labels return if it is created again."""
    with kb.graph.exclusive():
        known = topic_names(kb)
        gone = known.find(topic)
        with staffing_change(kb) as tx:
            delete_topic(tx, gone.id)
            save_topics(tx, [replace(part, parent=gone.parent) for part in _parts(known, gone)])
            append_decisions(tx, removal_decisions(gone))
        update_topics(kb, progress)
    return gone


def discover_topics(
    kb: KnowledgeBase, detail: float = 1, progress: Progress = silent
) -> list[Proposal]:
    """Store the proposed topics as discovered ones, in place of those that nobody took up."""
    with kb.graph.exclusive():
        update_topics(kb, progress)
        proposals = propose_topics(kb, detail)
        store_proposals(kb, proposals)
        update_topics(kb, progress)
    return proposals


def revised(
    known: TopicNames,
    topic: Topic,
    name: str | None,
    description: str | None,
    aliases: Iterable[str] | None,
    parent: str | None,
) -> Topic:
    """The topic with whatever is not ``None``, checked against the others and put among them."""
    name = clean_name(topic.name if name is None else name)
    others = map(clean_name, topic.aliases if aliases is None else aliases)
    distinct = {name_key(alias): alias for alias in others}
    distinct.pop(name_key(name), None)
    _refuse_taken(known, [name, *distinct.values()], own=topic.id)
    whole = topic.parent if parent is None else known.find(parent).id if parent else None
    if topic.id in known.lineage(whole):
        raise InputError(f"{name!r} would be a part of itself. Give it another parent.")
    description = topic.description if description is None else description
    renamed = (topic.name,) if name_key(name) != name_key(topic.name) else ()
    text = valid_unicode(description).strip()
    aliases, former = tuple(distinct.values()), (*topic.former, *renamed)
    return known.put(Topic(topic.id, name, text, aliases, whole, former=former))


def _refuse_taken(known: TopicNames, names: Sequence[str], own: str | None) -> None:
    for name in names:
        if (holder := known.holder(name)) and holder.id != own:
            raise InputError(
                f"The topic {holder.name!r} is called {name!r} already. "
                "Choose another name, or merge the two."
            )


def _parts(known: TopicNames, whole: Topic) -> list[Topic]:
    return [topic for topic in known.by_id.values() if topic.parent == whole.id]


def _settled_disputes(
    kb: KnowledgeBase, known: TopicNames, gone: Topic, heir: Topic
) -> list[Decision]:
    """What was confirmed for one of two topics and rejected for the other is about their union."""
    verdicts, at = standing_labels(kb, known).verdicts, now()
    items, docs = (
        [
            id_
            for id_, said in verdicts[level].items()
            if {said.get(gone.id), said.get(heir.id)} == {True, False}
        ]
        for level in (ITEMS, DOCS)
    )
    targets: list[Doc | Item] = [*read_items(kb, items).values(), *read_docs(kb, docs).values()]
    return [label_decision(target, heir, True, at) for target in targets]
