"""From the GCN's predictions to the best teams, each with its assignment."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from matching.alignment.distance import EditDistance, edit_distance
from matching.alignment.fit import measure, staff
from matching.alignment.solve import QUICK, THOROUGH
from matching.brief import Brief
from matching.graphs import Floats, Indices
from matching.results import Fit, Rank
from matching.shortlist import SHORTLIST, shortlist_by_distance, shortlist_by_fit
from matching.subgraphs import Roster

FINALISTS = 8  # at least, get the thorough alignment: the quick one may have wronged a runner-up


@dataclass(frozen=True, eq=False)
class Staffing:
    """A team, and for each task the position of its owner among the members."""

    members: Indices
    owner: Indices
    fit: Fit


def staffing(brief: Brief, members: Indices, starts: int = THOROUGH) -> Staffing:
    """The assignment with the best fit that was found."""
    team, terms = brief.people.graph(members), brief.terms(members)
    owner = staff(brief.graph, team, terms, starts)
    return Staffing(members, owner, measure(brief.graph, team, terms, owner))


def rank_teams(
    brief: Brief, roster: Roster, predicted: Mapping[str, Floats], rank: Rank, limit: int
) -> list[tuple[int, Staffing, EditDistance]]:
    """The best teams' positions in the roster. Equals go by score, then by id."""

    @cache
    def staffed(team: int, starts: int) -> Staffing:
        return staffing(brief, roster.members_of(team), starts)

    @cache
    def distance(team: int, starts: int) -> EditDistance:
        return edit_distance(brief.graph, brief.people.graph(roster.members_of(team)), starts)

    def standing(team: int, starts: int) -> tuple[float, float, int]:
        cost = staffed(team, starts).fit.cost if rank == "fit" else distance(team, starts).value
        return cost, -predicted["score"][team], team

    if rank == "score":
        best = np.argsort(-predicted["score"], kind="stable").tolist()
    else:
        places = max(SHORTLIST, 2 * limit)
        if rank == "fit":
            shortlist = shortlist_by_fit(brief, roster, predicted, places)
        else:
            shortlist = shortlist_by_distance(predicted, places)
        best = sorted(shortlist.tolist(), key=lambda team: standing(team, QUICK))
        best = sorted(best[: max(limit, FINALISTS)], key=lambda team: standing(team, THOROUGH))
    return [(team, staffed(team, THOROUGH), distance(team, THOROUGH)) for team in best[:limit]]
