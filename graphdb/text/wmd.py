"""Word Mover's Distance (Kusner et al. 2015; the paper's Eq. 3), solved exactly by POT.

WMD(d, d′) = min Σᵢⱼ Tᵢⱼ ‖xᵢ − xⱼ‖   over T ≥ 0 with row sums d and column sums d′
"""

import heapq
import os
from collections.abc import Iterator

import numpy as np

from graphdb.imports import import_alone
from graphdb.records.hits import Flow
from graphdb.text import bounds, transport
from graphdb.text.bags import Bags, Packed
from graphdb.text.transport import Floats, Indices

# All of POT would bring torch, scikit-learn and most of SciPy, for 2 s and 600 MB.
os.environ.setdefault("POT_BACKEND_DISABLE_PYTORCH", "1")
# The solver of ot.emd2, less the checks that outlast a solve.
emd_c = import_alone("ot.lp.emd_wrap", unneeded=["ot.utils"]).emd_c

MAX_PIVOTS = 10_000_000  # a pair of full signatures takes a few thousand
OPTIMAL = 1  # the solver's status
DECIMALS = 9  # hides the last bit, in which d(a, b) and d(b, a) may differ


class Distances:
    """Distances from one bag to some others, which share the work on word costs."""

    def __init__(self, bags: Bags, bag: int, others: Indices) -> None:
        self._bags, self._bag, self._others = bags, bag, others
        self._costs = transport.word_costs(bags, bag, others)

    def by_promise(self) -> Iterator[tuple[float, int]]:
        """Each of the others behind a value that its distance is not below, the lowest first.

        A rough bound is tightened only when it comes up, so stop as soon as the bound allows.
        """
        rough = zip(self._rough_bounds().tolist(), self._others.tolist(), strict=True)
        waiting = sorted((bound, False, other) for bound, other in rough)
        while waiting:
            bound, is_tight, other = heapq.heappop(waiting)
            if is_tight:
                yield bound, other
            else:
                heapq.heappush(waiting, (max(bound, self._tight_bound(other)), True, other))

    def within(self, limits: Floats) -> Iterator[tuple[int, float]]:
        """Those of the others that are no farther than a limit for each, with their distances."""
        possible = self._rough_bounds() <= limits
        for other, limit in zip(self._others[possible].tolist(), limits[possible], strict=True):
            if self._tight_bound(other) <= limit and (distance := self.to(other)) <= limit:
                yield other, distance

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

    def _rough_bounds(self) -> Floats:
        return bounds.rough(self._bags, self._bag, self._others, *self._costs) - 10.0**-DECIMALS

    def _tight_bound(self, other: int) -> float:
        return bounds.tight(self._bags, self._bag, other, *self._costs) - 10.0**-DECIMALS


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
