"""Read and write Topic nodes, and find one by what a user calls it."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from difflib import get_close_matches

from graphdb.errors import InputError, LimitError, NotFoundError
from graphdb.records.ids import free_id, slug
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.graph import Graph, Row, Transaction
from graphdb.text.scripts import valid_unicode
from graphdb.text.terms import content_terms
from graphdb.text.tokens import folded, tokens

LONGEST_NAME = 200  # a longer one is a description in the wrong column
MOST_TOPICS = 2000  # every clause is weighed against every topic


def name_key(name: str) -> str:
    """A name without its letter case, width and spacing."""
    return " ".join(folded(name).split())


def clean_name(name: str) -> str:
    """A name as it is stored."""
    name = " ".join(valid_unicode(name).split())
    if not name:
        raise InputError("A topic needs a name.")
    if len(name) > LONGEST_NAME:
        raise LimitError(
            f"The topic name {name[:30]!r}… is over {LONGEST_NAME} characters. Shorten it."
        )
    return name


class TopicNames:
    """Topics by id, name or alias, in any letter case. It takes new ones without storing them."""

    def __init__(self, topics: Iterable[Topic]) -> None:
        self.by_id: dict[str, Topic] = {}
        self._named: dict[str, str] = {}
        self._known_as: dict[str, str] = {}  # by id, or from before a renaming or merger
        for topic in topics:
            self.put(topic)

    def get(self, name: str) -> Topic | None:
        """The topic that a table or a user means by this, if there is one."""
        key = name_key(name)
        return self.by_id.get(self._named.get(key) or self._known_as.get(key, ""))

    def holder(self, name: str) -> Topic | None:
        """The topic that has this as its name or an alias."""
        return self.by_id.get(self._named.get(name_key(name), ""))

    def heir(self, topic_id: str) -> Topic | None:
        """The topic with this id, or the one that it was merged into."""
        return self.by_id.get(topic_id) or self.by_id.get(self._known_as.get(topic_id, ""))

    def put(self, topic: Topic) -> Topic:
        """Add a topic, or replace the one with its id."""
        if old := self.by_id.get(topic.id):
            for name in (old.name, *old.aliases):
                self._named.pop(name_key(name), None)
        self.by_id[topic.id] = topic
        self._named |= {name_key(name): topic.id for name in (topic.name, *topic.aliases)}
        for name in topic.former:
            self._known_as.setdefault(name_key(name), topic.id)
        self._known_as[topic.id] = topic.id
        return topic

    def new(self, name: str) -> Topic:
        """Add a topic with this name and an id that no other has or had."""
        if len(self.by_id) >= MOST_TOPICS:
            raise LimitError(f"A knowledge base takes up to {MOST_TOPICS:,} topics. Merge some.")
        name = clean_name(name)
        return self.put(Topic(free_id(slug(folded(name)) or "topic", self._known_as), name))

    def lineage(self, topic_id: str | None) -> list[str]:
        """The id and those of the topics above it, nearest first. A loop is gone round once."""
        ids: list[str] = []
        while topic_id in self.by_id and topic_id not in ids:
            ids.append(topic_id)
            topic_id = self.by_id[topic_id].parent
        return ids

    def find(self, name: str) -> Topic:
        """As :meth:`get`, but also in another grammatical form, and never ``None``."""
        if topic := self.by_id.get(name) or self.get(name):
            return topic
        terms = _terms(name)
        alike = [topic for topic in self.by_id.values() if terms in _all_terms(topic)]
        if len(alike) == 1:
            return alike[0]
        near = get_close_matches(name_key(name)[:LONGEST_NAME], self._named)
        hint = " or ".join(dict.fromkeys(repr(self.by_id[self._named[key]].name) for key in near))
        advice = f"Did you mean {hint}?" if hint else "`normgraph topics list` lists them."
        raise NotFoundError(f"There is no topic {name!r}. {advice}")


def list_topics(kb: KnowledgeBase) -> list[Topic]:
    """Every topic, by id."""
    return [_topic(row) for row in kb.graph.read("topics/list")]


def topic_names(kb: KnowledgeBase) -> TopicNames:
    """Every topic, ready for many look-ups."""
    return TopicNames(list_topics(kb))


def find_topic(kb: KnowledgeBase, name: str) -> Topic:
    """The topic with this id, name or alias. An unknown name is answered with the nearest."""
    return topic_names(kb).find(name)


def topic_named_by(kb: KnowledgeBase, query: str) -> Topic | None:
    """The topic that a whole query names, as "the engines" names Engine. One short round trip."""
    terms = _terms(query) if len(query) <= LONGEST_NAME else ""
    found = [_topic(row) for row in kb.graph.read("topics/by_terms", terms=terms)] if terms else []
    return found[0] if len(found) == 1 else TopicNames(found).holder(query)


def ensure_topics(kb: KnowledgeBase, names: Iterable[str]) -> dict[str, Topic]:
    """The topic for each name, created if it is missing. A discovered one is there to stay."""
    with kb.graph.exclusive():
        known = topic_names(kb)
        stored = set(known.by_id.values())
        found = {
            name: replace(known.get(name) or known.new(name), discovered=False) for name in names
        }
        save_topics(kb.graph, list(set(found.values()) - stored))
    return found


def save_topics(graph: Graph | Transaction, topics: Sequence[Topic]) -> None:
    """Create these topics, or update them in place."""
    if topics:
        graph.write("topics/save", rows=[_row(topic) for topic in topics])


def delete_topic(tx: Transaction, topic_id: str, heir: str | None = None) -> None:
    """Delete a topic. Tasks' needs and users' own edges pass to the heir, if there is one."""
    if heir:
        tx.write("topics/bequeath", id=topic_id, heir=heir)
    tx.write("topics/delete", id=topic_id)


def delete_discovered(graph: Graph | Transaction, keep: Iterable[str] = ()) -> list[str]:
    """Delete the discovered topics that only suggestions point to, and give their names."""
    return [row["name"] for row in graph.write("topics/delete_discovered", keep=list(keep))]


def _terms(name: str) -> str:
    return " ".join(content_terms(tokens(name)))


def _all_terms(topic: Topic) -> list[str]:
    return sorted({_terms(name) for name in (topic.name, *topic.aliases)} - {""})


def _row(topic: Topic) -> Row:
    stored = asdict(topic) | {"former": topic.former or None, "terms": _all_terms(topic)}
    return {"parent": stored.pop("parent"), "topic": stored}


def _topic(row: Row) -> Topic:
    stored = row["topic"]
    return Topic(
        stored["id"],
        stored.get("name", stored["id"]),
        stored.get("description", ""),
        tuple(stored.get("aliases", ())),
        row["parent"],
        stored.get("discovered", False),
        tuple(stored.get("former", ())),
    )
