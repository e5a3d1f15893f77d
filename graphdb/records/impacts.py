"""What must be reviewed when clauses change, and who has done so."""

from dataclasses import dataclass
from typing import Literal

from graphdb.records.documents import Item

Reason = Literal["citation", "near-copy", "topic", "task", "designer"]
Standing = Literal["open", "signed off", "reopened"]


@dataclass(frozen=True, slots=True)
class Cause:
    """A clause that changed. If it only might, it is both `old` and `new`."""

    old: Item | None
    new: Item | None
    severity: int
    summary: str  # such as "800 MPa → 900 MPa"
    reworded: bool = True  # otherwise it only has another number


@dataclass(frozen=True, slots=True)
class Step:
    """A node on the way from a change to what it touches."""

    link: str  # how it follows from the step before: "cited by"; empty for the first
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class SignOff:
    """The last word of a reviewer on a row."""

    by: str
    at: str
    note: str


@dataclass(frozen=True, slots=True)
class ImpactRow:
    """One thing to review. Its path leads from the weightiest of its nearest causes."""

    reason: Reason
    path: tuple[Step, ...]
    causes: tuple[Cause, ...]
    text: str  # the target's wording: with that of the causes, it is what is signed off
    item: Item | None = None  # the target, if it is a clause
    id: str = ""
    status: Standing = "open"
    sign_off: SignOff | None = None

    @property
    def target(self) -> Step:
        """What is to be reviewed."""
        return self.path[-1]

    @property
    def severity(self) -> int:
        """That of the weightiest cause."""
        return self.causes[0].severity

    @property
    def route(self) -> str:
        """The path in words."""
        return " → ".join(f"{step.link} {step.name}".strip() for step in self.path)


@dataclass(frozen=True, slots=True)
class Impact:
    """The rows for one revision or one clause: clauses first, then topics, tasks and designers."""

    subject: tuple[str, ...]  # the ids of the two documents, or of the clause
    title: str
    rows: tuple[ImpactRow, ...]
