"""Tabu search: take the best move even if it is uphill, and forbid undoing it for a while."""

from typing import NamedTuple

import numpy as np
from numba import njit

from matching.alignment.problem import ROUNDING, Problem, total_cost
from matching.graphs import Floats, Indices

NOBODY = -1
NO_MOVE = 1e300  # dearer than any move, and cheaper than an impossible one


class Desk(NamedTuple):
    """An assignment, with the running sums that price any move in constant time."""

    owner: Indices
    price: Floats  # [task, person]: its cost and missing links there, the others staying put
    load: Floats
    held: Indices  # how many tasks each person has


@njit(cache=True, nogil=True)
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
    changes = np.empty((tasks, people + tasks))
    cost = least = total_cost(problem, owner)
    best = owner.copy()
    for step in range(steps):
        if least <= floor + ROUNDING:
            break
        _price_moves(problem, desk, changes)
        record = least - cost
        change, task, person, partner = _best_move(desk.owner, changes, barred_until, step, record)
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


@njit(cache=True, nogil=True)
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


@njit(cache=True, nogil=True)
def _price_moves(problem: Problem, desk: Desk, changes: Floats) -> None:
    """[task, option]: the change from handing it to each person, then from each trade of places.

    The loops have no branch and no signed index, so that they compile to vector instructions.
    """
    links, ties, _, shared, effort, crowding, idle = problem
    owner, price, load, held = desk
    tasks, people = price.shape
    now, rest = np.empty(tasks), np.empty(tasks)
    for task in range(tasks):
        old = np.uint64(owner[task])
        paid = now[task] = price[task, old]
        own, others = effort[task], crowding[old] * (load[old] - effort[task])
        rest[task] = others
        leaving = paid + shared * (own * others - idle[old] * (held[old] == 1))
        for person in range(people):
            joining = own * crowding[person] * load[person] - idle[person] * (held[person] == 0)
            change = price[task, person] + shared * joining - leaving
            changes[task, person] = change if shared | (held[person] == 0) else np.inf
        changes[task, old] = np.inf
        for partner in range(task):
            new = np.uint64(owner[partner])
            change = price[task, new] - paid + price[partner, old] - now[partner]
            change += 2.0 * (links[task, partner] > ties[old, new])
            change += shared * (effort[partner] - own) * (others - rest[partner])
            changes[task, np.uint64(people + partner)] = change if new != old else np.inf


@njit(cache=True, nogil=True)
def _best_move(
    owner: Indices, changes: Floats, barred_until: Indices, step: int, record: float
) -> tuple[float, int, int, int]:
    """The change in cost, the task, its new owner, and the task that it trades places with.

    A barred move is allowed if it changes the cost by less than ``record``.
    """
    tasks, people = barred_until.shape
    move, equals = (NO_MOVE, NOBODY, NOBODY, NOBODY), 0
    for task in range(tasks):
        rivals = 0
        for option in range(people + task):
            rivals += changes[task, option] <= move[0] + ROUNDING
        for option in range(people + task if rivals else 0):
            change = changes[task, option]
            if change > move[0] + ROUNDING:
                continue
            partner = option - people if option >= people else NOBODY
            new = option if partner == NOBODY else owner[partner]
            barred = barred_until[task, new] > step and (
                partner == NOBODY or barred_until[partner, owner[task]] > step
            )
            if barred and change > record - ROUNDING:
                continue
            equals = equals + 1 if change > move[0] - ROUNDING else 1
            if equals == 1 or np.random.random() * equals < 1:
                move = (change, task, new, partner)
    return move
