"""From the GCN's predictions to the best teams, each with its assignment."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from graphdb.threads import in_threads
from matching.alignment.distance import EditDistance, edit_distance
from matching.alignment.fit import measure, staff
from matching.alignment.solve import QUICK, THOROUGH
from matching.brief import Brief
from matching.graphs import Floats, Indices
from matching.results import Fit, Rank
from matching.shortlist import SHORTLIST, shortlist_by_distance, shortlist_by_fit
from matching.subgraphs import Roster

# How many teams, at least, go on to a better alignment: a quicker one may have wronged a runner-up.
HEATS = ((24, 4), (8, THOROUGH))  # teams, starts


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

    def result(team: int) -> tuple[int, Staffing, EditDistance]:
        return team, staffed(team, THOROUGH), distance(team, THOROUGH)

    if rank == "score":
        best = np.argsort(-predicted["score"], kind="stable").tolist()
    else:
        places = max(SHORTLIST, 2 * limit)
        if rank == "fit":
            shortlist = shortlist_by_fit(brief, roster, predicted, places)
        else:
            shortlist = shortlist_by_distance(brief.graph, roster.graphs, predicted, places)
        best = shortlist.tolist()
        for teams, starts in ((places, QUICK), *HEATS):
            standings = in_threads(partial(standing, starts=starts), best[: max(limit, teams)])
            best = [team for *_, team in sorted(standings)]
    return list(in_threads(result, best[:limit]))
