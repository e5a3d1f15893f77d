"""What changed between two editions."""

from dataclasses import dataclass
from typing import Literal

from graphdb.records.documents import Doc, Item

Outcome = Literal["same", "changed", "added", "removed"]
ChangeKind = Literal[
    "obligation", "value", "citation", "wording", "moved", "renumbered", "split", "merged"
]
Figures = Literal["same", "changed", "not compared"]

# The engineering weight of each kind, heaviest first.
SEVERITY: dict[ChangeKind, int] = {
    "obligation": 3,
    "value": 2,
    "citation": 2,
    "wording": 1,
    "split": 1,
    "merged": 1,
    "moved": 0,
    "renumbered": 0,
}


@dataclass(frozen=True, slots=True)
class Pair:
    """A clause and what became of it. A split or merged clause is in several pairs."""

    old: Item
    new: Item
    likeness: float  # of their texts, in (0, 1]
    moved: bool = False


@dataclass(frozen=True, slots=True)
class Edit:
    """A stretch of a redline. Where it is the same, the two sides may differ in layout."""

    state: Literal["same", "changed", "moved"]
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Detail:
    """One reason for a kind of change: "should" became "shall". Either side may be empty."""

    kind: ChangeKind
    old: str
    new: str

    def __str__(self) -> str:
        if self.old and self.new:
            return f"{self.old} → {self.new}"
        return f"+ {self.new}" if self.new else f"− {self.old}"


@dataclass(frozen=True, slots=True)
class Change:
    """An aligned pair, or a clause that only one edition has."""

    change: Outcome
    kinds: tuple[ChangeKind, ...]
    old: Item | None
    new: Item | None
    details: tuple[Detail, ...] = ()
    redline: tuple[Edit, ...] = ()
    figures: Figures | None = None  # None where neither clause holds one

    @property
    def severity(self) -> int:
        """3 for an obligation, 2 for a value or citation, 1 for any other change of text, or 0."""
        return max([int(self.change != "same"), *(SEVERITY[kind] for kind in self.kinds)])

    @property
    def noteworthy(self) -> bool:
        """Whether there is anything to say of the clause."""
        return self.change != "same" or bool(self.kinds) or self.figures == "not compared"

    @property
    def heading(self) -> str:
        """Its title with its number, or both of them: ``5.3 → 5.4 Vibration``."""
        numbers = dict.fromkeys(
            item.number for item in (self.old, self.new) if item and item.number
        )
        return f"{' → '.join(numbers)} {self.clause.title}".strip() or self.clause.id

    @property
    def verdict(self) -> str:
        """The outcome with its kinds: ``changed: value, renumbered, figure same``."""
        notes = ", ".join([*self.kinds, *([f"figure {self.figures}"] if self.figures else [])])
        return f"{self.change}: {notes}" if notes else self.change

    @property
    def summary(self) -> str:
        """The details if both editions have the clause, and otherwise the verdict."""
        details = "; ".join(map(str, self.details)) if self.old and self.new else ""
        return details or self.verdict

    @property
    def clause(self) -> Item:
        """The new clause or, if there is none, the old."""
        clause = self.new or self.old
        assert clause is not None
        return clause


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two editions and their changes, in the new one's order with removed clauses in place."""

    old: Doc
    new: Doc
    changes: tuple[Change, ...]
    newly_aligned: bool = False  # this comparison wrote REVISES, along which labels are offered

    @property
    def ranked(self) -> list[Change]:
        """The changes by weight; of equal ones, normative clauses first."""
        return sorted(self.changes, key=lambda c: (-c.severity, c.clause.kind != "normative"))
