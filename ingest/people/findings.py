"""What a file tells of people. There is no field for a message, so none can be stored."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from graphdb.records.staffing import Pair


@dataclass(frozen=True, slots=True)
class Person:
    """Somebody as one file knows them."""

    id: str
    name: str = ""
    aliases: tuple[str, ...] = ()
    capacity: float | None = None
    skills: Mapping[str, float] | None = None  # None: the file does not speak of skills
    place: str = ""  # the row, where all that it gives may be a name rather than an id


@dataclass(frozen=True, slots=True)
class Circle:
    """People whom a file shows together, and how much each two dealt with each other."""

    id: str | None  # None: the file names no team or chat
    name: str
    members: tuple[str, ...]
    counts: Counter[Pair] = field(default_factory=Counter)
    strengths: Mapping[Pair, float] = field(default_factory=dict)
    listed: bool = False  # a person listed the ties, so each one counts
    roster: bool = False  # the file says nothing of ties
    chat: bool = False  # so it is a team, whatever its size


@dataclass(frozen=True, slots=True)
class Findings:
    """All that one file or export holds."""

    path: str
    people: tuple[Person, ...]
    circles: tuple[Circle, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Inclusions:
    """What is left out unless the user asks for it."""

    bots: bool = False  # and mailing lists
    private: bool = False  # Slack's direct messages and private channels


def pair_of(one: str, other: str) -> Pair:
    """Two ids in the order that ties keep them."""
    return (one, other) if one < other else (other, one)
