"""SKILLED_IN, derived from the skills that designers' files state and the Topics of those names."""

from graphdb.records.ids import distinct_ids, slug
from graphdb.records.staffing import loose
from graphdb.store.base import KnowledgeBase
from graphdb.store.graph import Graph, Row, Transaction
from graphdb.store.staffing_revision import staffing_change


def link_skills(kb: KnowledgeBase) -> None:
    """Call this after Topics or their names have changed."""
    with staffing_change(kb) as tx:
        derive_skills(tx)


def derive_skills(tx: Transaction) -> None:
    """Bring SKILLED_IN in line with the stated skills, writing only where it differs."""
    topics = topic_ids(tx)
    [row] = tx.read("skills/stated")
    changed = []
    for designer, names, weights, linked in row["designers"]:
        skills: dict[str, float] = {}
        for name, weight in zip(names, weights, strict=True):
            if topic := topics.get(loose(name)):
                skills[topic] = max(weight, skills.get(topic, 0.0))
        if skills != dict(linked):
            changed.append({"id": designer, "skills": list(skills.items())})
    tx.write("skills/link", designers=changed)


def all_topics(graph: Graph | Transaction) -> list[Row]:
    """Every Topic's id, name, description and aliases."""
    return graph.read("skills/topics")


def topic_ids(graph: Graph | Transaction) -> dict[str, str]:
    """The Topic for each id, name and alias, in loose form."""
    topics = all_topics(graph)
    return {loose(n): t["id"] for t in topics for n in (*t["aliases"], t["name"], t["id"])}


def add_topics(tx: Transaction, names: list[str]) -> None:
    """Make a Topic of each name."""
    ids = distinct_ids([slug(name) or name for name in names], {t["id"] for t in all_topics(tx)})
    rows = [{"id": topic, "name": name} for topic, name in zip(ids, names, strict=True)]
    tx.write("skills/topics", topics=rows)
