"""Projects with their tasks, and designers with their teams, ties and skills."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Pair = tuple[str, str]  # two designers' ids, the smaller first


@dataclass(frozen=True, slots=True)
class Need:
    """A Topic that a task calls for: stated by a person (confirmed), or suggested from its text."""

    topic: str  # the Topic's id; on the way in, also its name or an alias
    weight: float = 1.0
    confirmed: bool = True


@dataclass(frozen=True, slots=True)
class Task:
    """A task. Its id is unique in its project only."""

    id: str
    name: str
    depends_on: tuple[str, ...] = ()
    needs: tuple[Need, ...] = ()
    effort: float = 1.0  # in working days where the file states a unit
    description: str = ""


@dataclass(frozen=True, slots=True)
class Project:
    """A task graph, in the order of its file. It may have cycles and isolated tasks."""

    id: str
    name: str
    tasks: tuple[Task, ...]


@dataclass(frozen=True, slots=True)
class Designer:
    """A person. The aliases are other ids of theirs: addresses, accounts, merged records."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    capacity: float = 1.0  # relative to the others: 1 is full time
    skills: Mapping[str, float] = field(default_factory=dict)  # Topic id -> weight in (0, 1]


@dataclass(frozen=True, slots=True)
class Team:
    """A team's members by id, and the working ties among them, from whatever source."""

    id: str
    name: str
    members: tuple[str, ...]
    ties: tuple[Pair, ...] = ()


@dataclass(frozen=True, slots=True)
class Tie:
    """How much two people dealt with each other, according to one source."""

    pair: Pair
    count: int
    weight: float
    working: bool  # it stands out, or a person listed it: only these are matched on


@dataclass(frozen=True, slots=True)
class Network:
    """Everyone, by id, and each working tie once with its greatest weight."""

    designers: Mapping[str, Designer]
    ties: Mapping[Pair, float]
