"""What a checklist needs to know beyond the clauses' text."""

from collections.abc import Collection
from typing import NamedTuple

from graphdb.store.base import KnowledgeBase


class Conventions(NamedTuple):
    """How a document states its requirements."""

    capitals_only: bool  # it says that only key words in capitals count
    normative: bool  # it has normative clauses, so its others do not count


def clauses_on_topic(kb: KnowledgeBase, topic_id: str, docs: Collection[str] | None) -> list[str]:
    """The ids of the clauses about a topic or its parts, in these documents or those in force."""
    within = None if docs is None else sorted(docs)
    return [
        row["id"] for row in kb.graph.read("requirements/on_topic", topic=topic_id, docs=within)
    ]


def read_conventions(kb: KnowledgeBase, doc_ids: Collection[str]) -> dict[str, Conventions]:
    """The conventions of each of these documents."""
    rows = kb.graph.read("requirements/conventions", ids=sorted(doc_ids))
    return {row["id"]: Conventions(row["capitals_only"], row["normative"]) for row in rows}
