"""The rows of a checklist."""

from dataclasses import dataclass
from typing import Literal

Strength = Literal["shall", "should", "may"]
STRENGTHS: tuple[Strength, ...] = ("shall", "should", "may")  # strongest first


@dataclass(frozen=True, slots=True)
class Amount:
    """A number in a requirement."""

    text: str  # as printed, with its bound: "≥ 800 MPa"
    number: float
    unit: str
    relation: str  # ≥, ≤, >, <, ± or empty


@dataclass(frozen=True, slots=True)
class Requirement:
    """One obligation. Its id stays the same for as long as its wording does."""

    id: str
    doc: str
    document: str  # as a reader would cite it
    clause: str  # the Item's id
    number: str | None
    title: str
    page: int | None
    strength: Strength
    negative: bool  # it forbids, or advises against
    text: str
    quantities: tuple[Amount, ...]

    @property
    def verb(self) -> str:
        """The strength with its sense: "shall not"."""
        return f"{self.strength} not" if self.negative else self.strength
