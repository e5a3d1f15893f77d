"""Projects with their tasks, and designers with their teams, ties and skills."""

import unicodedata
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


@dataclass(frozen=True, slots=True)
class ProjectSummary:
    """A line in the list of projects."""

    id: str
    name: str
    tasks: int
    dependencies: int
    assigned: int


@dataclass(frozen=True, slots=True)
class Profile:
    """What files have stated of a designer. A skill stays here even if no Topic has its name."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    capacity: float = 1.0
    skills: Mapping[str, float] = field(default_factory=dict)  # as written -> weight
    skill_source: str | None = None
    sources: tuple[str, ...] = ()  # the files that name them outside any team


@dataclass(frozen=True, slots=True)
class Membership:
    """A team as it was imported."""

    id: str
    name: str
    members: tuple[str, ...]
    origin: str | None = None  # the file whose next import replaces it; None if the user named it
    roster: bool = False  # it came from a list of people, without ties


def task_key(project: str, task: str) -> str:
    """What tells a task from those of all projects: ``<project>#<task>``."""
    return f"{project.replace('%', '%25').replace('#', '%23')}#{task}"


def loose(text: str) -> str:
    """An id or a name as it is compared: in any letter case, width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
