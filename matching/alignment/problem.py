"""The one problem behind edit distance and fit, with every cost counted in missing links."""

from typing import NamedTuple

import numpy as np
from numba import njit

from matching.graphs import Floats, Indices, Matrix

ROUNDING = 1e-7  # costs closer than this are equal


class Problem(NamedTuple):
    """Give each task an owner so that this sum is least::

        Σ cost[task, owner]  +  the links whose two owners differ and have no tie
        + Σ crowding[owner] · effort[a] · effort[b], over the pairs of tasks with one owner
        + Σ idle[person], over the people with no task

    The last two lines apply only when ``shared``; otherwise nobody takes two tasks.
    """

    links: Matrix
    ties: Matrix
    cost: Floats
    shared: bool
    effort: Floats
    crowding: Floats
    idle: Floats


def one_each(links: Matrix, ties: Matrix, cost: Floats) -> Problem:
    """The problem in which nobody takes two tasks. It needs a person for every task."""
    nothing = np.zeros(len(ties))
    return Problem(links, ties, cost, False, np.zeros(len(links)), nothing, nothing)


@njit(cache=True, nogil=True)
def total_cost(problem: Problem, owner: Indices) -> float:
    """The sum that :class:`Problem` describes."""
    total = 0.0
    for task, person in enumerate(owner):
        total += problem.cost[task, person]
        for earlier in range(task):
            if owner[earlier] == person:
                total += problem.crowding[person] * problem.effort[task] * problem.effort[earlier]
            elif problem.links[task, earlier] > problem.ties[person, owner[earlier]]:
                total += 1
    if problem.shared:
        for person, price in enumerate(problem.idle):
            if person not in owner:
                total += price
    return total
