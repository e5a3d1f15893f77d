"""The topics as a tree, and one topic with what is about it."""

from dataclasses import dataclass

from graphdb.records.labels import Label, Usage
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.label_edges import labels_of_topics, topic_usage
from graphdb.store.labels import standing_labels
from graphdb.store.links import DOCS, ITEMS
from graphdb.store.topic_links import read_topic_links
from graphdb.store.topics import name_key, topic_names


@dataclass(frozen=True, slots=True)
class TopicRow:
    """A topic, how many lie above it, and its counts."""

    topic: Topic
    depth: int
    usage: Usage


@dataclass(frozen=True, slots=True)
class TopicReport:
    """A topic in its place. Its subtopics' documents and clauses count as its own."""

    topic: Topic
    part_of: list[Topic]  # nearest first
    subtopics: list[Topic]
    similar: dict[str, float]
    docs: list[Label]
    clauses: list[Label]


def topic_tree(kb: KnowledgeBase) -> list[TopicRow]:
    """Every topic, each followed by its parts, by name."""
    known, usage = topic_names(kb), topic_usage(kb.graph)
    paths = {
        id_: [name_key(known.by_id[above].name) for above in reversed(known.lineage(id_))]
        for id_ in known.by_id
    }
    return [
        TopicRow(known.by_id[id_], len(paths[id_]) - 1, usage.get(id_, Usage()))
        for id_ in sorted(paths, key=paths.__getitem__)
    ]


def describe_topic(kb: KnowledgeBase, name: str, limit: int = 20) -> TopicReport:
    """Up to ``limit`` confirmed clauses and as many suggested, with evidence; documents alike."""
    from ingest.topics.evidence import with_evidence  # a list needs no SciPy

    known = topic_names(kb)
    topic, standing = known.find(name), standing_labels(kb, known)
    family = [id_ for id_ in known.by_id if topic.id in known.lineage(id_)]
    docs, clauses = (
        with_evidence(kb, level, labels_of_topics(kb.graph, level, family, limit), known, standing)
        for level in (DOCS, ITEMS)
    )
    similar = read_topic_links(kb.graph, [topic.id]).similar[topic.id]
    return TopicReport(
        topic,
        [known.by_id[id_] for id_ in known.lineage(topic.id)[1:]],
        [part for part in known.by_id.values() if part.parent == topic.id],
        dict(sorted(similar.items(), key=lambda edge: -edge[1])),
        docs,
        clauses,
    )
