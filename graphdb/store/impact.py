"""The edges along which a change spreads."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from graphdb.records.documents import Doc
from graphdb.store.base import KnowledgeBase
from graphdb.text.designations import origin_key


class About(NamedTuple):
    """A clause, and a topic that it is about."""

    clause: str
    id: str
    name: str
    description: str


class Need(NamedTuple):
    """A topic, and a task that needs it."""

    topic: str
    key: str
    name: str
    description: str
    project: str
    project_name: str
    designers: list[list[str]]  # the id and name of each


def citing(kb: KnowledgeBase, clause_ids: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs of one of these clauses and a clause that cites it."""
    rows = kb.graph.read("impact/citing", ids=list(clause_ids))
    return [(row["cited"], row["citing"]) for row in rows]


def citing_undated(kb: KnowledgeBase, new: Doc) -> list[tuple[str, str]]:
    """Pairs of a clause number and an older clause that cites it in no particular edition."""
    origin = origin_key(new.designation or "")
    rows = kb.graph.read("impact/citing_undated", origin=origin, since=new.date)
    return [(row["number"], row["citing"]) for row in rows]


def lookalikes(
    kb: KnowledgeBase,
    queries: Mapping[str, str],
    excluded: Collection[str],
    limit: int,
    distance: float,
) -> dict[str, list[str]]:
    """For each clause, those outside some documents that match its Lucene query or lie near it."""
    clauses = [{"id": clause, "keywords": keywords} for clause, keywords in queries.items()]
    parameters = {"except": sorted(excluded), "limit": limit, "distance": distance}
    rows = kb.graph.read("impact/lookalikes", clauses=clauses, **parameters)
    return {row["id"]: row["found"] for row in rows}


def retired_docs(kb: KnowledgeBase) -> set[str]:
    """The ids of copies, and of documents that are out of force and that no project applies."""
    return {row["id"] for row in kb.graph.read("impact/retired")}


def topics_of(kb: KnowledgeBase, clause_ids: Iterable[str]) -> list[About]:
    """What these clauses are about."""
    return [About(**row) for row in kb.graph.read("impact/topics", ids=list(clause_ids))]


def tasks_needing(kb: KnowledgeBase, topic_ids: Iterable[str]) -> list[Need]:
    """The tasks that need these topics, or topics that they are part of."""
    return [Need(**row) for row in kb.graph.read("impact/tasks", topics=sorted(topic_ids))]
