"""The whole collection by topic."""

from collections import defaultdict

from graphdb.records.neighbourhoods import Holdings, Region, TopicMap
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.neighbourhoods import read_topic_holdings
from graphdb.store.topics import list_topics


def topic_map(kb: KnowledgeBase, each: int = 12) -> TopicMap:
    """The topics that documents cover, nested, each with its ``each`` largest documents.

    A document's clauses are shared out among its topics by the weights of its COVERS edges.
    """
    holdings, statement = read_topic_holdings(kb, each)
    children: dict[str | None, list[Topic]] = defaultdict(list)
    for topic in list_topics(kb):
        children[topic.parent].append(topic)

    def regions(parent: str | None) -> tuple[Region, ...]:
        found = (Region(t, holdings.get(t.id, Holdings()), regions(t.id)) for t in children[parent])
        return tuple(sorted((r for r in found if r.clauses), key=lambda r: -r.clauses))

    uncovered = (Region(None, holdings[None]),) if None in holdings else ()
    return TopicMap((*regions(None), *uncovered), statement)
