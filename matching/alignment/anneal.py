"""Starting points for large graphs, by graduated assignment (Gold and Rangarajan 1996).

Every task is spread over all the people. Each round moves it towards those who are tied to where
its neighbours lean, more sharply each time. Like degrees break the deadlock of the first rounds.
"""

import numpy as np

from matching.alignment.hungarian import assign
from matching.alignment.problem import Problem
from matching.graphs import Indices

ROUNDS = 30
FIRST_SHARPNESS = (1.0, 3.5)  # drawn anew for each start: no one value suits every pair
LAST_SHARPNESS = 6.0
NOISE = 0.15  # enough to part symmetric nodes; 0.5 loses a third of the planted matches
BALANCING_PASSES = 3
WIDEST_EXPONENT = 25  # keeps float32 away from zero and from slow subnormal numbers


def annealed_start(problem: Problem, rng: np.random.Generator) -> Indices:
    """An owner for each task. People who must share get an equal number of seats."""
    tasks, people = problem.cost.shape
    seats = np.arange(people * -(-tasks // people)) % people
    links = problem.links.astype(np.float32)
    ties = (problem.ties[np.ix_(seats, seats)] | (seats[:, None] == seats)).astype(np.float32)
    np.fill_diagonal(ties, 0)
    cost = problem.cost[:, seats].astype(np.float32)
    shortfall = np.maximum(0, links.sum(axis=1)[:, None] - ties.sum(axis=1))
    noise = NOISE * rng.standard_normal(cost.shape, np.float32)

    share = np.full_like(cost, 1 / len(seats))
    toll = np.zeros(len(seats), np.float32)  # rises on a crowded seat; as a logarithm, it is safe
    schedule = np.geomspace(rng.uniform(*FIRST_SHARPNESS), LAST_SHARPNESS, ROUNDS).tolist()
    for done, sharpness in enumerate(schedule):
        gain = links @ share @ ties - cost - (1 - done / ROUNDS) * shortfall
        pull = sharpness * gain + noise - toll
        share = np.exp(np.maximum(pull - pull.max(axis=1, keepdims=True), -WIDEST_EXPONENT))
        # Where a seat may stay empty, its toll never falls below zero.
        most = np.exp(np.minimum(toll, WIDEST_EXPONENT)) if len(seats) > tasks else np.inf
        seat_scale = np.ones_like(toll)
        for _ in range(BALANCING_PASSES):
            task_scale = 1 / (share @ seat_scale)
            seat_scale = np.minimum(1 / (task_scale @ share), most)
        share *= task_scale[:, None] * seat_scale
        toll -= np.log(seat_scale)
    return seats[assign(-share.astype(np.float64))]
