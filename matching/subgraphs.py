"""Projects and teams as graphs: each team is the part of the network among its members."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numba import njit

from graphdb.records.staffing import Designer, Membership, Network, Project, Team
from matching.graphs import Floats, Graph, GraphSet, Indices, offsets, owners

LEAST_CAPACITY = 0.05  # stands in for none, which only a pinned person can have


def task_graph(project: Project) -> Graph:
    """The tasks in their order, linked where either depends on the other."""
    position = {task.id: index for index, task in enumerate(project.tasks)}
    edges = ((position[task.id], position[on]) for task in project.tasks for on in task.depends_on)
    return Graph.of(len(position), edges)


@dataclass(frozen=True, eq=False)
class People:
    """The whole network, with each designer known by position."""

    designers: tuple[Designer, ...]
    position: Mapping[str, int]
    starts: Indices  # person p has the contacts from starts[p] up to starts[p + 1]
    contacts: Indices
    capacity: Floats  # relative to the median, so that hours serve as well as fractions
    unavailable: Indices  # those whose capacity is zero
    holders: Mapping[str, tuple[Indices, Floats]]  # of each Topic: who has it, and how well

    @classmethod
    def of(cls, network: Network) -> Self:
        designers = tuple(network.designers[key] for key in sorted(network.designers))
        position = {designer.id: index for index, designer in enumerate(designers)}
        ends = np.array([position[end] for tie in network.ties for end in tie], np.int64)
        contacts = ends.reshape(-1, 2)[:, ::-1].ravel()[np.argsort(ends, kind="stable")]
        starts = offsets(np.bincount(ends, minlength=len(designers)))
        capacity = np.array([designer.capacity for designer in designers], np.float64)
        unavailable = np.flatnonzero(capacity == 0)
        capacity /= np.median(capacity[capacity > 0]) if capacity.any() else 1
        capacity = np.maximum(capacity, LEAST_CAPACITY)
        levels: dict[str, dict[int, float]] = defaultdict(dict)
        for index, designer in enumerate(designers):
            for topic, level in designer.skills.items():
                levels[topic][index] = level
        holders = {
            topic: (np.array(list(held)), np.array(list(held.values())))
            for topic, held in levels.items()
        }
        return cls(designers, position, starts, contacts, capacity, unavailable, holders)

    def __len__(self) -> int:
        return len(self.designers)

    def among(self, members: Indices, bounds: Indices) -> GraphSet:
        """The ties among the members between each two bounds."""
        starts, neighbours = _cut(self.starts, self.contacts, members, bounds)
        return GraphSet(bounds, starts, neighbours, np.zeros(len(members), np.int64))

    def graph(self, members: Indices) -> Graph:
        return self.among(members, np.array([0, len(members)]))[0]


@dataclass(frozen=True, eq=False)
class Roster:
    """Teams, by id. ``members`` holds the people of one after another, parted at ``bounds``."""

    people: People
    teams: Sequence[Team | Membership]
    members: Indices
    bounds: Indices

    @classmethod
    def of(cls, people: People, teams: Sequence[Team | Membership]) -> Self:
        teams = sorted((team for team in teams if team.members), key=lambda team: team.id)
        members = [people.position[key] for team in teams for key in sorted(team.members)]
        bounds = offsets([len(team.members) for team in teams])
        return cls(people, teams, np.array(members, np.int64), bounds)

    def __len__(self) -> int:
        return len(self.teams)

    @cached_property
    def graphs(self) -> GraphSet:
        return self.people.among(self.members, self.bounds)

    def members_of(self, team: int) -> Indices:
        return self.members[self.bounds[team] : self.bounds[team + 1]]

    def count(self, people: Indices) -> Indices:
        """How many of these people each team has."""
        teams = owners(self.bounds)[np.isin(self.members, people)]
        return np.bincount(teams, minlength=len(self))

    def only(self, teams: Indices, without: Indices) -> Self:
        """These teams, given in rising order, less those people."""
        team_of = owners(self.bounds)
        kept = np.isin(team_of, teams) & ~np.isin(self.members, without)
        bounds = offsets(np.bincount(team_of[kept], minlength=len(self))[teams])
        chosen = [self.teams[team] for team in teams]
        return replace(self, teams=chosen, members=self.members[kept], bounds=bounds)


@njit(cache=True)
def _cut(
    starts: Indices, contacts: Indices, members: Indices, bounds: Indices
) -> tuple[Indices, Indices]:
    node_after = np.zeros(len(starts), np.int64)  # of each person: their node, plus 1
    cut_starts = np.zeros(len(members) + 1, np.int64)
    neighbours = []
    for team in range(len(bounds) - 1):
        for node in range(bounds[team], bounds[team + 1]):
            node_after[members[node]] = node + 1
        for node in range(bounds[team], bounds[team + 1]):
            for contact in contacts[starts[members[node]] : starts[members[node] + 1]]:
                if node_after[contact] > bounds[team]:  # lower ones are left from earlier teams
                    neighbours.append(node_after[contact] - 1)
            cut_starts[node + 1] = len(neighbours)
    return cut_starts, np.array(neighbours, np.int64)
