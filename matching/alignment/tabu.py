"""Tabu search: take the best move even if it is uphill, and forbid undoing it for a while."""

from typing import NamedTuple

import numpy as np
from numba import njit

from matching.alignment.problem import ROUNDING, Problem, total_cost
from matching.graphs import Floats, Indices

NOBODY = -1


class Desk(NamedTuple):
    """An assignment, with the running sums that price any move in constant time."""

    owner: Indices
    price: Floats  # [task, person]: its cost and missing links there, the others staying put
    load: Floats
    held: Indices  # how many tasks each person has


@njit(cache=True)
def improve(
    problem: Problem, owner: Indices, floor: float, steps: int, seed: int
) -> tuple[float, Indices]:
    """The best assignment within ``steps`` moves of ``owner``. It stops early at ``floor``."""
    np.random.seed(seed)  # Numba's own generator, not the caller's
    tasks, people = problem.cost.shape
    desk = Desk(owner.copy(), problem.cost.copy(), np.zeros(people), np.zeros(people, np.int64))
    for task in range(tasks):
        _book(problem, desk, task, 1)
    barred_until = np.zeros((tasks, people), np.int64)
    cost = least = total_cost(problem, owner)
    best = owner.copy()
    for step in range(steps):
        if least <= floor + ROUNDING:
            break
        change, task, person, partner = _best_move(problem, desk, barred_until, step, least - cost)
        if task == NOBODY:
            continue
        for mover, target in ((partner, desk.owner[task]), (task, person)):
            if mover != NOBODY:
                # A random term keeps the search from going round in a cycle.
                barred_until[mover, desk.owner[mover]] = step + 3 + np.random.random() * 2 * tasks
                _book(problem, desk, mover, -1)
                desk.owner[mover] = target
                _book(problem, desk, mover, 1)
        cost += change
        if cost < least - ROUNDING:
            least, best = cost, desk.owner.copy()
    return least, best


@njit(cache=True)
def _book(problem: Problem, desk: Desk, task: int, sign: int) -> None:
    """Add a task to its owner's sums, or with ``sign`` -1 take it out."""
    person = desk.owner[task]
    desk.load[person] += sign * problem.effort[task]
    desk.held[person] += sign
    ties = problem.ties[person]
    for linked in range(len(desk.owner)):
        if problem.links[task, linked]:
            price = desk.price[linked]
            for other in range(len(ties)):
                price[other] += sign * (1.0 - ties[other])
            price[person] -= sign


@njit(cache=True)
def _best_move(
    problem: Problem, desk: Desk, barred_until: Indices, step: int, record: float
) -> tuple[float, int, int, int]:
    """The change in cost, the task, its new owner, and the task that it trades places with.

    A barred move is allowed if it changes the cost by less than ``record``.
    """
    links, ties, _, shared, effort, crowding, idle = problem
    owner, price, load, held = desk
    tasks, people = price.shape
    move = (np.inf, NOBODY, NOBODY, NOBODY)
    equals = 0
    for task in range(tasks):
        old = owner[task]
        rest = crowding[old] * (load[old] - effort[task])
        # The options: to each person in turn, then a trade with each earlier task.
        for option in range(0 if shared or people > tasks else people, people + task):
            partner = option - people if option >= people else NOBODY
            new = option if partner == NOBODY else owner[partner]
            if new == old or (partner == NOBODY and held[new] and not shared):
                continue
            change = price[task, new] - price[task, old]
            if partner != NOBODY:
                change += price[partner, old] - price[partner, new]
                change += 2.0 * (links[task, partner] > ties[old, new])
                if shared:
                    theirs = crowding[new] * (load[new] - effort[partner])
                    change += (effort[partner] - effort[task]) * (rest - theirs)
            elif shared:
                change += effort[task] * (crowding[new] * load[new] - rest)
                change += idle[old] * (held[old] == 1) - idle[new] * (held[new] == 0)
            if change > move[0] + ROUNDING:
                continue
            barred = barred_until[task, new] > step and (
                partner == NOBODY or barred_until[partner, old] > step
            )
            if barred and change > record - ROUNDING:
                continue
            equals = equals + 1 if change > move[0] - ROUNDING else 1
            if equals == 1 or np.random.random() * equals < 1:
                move = (change, task, new, partner)
    return move
