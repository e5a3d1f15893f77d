"""New teams, drawn from the whole network with one person a task."""

import numpy as np

from graphdb.errors import InputError
from matching.alignment.fit import measure, staff
from matching.brief import Brief
from matching.graphs import Indices, owners
from matching.ranking import Staffing

POOL = 1200  # people who are searched at once, besides one for each task: time grows as its square
SKILLED_PER_TASK = 10


def compose_teams(brief: Brief, limit: int) -> list[Staffing]:
    """Up to ``limit`` teams, best first. They have only the pinned people in common."""
    free = np.setdiff1d(np.arange(len(brief.people)), np.union1d(brief.excluded, brief.pinned))
    if not len(free) and not brief.pins:
        raise InputError("Everybody is excluded, so there is nobody to draw a team from.")
    open_tasks = len(brief.graph) - len(brief.pins)
    teams: list[Staffing] = []
    while len(teams) < limit and (not teams or 0 < open_tasks <= len(free)):
        pool = np.union1d(brief.pinned, promising(brief, free, brief.pinned, POOL + open_tasks))
        chosen = pool[staff(brief.graph, brief.people.graph(pool), brief.terms(pool))]
        members, owner = np.unique(chosen, return_inverse=True)
        fit = measure(brief.graph, brief.people.graph(members), brief.terms(members), owner)
        teams.append(Staffing(members, owner, fit))
        free = np.setdiff1d(free, members)
    return sorted(teams, key=lambda team: team.fit.cost)


def promising(brief: Brief, free: Indices, anchors: Indices, places: int) -> Indices:
    """The likeliest of the free people: the best for each task, then by ties to those and others.

    Ties to the ``anchors``, who are in the team already, count most.
    """
    if len(free) <= places:
        return free
    people = brief.people
    owner_of_tie = owners(people.starts)

    def ties_to(group: Indices) -> Indices:
        counted = owner_of_tie[np.isin(people.contacts, group)]
        return np.bincount(counted, minlength=len(people))[free]

    near, known = ties_to(anchors), ties_to(free)
    order = free[np.lexsort((-known, -near))]
    skilled = np.zeros(len(people), bool)
    for needs in np.unique(brief.skills.needs[brief.skills.needs.any(axis=1)], axis=0):
        met = np.minimum(needs[needs > 0, None], brief.skills.levels[needs > 0][:, order]).sum(0)
        alike = np.count_nonzero((brief.skills.needs == needs).all(axis=1))
        best = np.argsort(-met, kind="stable")[: SKILLED_PER_TASK * alike]
        skilled[order[best[met[best] > 0]]] = True
    wanted = np.lexsort((-known, -ties_to(np.flatnonzero(skilled)), -near, ~skilled[free]))
    return np.sort(free[wanted[:places]])
