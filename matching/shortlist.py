"""Which teams are worth aligning: the GCN judges structure, and skills and loads are counted."""

from collections.abc import Mapping

import numpy as np
from numba import njit

from matching.alignment.fit import DECIMALS, size_cost
from matching.alignment.hungarian import assign
from matching.brief import Brief
from matching.graphs import Floats, Indices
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


def shortlist_by_distance(predicted: Mapping[str, Floats], places: int = SHORTLIST) -> Indices:
    """The teams with the lowest estimate of their edit distance."""
    return np.argsort(predicted.get("distance", -predicted["score"]), kind="stable")[:places]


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
