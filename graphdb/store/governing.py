"""The clauses that govern a project's tasks, through the Topics that the tasks need."""

from graphdb.records.governing import Governance, GoverningClause
from graphdb.store.base import KnowledgeBase


def governing_clauses(kb: KnowledgeBase, project: str, limit: int) -> dict[str, Governance]:
    """For each task id that has any, its ``limit`` strongest clauses, the confirmed ones first.

    An edition that the project APPLIES wins over all others; otherwise what is in force counts.
    """
    docs = [row["id"] for row in kb.graph.read("governing/documents", project=project)]
    rows = kb.graph.read("governing/clauses", project=project, docs=docs, limit=limit)
    return {
        row["task"]: Governance(
            tuple(GoverningClause(**clause) for clause in row["clauses"]), row["count"]
        )
        for row in rows
    }
