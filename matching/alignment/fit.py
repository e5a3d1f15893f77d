"""Fit: what a team lacks for a project. Unlike edit distance, it never charges for a spare tie."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from matching.alignment.problem import Problem
from matching.alignment.solve import THOROUGH, solve
from matching.graphs import Floats, Graph, Indices
from matching.results import Fit

# Prices, in missing links.
SKILL_GAP = 3.0  # two people are introduced sooner than one learns a trade
OVERLOAD = 1.5  # two average tasks on one desk: above 1, or sharing would be a way to hide a link
IDLE = 0.5  # a member with no task: of two teams that can do the work, the leaner wins

DECIMALS = 6  # so that equal costs are equal, whatever the order of their sum


@dataclass(frozen=True, eq=False)
class Terms:
    """All but the two graphs. An average task has effort 1, and a typical person capacity 1."""

    gaps: Floats  # [task, person]: how many of its skills they lack
    effort: Floats
    capacity: Floats
    busy: Floats  # the effort that each person holds on other projects
    pins: Mapping[int, int] = field(default_factory=dict)
    unqualified: float = 0.0  # the share of a need that nobody in the team can meet

    @classmethod
    def plain(cls, tasks: int, people: int) -> Self:
        """Equal tasks and equal, free people."""
        return cls(np.zeros((tasks, people)), np.ones(tasks), np.ones(people), np.zeros(people))

    def strain(self) -> Floats:
        """[task, person]: its overload as their only task, from other work or a low capacity."""
        effort = self.effort[:, None]
        part_time = np.maximum(0, 1 / self.capacity - 1)
        return effort * (self.busy / self.capacity + effort / 2 * part_time)

    def prices(self) -> Floats:
        """[task, person]: what it costs to put the two together, whatever else happens."""
        return SKILL_GAP * self.gaps + OVERLOAD * self.strain()


def staff(tasks: Graph, team: Graph, terms: Terms, starts: int = THOROUGH) -> Indices:
    """An owner for each task. People share only when there are too few of them."""
    owner = np.full(len(tasks), -1)
    owner[list(terms.pins)] = list(terms.pins.values())
    pinned, loose = np.flatnonzero(owner >= 0), np.flatnonzero(owner < 0)
    if not len(loose):
        return owner
    everyone = np.arange(len(team))
    unpinned = ~np.isin(everyone, owner)
    shared = len(loose) > np.count_nonzero(unpinned)
    people = everyone if shared else everyone[unpinned]

    # The pinned tasks leave the problem; their links and their load become plain prices.
    crowding = OVERLOAD / terms.capacity
    beside = owner[pinned, None] == everyone
    cost = terms.prices() + np.outer(terms.effort, terms.effort[pinned] @ beside * crowding)
    cost += tasks.adjacency[:, pinned] @ (1.0 - team.adjacency[owner[pinned]] - beside)
    cost = cost[np.ix_(loose, people)]
    links, ties = tasks.induced(loose).adjacency, team.induced(people).adjacency
    idle = IDLE * unpinned[people].astype(np.float64)
    problem = Problem(links, ties, cost, bool(shared), terms.effort[loose], crowding[people], idle)
    whole = not shared and np.array_equal(cost, cost.round())
    owner[loose] = people[solve(problem, starts, 1.0 if whole else 0.0).owner]
    return owner


def missing_links(tasks: Graph, team: Graph, owner: Indices) -> Indices:
    """The pairs of linked tasks whose owners differ and have no tie."""
    edges = tasks.edges
    one, other = owner[edges].T
    missing: Indices = edges[(one != other) & (team.adjacency[one, other] == 0)]
    return missing


def measure(tasks: Graph, team: Graph, terms: Terms, owner: Indices) -> Fit:
    """The fit of any assignment."""
    chosen = np.arange(len(tasks)), owner
    load = np.bincount(owner, terms.effort, len(team))
    paired = terms.effort * (load[owner] - terms.effort) / terms.capacity[owner] / 2
    overload = float(paired.sum() + terms.strain()[chosen].sum())
    gaps = float(terms.gaps[chosen].sum())
    missing = len(missing_links(tasks, team, owner))
    idle = len(team) - len(set(owner.tolist()))
    cost = missing + SKILL_GAP * gaps + OVERLOAD * overload + IDLE * idle
    # Strangers who can do the work are worth as much as close colleagues who cannot.
    cost += terms.unqualified * tasks.edge_count
    cost, gaps, unqualified, overload = (
        round(figure, DECIMALS) for figure in (cost, gaps, terms.unqualified, overload)
    )
    return Fit(cost, missing, gaps, unqualified, overload, idle)


def size_cost(tasks: int, people: Indices) -> Floats:
    """What head counts alone cost when equal tasks are dealt out evenly."""
    each, extra = np.divmod(tasks, people)
    pairs = people * each * (each - 1) / 2 + extra * each
    return np.asarray(OVERLOAD * pairs + IDLE * np.maximum(0, people - tasks))
