"""What an audit finds."""

from dataclasses import dataclass
from typing import Literal

FindingKind = Literal["conflict", "missing clause", "superseded", "duplicate", "not held"]


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault, however many clauses share it."""

    id: str
    kind: FindingKind
    message: str
    clause: str  # the id of the Item in which it shows best
    where: str  # that clause, as a reader would cite it
    text: str  # the citation or the sentence
    other: str | None = None  # the Item that it clashes with or repeats, or the cited Doc
    other_where: str | None = None
    other_text: str | None = None
    clauses: tuple[str, ...] = ()  # every Item that is involved
