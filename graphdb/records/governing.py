"""The clauses that govern a task."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class GoverningClause:
    """A clause about a Topic that a task needs, or about a part of that Topic."""

    id: str
    doc: str
    number: str | None
    title: str
    topic: str  # the name of the Topic that the clause is about
    weight: float  # the need's times the label's
    confirmed: bool  # people stated both the need and the label


@dataclass(frozen=True, slots=True)
class Governance:
    """A task's strongest clauses, and how many there are in all."""

    clauses: tuple[GoverningClause, ...] = ()
    count: int = 0
