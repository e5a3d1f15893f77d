"""Starting points for large graphs, by graduated assignment (Gold and Rangarajan 1996).

Every task is spread over all the people. Each round moves it towards those who are tied to where
its neighbours lean, more sharply each time. Like degrees break the deadlock of the first rounds.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from matching.alignment.hungarian import assign
from matching.alignment.problem import Problem
from matching.graphs import Indices

ROUNDS = 30
FIRST_SHARPNESS = (1.0, 3.5)  # drawn anew for each start: no one value suits every pair
LAST_SHARPNESS = 6.0
NOISE = 0.15  # enough to part symmetric nodes; 0.5 loses a third of the planted matches
BALANCING_PASSES = 3
WIDEST_EXPONENT = 25  # keeps float32 away from zero and from slow subnormal numbers
CELLS_AT_ONCE = 40_000  # small problems anneal side by side, to spread the cost of each NumPy call

Singles = NDArray[np.float32]


def annealed_starts(problem: Problem, count: int) -> Iterator[Indices]:
    """Assignments, made as they are asked for. People who must share get equally many seats."""
    tasks, people = problem.cost.shape
    seats = np.arange(people * -(-tasks // people)) % people
    ties = problem.ties
    if len(seats) > people:
        ties = ties[np.ix_(seats, seats)] | (seats[:, None] == seats)
        np.fill_diagonal(ties, 0)
    matrices = [each.astype(np.float32) for each in (problem.links, ties, problem.cost[:, seats])]
    rng, together = np.random.default_rng(0), 1  # the first alone: it is often enough
    while count > 0:
        for share in _anneal(matrices[0], matrices[1], matrices[2], min(count, together), rng):
            yield seats[assign(-share.astype(np.float64))]
        count, together = count - together, max(1, CELLS_AT_ONCE // (tasks * len(seats)))


def _anneal(
    links: Singles, ties: Singles, cost: Singles, runs: int, rng: np.random.Generator
) -> Singles:
    """[run, task, seat]: how much of the task ends up on the seat."""
    tasks, seats = cost.shape
    shortfall = np.maximum(0, links.sum(axis=1)[:, None] - ties.sum(axis=1))
    noise = NOISE * rng.standard_normal((runs, tasks, seats), np.float32)
    first = rng.uniform(*FIRST_SHARPNESS, (runs, 1, 1))
    share = np.full_like(noise, 1 / seats)
    toll = np.zeros((runs, 1, seats), np.float32)  # rises on a crowded seat; a logarithm
    for done, sharpness in enumerate(np.geomspace(first, LAST_SHARPNESS, ROUNDS, dtype="f")):
        gain = links @ share @ ties - (cost + (1 - done / ROUNDS) * shortfall)
        pull = sharpness * gain + noise - toll
        share = np.exp(np.maximum(pull - pull.max(axis=2, keepdims=True), -WIDEST_EXPONENT))
        # Where a seat may stay empty, its toll never falls below zero.
        most = np.exp(np.minimum(toll, WIDEST_EXPONENT)) if seats > tasks else np.inf
        seat_scale = np.ones_like(toll)
        for _ in range(BALANCING_PASSES):
            task_scale = 1 / (share @ seat_scale.mT)
            seat_scale = np.minimum(1 / (task_scale.mT @ share), most)
        share *= task_scale * seat_scale
        toll -= np.log(seat_scale)
    return share
