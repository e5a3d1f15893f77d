"""Labels and rejections as Decisions, and the verdicts that stand once all are taken together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from graphdb.records.anchors import ClauseFinder, anchored
from graphdb.records.decisions import Decision
from graphdb.records.documents import Doc, Item
from graphdb.records.ids import text_hash
from graphdb.records.labels import Verdicts
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.decisions import read_decisions
from graphdb.store.documents import read_docs
from graphdb.store.graph import Graph
from graphdb.store.items import items_of, read_items
from graphdb.store.links import DOCS, ITEMS, Level
from graphdb.store.topics import TopicNames, name_key

LABEL, REJECTION = "label", "rejection"  # the value is the topic's id
UNDO = "label undone"  # the value is the other decision's id
TOPIC_REMOVAL = "topic removed"  # the value is one of its names


@dataclass(frozen=True, slots=True)
class Standing:
    """The last word on each pair, and what earlier editions say of undecided ones."""

    verdicts: dict[Level, Verdicts]
    inherited: Verdicts

    def confirmed(self, level: Level) -> dict[str, list[str]]:
        """The confirmed topics of each clause or document that has any."""
        said = self.verdicts[level].items()
        return {id_: topics for id_, on in said if (topics := [t for t in on if on[t]])}


def label_decision(target: Doc | Item, topic: Topic, confirmed: bool, at: str) -> Decision:
    """The record of a label or a rejection. Those made in one step share their time."""
    decision = Decision(LABEL if confirmed else REJECTION, target.id, topic.id, target.id, at=at)
    return anchored(decision, target) if isinstance(target, Item) else decision


def undoing(decision: Decision) -> Decision:
    """The record that takes a label or a rejection back."""
    return Decision(UNDO, decision.target, decision.id, decision.doc)


def removal_decisions(topic: Topic) -> list[Decision]:
    """The records that keep loaded clause tables from bringing a removed topic back."""
    names = {name_key(name) for name in (topic.id, topic.name, *topic.aliases, *topic.former)}
    return [Decision(TOPIC_REMOVAL, topic.id, name) for name in sorted(names)]


def removed_names(graph: Graph) -> dict[str, str]:
    """When a topic of each name was last removed."""
    return {decision.value: decision.at for decision in read_decisions(graph, TOPIC_REMOVAL)}


def label_decisions(graph: Graph) -> list[Decision]:
    """The labels and rejections that have not been undone, oldest first."""
    decisions = read_decisions(graph, LABEL, REJECTION, UNDO)
    undone = {decision.value for decision in decisions if decision.kind == UNDO}
    return [d for d in decisions if d.kind != UNDO and d.id not in undone]


def table_topics(graph: Graph) -> list[str]:
    """The names in clause tables' own labels, but for topics removed since the table's load."""
    removed = removed_names(graph)
    rows = graph.read("labels/table_topics")
    return [row["name"] for row in rows if row["at"] > removed.get(name_key(row["name"]), "")]


def standing_labels(kb: KnowledgeBase, names: TopicNames) -> Standing:
    """Clause tables' labels, overruled by decisions. Those on what is gone lie dormant."""
    verdicts: dict[Level, Verdicts] = {ITEMS: defaultdict(dict), DOCS: defaultdict(dict)}
    for row in kb.graph.read("labels/of_tables"):
        for topic in filter(None, map(names.get, row["labels"])):
            verdicts[ITEMS][row["id"]][topic.id] = True
    for level, id_, decision in placed(kb, label_decisions(kb.graph)):
        if heir := names.heir(decision.value):
            verdicts[level][id_][heir.id] = decision.kind == LABEL
    verdicts = {level: dict(said) for level, said in verdicts.items()}
    return Standing(verdicts, _inherited(kb.graph, verdicts[ITEMS]))


def earlier_editions(graph: Graph, ids: Iterable[str]) -> list[tuple[str, str]]:
    """Each clause that revises one of these, with that one. The latest edition comes last."""
    return [(row["new"], row["old"]) for row in graph.read("labels/revisers", ids=list(ids))]


def _inherited(graph: Graph, verdicts: Verdicts) -> Verdicts:
    inherited: Verdicts = defaultdict(dict)
    for new, old in earlier_editions(graph, verdicts):
        for topic in verdicts[old].keys() - verdicts.get(new, {}).keys():
            inherited[new][topic] = verdicts[old][topic]
    return dict(inherited)


def placed(
    kb: KnowledgeBase, decisions: Sequence[Decision]
) -> Iterator[tuple[Level, str, Decision]]:
    """Each decision with the document or clause that it holds for today."""
    docs = read_docs(kb, {d.target for d in decisions if not d.text_hash})
    items = read_items(kb, {d.target for d in decisions if d.text_hash})
    unchanged = {(item.doc, item.id, text_hash(item.title, item.text)) for item in items.values()}
    finders: dict[str, ClauseFinder] = {}
    for decision in decisions:
        doc = decision.doc or ""
        if not decision.text_hash:
            if decision.target in docs:
                yield DOCS, decision.target, decision
        elif (doc, decision.target, decision.text_hash) in unchanged:
            yield ITEMS, decision.target, decision
        else:
            if doc not in finders:
                finders[doc] = ClauseFinder(items_of(kb.graph, doc))
            if item := finders[doc].find(decision):
                yield ITEMS, item.id, decision
