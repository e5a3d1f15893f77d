"""Word Mover's Distance (Kusner et al. 2015; the paper's Eq. 3), solved exactly by POT.

WMD(d, d′) = min Σᵢⱼ Tᵢⱼ ‖xᵢ − xⱼ‖   over T ≥ 0 with row sums d and column sums d′
"""

import os

import numpy as np

from graphdb.records.hits import Flow
from graphdb.text import transport
from graphdb.text.bags import Bags, Packed
from graphdb.text.transport import Floats, Indices

# Importing POT would otherwise import torch, for 1 s and 500 MB.
os.environ.setdefault("POT_BACKEND_DISABLE_PYTORCH", "1")
from ot.lp.emd_wrap import emd_c  # ot.emd2's solver, without checks that cost more than a solve

MAX_PIVOTS = 10_000_000  # a pair of full signatures takes a few thousand
OPTIMAL = 1  # the solver's status
DECIMALS = 9  # hides the last bit, in which d(a, b) and d(b, a) may differ


class Distances:
    """Distances from one bag to some others, which share the work on word costs."""

    def __init__(self, bags: Bags, bag: int, others: Indices) -> None:
        self._bags, self._bag, self._others = bags, bag, others
        self._costs = transport.word_costs(bags, bag, others)

    def lower_bounds(self) -> Floats:
        """For each of the others, a cheap value that its distance is not below."""
        bounds = transport.lower_bounds(self._bags, self._bag, self._others, *self._costs)
        return bounds - 10.0**-DECIMALS

    def by_promise(self) -> list[tuple[float, int]]:
        """Each of the others behind its lower bound, the lowest first."""
        return sorted(zip(self.lower_bounds().tolist(), self._others.tolist(), strict=True))

    def to(self, other: int) -> float:
        """The exact distance to one of the others."""
        supply, demand, costs = self.problem(other)
        if not len(supply):
            return 0.0
        mass = self._bags.totals.item(self._bag) * self._bags.totals.item(other)
        return round(float(_solve(supply, demand, costs)[1] / mass), DECIMALS)

    def problem(self, other: int) -> tuple[Floats, Floats, Floats]:
        """What the other has in excess, what it lacks, and the cost of moving between the two."""
        return transport.problem(self._bags, self._bag, other, *self._costs)


def flows(packed: Packed, source: int, target: int) -> list[Flow]:
    """The words that move between two bags, the largest share first. Shared words stay put."""
    bags = packed.bags
    supply, demand, costs = Distances(bags, target, np.array([source], np.int32)).problem(source)
    if not len(supply):
        return []
    _, arrivals, _, departures = transport.surplus(bags, target, source)
    sources = bags.words[bags.starts[source] + departures]
    targets = bags.words[bags.starts[target] + arrivals]
    plan = _solve(supply, demand, costs)[0] / (bags.totals[source] * bags.totals[target])
    names = packed.vocabulary
    moved = (
        Flow(names[sources[i]], names[targets[j]], plan.item(i, j), costs.item(i, j))
        for i, j in zip(*plan.nonzero(), strict=True)
    )
    return sorted(moved, key=lambda flow: (-flow.share, flow.cost))


def _solve(supply: Floats, demand: Floats, costs: Floats) -> tuple[Floats, float]:
    plan, cost, _, _, status = emd_c(supply, demand, costs, MAX_PIVOTS, 1)
    if status != OPTIMAL:
        raise ArithmeticError(f"POT ended with status {status} instead of the optimum.")
    return plan, cost
