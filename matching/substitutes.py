"""Who else could take each task, from inside the team or from the network around it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from matching.alignment.fit import OVERLOAD
from matching.brief import Brief
from matching.compose import promising
from matching.ranking import Staffing

SUBSTITUTES = 3  # for each task
OUTSIDERS = 200  # who are considered for one team
JOINING = 2.0  # in missing links: a member who takes a second task comes before a newcomer


@dataclass(frozen=True, slots=True)
class StandIn:
    """A person by position, and the links that the task would miss with them."""

    person: int
    in_team: bool
    missing_links: int


def stand_ins(brief: Brief, staffing: Staffing) -> Iterator[list[StandIn]]:
    """For each task, the cheapest other owners who have some skill that it needs, if any."""
    members, owner = staffing.members, staffing.owner
    free = np.ones(len(brief.people), bool)
    free[members] = free[brief.excluded] = False
    pool = np.concatenate((members, promising(brief, np.flatnonzero(free), members, OUTSIDERS)))
    outside = np.arange(len(pool)) >= len(members)
    terms = brief.terms(pool)
    reach = brief.people.graph(pool).adjacency + np.eye(len(pool))
    missing = brief.graph.adjacency @ (1 - reach[owner])
    load = np.bincount(owner, terms.effort, len(pool)) / terms.capacity
    cost = missing + terms.prices() + OVERLOAD * np.outer(terms.effort, load) + JOINING * outside
    for task, needs in enumerate(brief.skills.needs):
        able = brief.skills.levels[np.ix_(needs > 0, pool)].any(axis=0) | ~needs.any()
        able[owner[task]] = False
        order = np.argsort(cost[task], kind="stable")
        yield [
            StandIn(int(pool[one]), not outside[one], int(missing[task, one]))
            for one in order[able[order]][:SUBSTITUTES]
        ]
