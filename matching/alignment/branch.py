"""Branch and bound for one person a task: what proves an alignment minimal."""

from typing import NamedTuple

import numpy as np
from numba import njit

from matching.alignment.hungarian import assign
from matching.alignment.problem import ROUNDING, Problem, total_cost
from matching.graphs import Floats, Indices


class Branch(NamedTuple):
    """The first tasks of ``order`` have owners, and the rest are open."""

    order: Indices
    owner: Indices
    taken: Indices
    price: Floats  # [task, person]: its cost there, with its missing links to the placed tasks
    open_links: Indices  # of each task, to open tasks
    open_ties: Indices  # of each person, to free people


@njit(cache=True, nogil=True)
def search(
    problem: Problem, ceiling: float, grain: float, work: int
) -> tuple[float, float, Indices]:
    """A floor under the cost, then the best cost below ``ceiling`` with its assignment.

    Costs are multiples of ``grain``. The floor equals the cost if the whole tree was searched
    within ``work`` matrix cells; the cost is ``ceiling`` if nothing better turned up.
    """
    tasks, people = problem.cost.shape
    branch = _root(problem)
    best = branch.owner.copy()
    twin = _twins(problem)
    bounds = np.zeros((tasks, people))  # [depth, person]: a floor for giving the next task to them
    paid = np.zeros(tasks + 1)
    depth, floor, fresh = 0, 0.0, True
    while depth >= 0:
        if fresh:
            bound = _bound(branch, depth, paid[depth], twin, bounds[depth])
            floor = np.ceil(bound / grain - ROUNDING) * grain if depth == 0 else floor
            cost = total_cost(problem, branch.owner) if bound < ceiling else ceiling
            if cost < ceiling:
                ceiling, best = cost, branch.owner.copy()
            work -= (tasks - depth) * (people - depth) + tasks * tasks // 8
        task, person = branch.order[depth], bounds[depth].argmin()
        fresh = depth < tasks - 1 and bounds[depth, person] < ceiling - grain + ROUNDING
        if fresh:
            if work < 0:
                return floor, ceiling, best
            bounds[depth, person] = np.inf
            paid[depth + 1] = paid[depth] + branch.price[task, person]
            branch.owner[task] = person
            _place(problem, branch, task, 1)
            depth += 1
        else:
            depth -= 1
            if depth >= 0:
                _place(problem, branch, branch.order[depth], -1)
    return ceiling, ceiling, best


@njit(cache=True, nogil=True)
def _bound(branch: Branch, depth: int, paid: float, twin: Indices, children: Floats) -> float:
    """A floor for this branch and each child. The open tasks get the owners that attain it.

    A task with more open links than its owner has open ties must miss the difference, and each
    missing link is shared by two tasks. What is left is a linear assignment.
    """
    free = np.zeros(len(twin) - depth, np.int64)
    found = 0
    for anyone in range(len(twin)):
        children[anyone] = np.inf
        if not branch.taken[anyone]:
            free[found] = anyone
            found += 1
    cost = np.zeros((len(branch.order) - depth, len(free)))
    for row, task in enumerate(branch.order[depth:]):
        for column, person in enumerate(free):
            excess = max(0, branch.open_links[task] - branch.open_ties[person])
            cost[row, column] = branch.price[task, person] + excess / 2
    reduced = cost.copy()
    for row, column in enumerate(assign(reduced)):
        paid += cost[row, column]
        branch.owner[branch.order[depth + row]] = free[column]
    for column, person in enumerate(free):
        if twin[person] < 0 or branch.taken[twin[person]]:
            children[person] = paid + reduced[0, column]
    return paid


@njit(cache=True, nogil=True)
def _place(problem: Problem, branch: Branch, task: int, sign: int) -> None:
    """Fix a task with its owner, or with ``sign`` -1 open it again."""
    person = branch.owner[task]
    branch.taken[person] += sign
    ties = problem.ties[person]
    for other in range(len(ties)):
        branch.open_ties[other] -= sign * ties[other]
    for linked in range(len(branch.owner)):
        if problem.links[task, linked]:
            branch.open_links[linked] -= sign
            for other in range(len(ties)):
                branch.price[linked, other] += sign * (1.0 - ties[other])


@njit(cache=True, nogil=True)
def _root(problem: Problem) -> Branch:
    """Everything open. Each task in the order has the most links to those before it."""
    tasks, people = problem.cost.shape
    order, links, ties = np.full(tasks, 0), np.full(tasks, 0), np.full(people, 0)
    for person in range(people):
        ties[person] = problem.ties[person].sum()
    urge = np.zeros(tasks)
    for task in range(tasks):
        urge[task] = links[task] = problem.links[task].sum()
    for position in range(tasks):
        task = order[position] = int(urge.argmax())
        urge[task] = -np.inf
        for other in range(tasks):
            urge[other] += tasks * problem.links[task, other]
    return Branch(order, np.full(tasks, 0), np.full(people, 0), problem.cost.copy(), links, ties)


@njit(cache=True, nogil=True)
def _twins(problem: Problem) -> Indices:
    """For each person the last earlier one with the same ties and costs, who is tried first."""
    tasks, people = problem.cost.shape
    twin = np.full(people, -1)
    for person in range(people):
        for earlier in range(person):
            task = other = 0
            while task < tasks and problem.cost[task, person] == problem.cost[task, earlier]:
                task += 1
            while other < people and (
                problem.ties[person, other] == problem.ties[earlier, other]
                or other in (person, earlier)
            ):
                other += 1
            if task == tasks and other == people:
                twin[person] = earlier
    return twin
