"""Starting points for large graphs, by graduated assignment (Gold and Rangarajan 1996).

Every task is spread over all the people. Each round moves it towards those who are tied to where
its neighbours lean, more sharply each time. Like degrees break the deadlock of the first rounds.
"""

from collections.abc import Iterator

import numpy as np
from numba import njit
from numpy.typing import NDArray

from graphdb.exponential import rough_exp
from matching.alignment.hungarian import assign
from matching.alignment.problem import Problem
from matching.graphs import Indices

ROUNDS = 30
FIRST_SHARPNESS = (1.0, 3.5)  # drawn anew for each start: no one value suits every pair
LAST_SHARPNESS = 6.0
NOISE = 0.15  # enough to part symmetric nodes; 0.5 loses a third of the planted matches
BALANCING_PASSES = 3
WIDEST_EXPONENT = 25  # keeps float32 away from zero and from slow subnormal numbers

Singles = NDArray[np.float32]


def annealed_starts(problem: Problem, count: int) -> Iterator[Indices]:
    """Assignments, made as they are asked for. People who must share get equally many seats."""
    tasks, people = problem.cost.shape
    seats = np.arange(people * -(-tasks // people)) % people
    ties = problem.ties
    if len(seats) > people:
        ties = ties[np.ix_(seats, seats)] | (seats[:, None] == seats)
        np.fill_diagonal(ties, 0)
    links, ties32, cost = (
        np.ascontiguousarray(each, np.float32)
        for each in (problem.links, ties, problem.cost[:, seats])
    )
    shortfall = np.maximum(0, links.sum(axis=1)[:, None] - ties32.sum(axis=1))
    rng = np.random.default_rng(0)
    for _ in range(count):
        noise = NOISE * rng.standard_normal(cost.shape, np.float32)
        share = _anneal(links, ties32, cost, shortfall, noise, rng.uniform(*FIRST_SHARPNESS))
        yield seats[assign(-share.astype(np.float64))]


@njit(cache=True, nogil=True, fastmath=True)
def _anneal(
    links: Singles, ties: Singles, cost: Singles, shortfall: Singles, noise: Singles, first: float
) -> Singles:
    """[task, seat]: how much of the task ends up on the seat."""
    tasks, seats = cost.shape
    share = np.full((tasks, seats), 1 / seats, np.float32)
    toll = np.zeros(seats, np.float32)  # rises on a crowded seat; a logarithm
    for done in range(ROUNDS):
        sharpness = np.float32(first * (LAST_SHARPNESS / first) ** (done / (ROUNDS - 1)))
        fading = np.float32(1 - done / ROUNDS)
        pull = links @ share @ ties
        for task in range(tasks):
            most = np.float32(-1e30)
            for seat in range(seats):
                gain = pull[task, seat] - cost[task, seat] - fading * shortfall[task, seat]
                pull[task, seat] = sharpness * gain + noise[task, seat] - toll[seat]
                most = max(most, pull[task, seat])
            for seat in range(seats):
                share[task, seat] = rough_exp(
                    max(pull[task, seat] - most, np.float32(-WIDEST_EXPONENT))
                )
        _balance(share, toll)
    return share


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _balance(share: Singles, toll: Singles) -> None:
    """Scale towards a whole task in each row, and no more than one on each seat (Sinkhorn)."""
    tasks, seats = share.shape
    one, seat_scale = np.float32(1), np.ones(seats, np.float32)
    for _ in range(BALANCING_PASSES):
        task_scale = share @ seat_scale
        for task in range(tasks):
            task_scale[task] = one / task_scale[task]
        seat_scale = task_scale @ share
        for seat in range(seats):
            scale = one / seat_scale[seat]
            if seats > tasks:  # a seat may stay empty, so its toll never falls below zero
                scale = min(scale, rough_exp(min(toll[seat], np.float32(WIDEST_EXPONENT))))
            seat_scale[seat] = scale
    for task in range(tasks):
        for seat in range(seats):
            share[task, seat] *= task_scale[task] * seat_scale[seat]
    for seat in range(seats):
        toll[seat] -= np.log(seat_scale[seat])
