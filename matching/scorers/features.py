"""What the default scorer knows of a node before any learning."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from matching.graphs import GraphSet, Indices, owners

DEGREE_STEPS = (1, 2, 3, 4, 5, 7, 10, 15)  # a flag for each: low degrees decide small alignments
WALK_STEPS = 4  # walks of this length, out and back, give the return chances for 2 to 8 steps
STRUCTURE_FEATURES = len(DEGREE_STEPS) + 3 + 2 * WALK_STEPS - 1


def structure_features(graphs: GraphSet) -> NDArray[np.float32]:
    """Degree, its graph's size, and random-walk returns, which see the cycles that a GCN cannot."""
    degree = np.diff(graphs.starts)
    size = graphs.sizes[owners(graphs.bounds)]
    returns = _returns(graphs.bounds, graphs.starts, graphs.neighbours)
    columns = (
        degree[:, None] >= DEGREE_STEPS,
        np.log1p(degree) / 2,
        degree / size,
        np.log(size) / 2,
        2 * np.sqrt(returns),
    )
    return np.column_stack(columns).astype(np.float32)


@njit(cache=True)
def _returns(bounds: Indices, starts: Indices, neighbours: Indices) -> NDArray[np.float64]:
    """The diagonal of P^k, for P = D^-1 A, from P^(a+b)[v,v] = Σ P^a[v,u] P^b[v,u] d(v) / d(u)."""
    returns = np.zeros((bounds[-1], 2 * WALK_STEPS - 1))
    for graph in range(len(bounds) - 1):
        first, size = bounds[graph], bounds[graph + 1] - bounds[graph]
        walks = np.zeros((WALK_STEPS + 1, size, size))  # [steps, where it is, where it began]
        for node in range(size):
            walks[0, node, node] = 1
        for step in range(WALK_STEPS):
            for node in range(size):
                around = neighbours[starts[first + node] : starts[first + node + 1]]
                for neighbour in around:
                    source, target = walks[step, node], walks[step + 1, neighbour - first]
                    for origin in range(size):
                        target[origin] += source[origin] * (1 / len(around))
        for node in range(size):
            inverse = 1 / max(1, starts[first + node + 1] - starts[first + node])
            for origin in range(size):
                ratio = inverse * (starts[first + origin + 1] - starts[first + origin])
                for length in range(2, 2 * WALK_STEPS + 1):
                    out, back = walks[length // 2, node], walks[(length + 1) // 2, node]
                    returns[first + origin, length - 2] += out[origin] * back[origin] * ratio
    return returns
