"""What a recommendation holds: enough to print it, to draw it and to save it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from graphdb.records.governing import GoverningClause
from graphdb.records.staffing import Pair, Project

Rank = Literal["fit", "distance", "score"]

STORED_TEAMS = 5
COMPOSED_TEAMS = 3  # each takes a search of the whole network
CLAUSES = 20  # for each task: a broad Topic has thousands


@dataclass(frozen=True, slots=True)
class Fit:
    """What an assignment lacks, and the price of it all. Zero is perfect."""

    cost: float
    missing_links: int
    skill_gaps: float  # the owners' shortfalls, summed over all needs
    unqualified: float  # 1 if nobody has a stated need, less if somebody has part of it
    overload: float  # 1 for two average tasks on one person
    idle: int


@dataclass(frozen=True, slots=True)
class Substitute:
    """Somebody else who could take a task, if all the other tasks stay where they are."""

    designer: str
    name: str
    in_team: bool
    missing_links: int  # that the task would then have
    lacks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Assignment:
    """A task and its owner, each by id and by name."""

    task: str
    designer: str
    task_name: str
    designer_name: str
    pinned: bool
    lacks: tuple[str, ...]  # the names of the task's Topics that the owner falls short of
    substitutes: tuple[Substitute, ...]
    clauses: tuple[GoverningClause, ...]  # the strongest first
    clause_count: int  # of all that govern the task, shown or not


@dataclass(frozen=True, slots=True)
class MissingLink:
    """Two dependent tasks whose owners have no working tie."""

    task: str
    depends_on: str
    designers: tuple[str, str]  # the owners of the two, in that order


@dataclass(frozen=True, slots=True)
class Member:
    """A person in a team. One with no tasks is idle."""

    id: str
    name: str
    tasks: tuple[str, ...]
    effort: float
    effort_elsewhere: float


@dataclass(frozen=True, slots=True)
class Recommendation:
    """One team for one project."""

    team: str  # its name
    team_id: str | None  # a composed team has none
    score: float  # the GCN's, from 0 to 1
    distance: int  # between the two plain graphs, before skills and sharing
    distance_proven: bool  # if not, the true distance may be lower
    fit: Fit
    assignment: tuple[Assignment, ...]  # in the project's order
    missing_links: tuple[MissingLink, ...]
    used_skills: bool  # false if no task has a need, or no member a skill on record
    missing_skills: tuple[str, ...]  # the names of needed Topics that no member has
    members: tuple[Member, ...]
    ties: tuple[Pair, ...]

    @property
    def owners(self) -> Mapping[str, str]:
        """The designer's id for each task's id."""
        return {entry.task: entry.designer for entry in self.assignment}


@dataclass(frozen=True, slots=True)
class Advice:
    """The teams, best first, with the project and what a reader should know about the ranking."""

    project: Project
    teams: tuple[Recommendation, ...]
    considered: int  # stored teams that were scored, or people that teams were drawn from
    notes: tuple[str, ...]
