"""Which teams are worth aligning: the GCN judges structure, and skills and loads are counted."""

from collections.abc import Mapping

import numpy as np
from numba import njit

from matching.alignment.fit import DECIMALS, size_cost
from matching.alignment.hungarian import assign
from matching.brief import Brief
from matching.graphs import Floats, Graph, GraphSet, Indices
from matching.subgraphs import Roster

SHORTLIST = 100
SKILLED_PLACES = 10  # of them go to the best skilled teams, however poor their structure looks
TEAMS_AT_ONCE = 500  # bounds the matrix of tasks by members


def shortlist_by_fit(
    brief: Brief, roster: Roster, predicted: Mapping[str, Floats], places: int = SHORTLIST
) -> Indices:
    """The teams with the lowest estimate of their fit, and the best skilled ones."""
    if len(roster) <= places:
        return np.arange(len(roster))
    # The paper's scorers say only how similar a team is.
    missing = predicted.get("missing", (1 - predicted["score"]) * brief.graph.edge_count)
    gaps, prices = _floors(brief, roster)
    capacity = np.add.reduceat(brief.people.capacity[roster.members], roster.bounds[:-1])
    sizes = np.diff(roster.bounds)
    crowding = np.where(sizes < len(brief.graph), sizes / capacity, 1)
    estimate = missing + prices + crowding * size_cost(len(brief.graph), sizes)
    unqualified = brief.skills.unqualified(roster.members, roster.bounds)
    estimate += unqualified * brief.graph.edge_count
    estimate[np.lexsort((estimate, gaps.round(DECIMALS), unqualified))[:SKILLED_PLACES]] = -np.inf
    return np.argsort(estimate, kind="stable")[:places]


def shortlist_by_distance(
    project: Graph, teams: GraphSet, predicted: Mapping[str, Floats], places: int = SHORTLIST
) -> Indices:
    """The teams with the lowest estimate of their edit distance.

    The best team is one that comes close to its floor, so the floor has a say beside the GCN.
    """
    if "distance" not in predicted:  # the paper's scorers say only how similar a team is
        return np.argsort(-predicted["score"], kind="stable")[:places]
    estimate = predicted["distance"] + distance_floors(project, teams)
    return np.argsort(estimate, kind="stable")[:places]


def distance_floors(project: Graph, teams: GraphSet) -> Floats:
    """What the edit distance to each team cannot be below, from head counts and sorted degrees.

    Σ |d − d′| over sorted degrees is the sum, over every k, of how many more nodes exceed k.
    """
    wanted, degrees = project.adjacency.sum(axis=1, dtype=np.int64), np.diff(teams.starts)
    floors = np.abs(teams.sizes - len(project)).astype(np.float64)
    floors += np.add.reduceat((degrees - wanted.max()).clip(0), teams.bounds[:-1]) / 2
    for k in range(wanted.max()):
        above = np.add.reduceat(degrees > k, teams.bounds[:-1], dtype=np.int64)
        floors += np.abs(above - np.count_nonzero(wanted > k)) / 2
    return floors


def _floors(brief: Brief, roster: Roster) -> Floats:
    """For each team the fewest skill gaps, and the lowest sum of prices, with links ignored."""
    floors = np.zeros((2, len(roster)))
    for first in range(0, len(roster), TEAMS_AT_ONCE):
        bounds = roster.bounds[first : first + TEAMS_AT_ONCE + 1]
        terms = brief.terms(roster.members[bounds[0] : bounds[-1]])
        for row, cost in zip(floors, (terms.gaps, terms.prices()), strict=True):
            if cost.any():
                row[first : first + TEAMS_AT_ONCE] = _cheapest(cost, bounds - bounds[0])
    return floors


@njit(cache=True)
def _cheapest(cost: Floats, bounds: Indices) -> Floats:
    """A person for each task, within each run of columns: none twice, if there are enough."""
    totals = np.zeros(len(bounds) - 1)
    for team in range(len(totals)):
        own = cost[:, bounds[team] : bounds[team + 1]]
        if own.shape[0] <= own.shape[1]:
            for task, person in enumerate(assign(own.copy())):
                totals[team] += own[task, person]
        else:
            for row in own:
                totals[team] += row.min()
    return totals
