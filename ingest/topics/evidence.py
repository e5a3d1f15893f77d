"""Say why a topic is suggested."""

from collections.abc import Sequence
from dataclasses import replace

from graphdb.records.labels import Evidence, Label, Similarity
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.label_edges import similarities_to
from graphdb.store.labels import Standing, earlier_editions
from graphdb.store.links import ITEMS, Level, read_signatures
from graphdb.store.topic_links import read_topic_links
from graphdb.store.topics import TopicNames
from graphdb.text.signatures import Signature, content_words
from graphdb.text.terms import stems
from ingest.topics.learning.features import rarity
from ingest.topics.texts import drawn, read_texts

ALIKE = 0.05  # less comes from stop words and punctuation alone
COMPARED = 200  # confirmed texts, among which the most similar is looked for


def with_evidence(
    kb: KnowledgeBase, level: Level, labels: Sequence[Label], known: TopicNames, standing: Standing
) -> list[Label]:
    """The labels, each suggested one with its evidence."""
    suggested = [label for label in labels if not label.confirmed]
    if not suggested:
        return list(labels)
    topics = {label.topic for label in suggested}
    confirmed = {
        i: on for i, on in sorted(standing.confirmed(level).items()) if topics.intersection(on)
    }
    neighbours: dict[str, list[Similarity]] = {}
    for edge in sorted(similarities_to(kb.graph, level, confirmed), key=lambda edge: -edge.weight):
        neighbours.setdefault(edge.source, []).append(edge)
    revisions = earlier_editions(kb.graph, confirmed) if level == ITEMS else []
    revised = {(new, topic): old for new, old in revisions for topic in confirmed[old]}
    signatures = read_signatures(kb.graph, level, {label.target for label in suggested})
    examples = _examples(kb, level, suggested, confirmed)

    def explained(label: Label) -> Label:
        near = neighbours.get(label.target, [])
        evidence = Evidence(
            tuple(edge for edge in near if label.topic in confirmed[edge.neighbour]),
            examples.get((label.target, label.topic)),
            _shared_words(known.by_id[label.topic], signatures[label.target]),
            revised.get((label.target, label.topic)),
        )
        return replace(label, evidence=evidence)

    return [label if label.confirmed else explained(label) for label in labels]


def _examples(
    kb: KnowledgeBase, level: Level, labels: Sequence[Label], confirmed: dict[str, list[str]]
) -> dict[tuple[str, str], str]:
    dimensions = read_topic_links(kb.graph, {label.topic for label in labels}).vectors.shape[1]
    if not (confirmed and dimensions):
        return {}
    asked = read_texts(kb, level, dict.fromkeys(label.target for label in labels), dimensions)
    known = read_texts(kb, level, drawn(confirmed, COMPARED), dimensions)
    weights = rarity(asked.features, known.features)
    alike = asked.features.weighted(weights).similarity(known.features.weighted(weights))
    return {
        (target, topic): known.ids[column]
        for target, row in zip(asked.ids, alike, strict=True)
        for column in row.argsort(kind="stable")  # so the most similar is kept
        if row[column] >= ALIKE
        for topic in confirmed[known.ids[column]]
    }


def _shared_words(topic: Topic, signature: Signature) -> tuple[str, ...]:
    words, held = content_words(topic.wording), set(stems(signature.words))
    return tuple({s: w for s, w in zip(stems(words), words, strict=True) if s in held}.values())
