"""Values that a distance cannot be below. Each spares the solver the pairs that have no chance.

By duality, no transport undercuts Σ aᵢuᵢ + Σ bⱼvⱼ for prices with uᵢ + vⱼ ≤ cᵢⱼ. Any guess at v can
be made into such prices, so a poor guess gives a weak bound and never a wrong one.
"""

import numpy as np
from numba import njit

from graphdb.exponential import rough_exp
from graphdb.text.bags import Bags
from graphdb.text.transport import Costs, Floats, Indices, problem

# With these the tight bound takes a tenth of a solve's time, and leaves few needless solves.
SHARPNESS, SINKHORN_ROUNDS = 40.0, 12
WIDEST_EXPONENT = 30.0  # keeps float32 away from slow subnormal numbers
LEAST_SCALE, MOST_SCALE = np.float32(1e-7), np.float32(1e7)  # and away from infinity
FAR = 99.0  # above every cost and price


@njit(cache=True, nogil=True)
def rough(bags: Bags, bag: int, others: Indices, table: Costs, rows: Indices) -> Floats:
    """For each other bag, the bound from every word's nearest counterpart."""
    bounds = np.zeros(len(others))
    for k, other in enumerate(others):
        supply, demand, costs = problem(bags, bag, other, table, rows)
        if len(supply):
            value = _dual_value(supply, demand, costs, np.zeros(len(demand)))
            bounds[k] = value / (bags.totals[bag] * bags.totals[other])
    return bounds


@njit(cache=True, nogil=True)
def tight(bags: Bags, bag: int, other: int, table: Costs, rows: Indices) -> float:
    """The bound from the prices of a smoothed transport (Sinkhorn; Cuturi 2013)."""
    supply, demand, costs = problem(bags, bag, other, table, rows)
    if not len(supply):
        return 0.0
    value = _dual_value(supply, demand, costs, _smoothed_prices(supply, demand, costs))
    return float(value / (bags.totals[bag] * bags.totals[other]))


@njit(cache=True, nogil=True, fastmath=True)
def _dual_value(supply: Floats, demand: Floats, costs: Floats, guess: Floats) -> float:
    prices = np.full(len(demand), FAR)
    value = 0.0
    for i in range(len(supply)):
        price = FAR
        for j in range(len(demand)):
            price = min(price, costs[i, j] - guess[j])
        value += supply[i] * price
        for j in range(len(demand)):
            prices[j] = min(prices[j], costs[i, j] - price)
    guess[:] = prices  # a better one, for the caller to go on from
    return value + float((prices * demand).sum())


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _smoothed_prices(supply: Floats, demand: Floats, costs: Floats) -> Floats:
    prices, kernel = np.zeros(len(demand)), np.empty(costs.shape, np.float32)
    _dual_value(supply, demand, costs, prices)
    for i in range(len(supply)):
        price = FAR
        for j in range(len(demand)):
            price = min(price, costs[i, j] - prices[j])
        for j in range(len(demand)):
            excess = min(SHARPNESS * (costs[i, j] - prices[j] - price), WIDEST_EXPONENT)
            kernel[i, j] = rough_exp(np.float32(-excess))
    scales, arriving = np.ones(len(demand), np.float32), np.empty(len(demand), np.float32)
    for _ in range(SINKHORN_ROUNDS):
        arriving[:] = 0
        for i in range(len(supply)):
            leaving = np.float32(0)
            for j in range(len(demand)):
                leaving += kernel[i, j] * scales[j]
            scale = np.float32(supply[i]) / leaving
            for j in range(len(demand)):
                arriving[j] += scale * kernel[i, j]
        for j in range(len(demand)):
            scales[j] = min(max(np.float32(demand[j]) / arriving[j], LEAST_SCALE), MOST_SCALE)
    return prices + np.log(scales) / SHARPNESS
