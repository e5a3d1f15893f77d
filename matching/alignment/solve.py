"""The aligner: try to prove the answer, search where that fails, and try to prove it again."""

from dataclasses import dataclass

import numpy as np

from matching.alignment.anneal import annealed_starts
from matching.alignment.branch import search
from matching.alignment.problem import ROUNDING, Problem
from matching.alignment.tabu import improve
from matching.graphs import Floats, Indices

QUICK = 1  # starts: enough to order a shortlist, or to label a training pair
THOROUGH = 20  # starts: for an answer that people will read

FIRST_PROOF_WORK = 20_000  # matrix cells, about 0.4 ms: it settles most pairs of up to ten nodes
LAST_PROOF_WORK = 600_000
STEPS_PER_TASK = 4
FEWEST_STEPS = 200  # on a small pair they cost less than the start itself
MOST_MOVES_PRICED = 20_000_000  # in one start, so that a huge pair still takes well under a second


@dataclass(frozen=True, eq=False)
class Solution:
    """An owner for each task. ``proven`` says that no assignment costs less."""

    cost: float
    owner: Indices
    proven: bool


def solve(problem: Problem, starts: int = THOROUGH, grain: float = 0.0) -> Solution:
    """The best assignment found, the same on every run.

    If every cost is a multiple of ``grain``, a bound can be rounded up, and proofs come sooner.
    """
    grain = max(grain, 10 * ROUNDING)
    tasks, people = problem.cost.shape
    if problem.shared:
        floor, cost, owner = _sharing_floor(problem), np.inf, np.zeros(tasks, np.int64)
    else:
        floor, cost, owner = search(problem, np.inf, grain, FIRST_PROOF_WORK)
    steps = max(FEWEST_STEPS, STEPS_PER_TASK * tasks)
    steps = min(steps, MOST_MOVES_PRICED // (tasks * (tasks + people)))
    beginnings = annealed_starts(problem, starts)
    for seed in range(starts):
        if cost <= floor + grain / 2:
            break
        found, assignment = improve(problem, next(beginnings), floor, steps, seed)
        if found < cost - ROUNDING:
            cost, owner = found, assignment
    if cost > floor + grain / 2 and not problem.shared and starts > QUICK:
        floor, found, assignment = search(problem, cost, grain, LAST_PROOF_WORK)
        if found < cost:
            cost, owner = found, assignment
    return Solution(cost, owner, cost <= floor + grain / 2)


def _sharing_floor(problem: Problem) -> float:
    """The cost if no link were missing, each task had its best owner, and all were the lightest."""
    tasks = len(problem.effort)
    # What each person's first, second, third task would add.
    added: Floats = np.outer(problem.crowding * problem.effort.min() ** 2, np.arange(tasks))
    added[:, 0] -= problem.idle
    cheapest = np.sort(added, axis=None)[:tasks]
    return float(problem.cost.min(axis=1).sum() + problem.idle.sum() + cheapest.sum())
