"""Linear assignment with its dual values, which SciPy does not give and a bound needs."""

import numpy as np
from numba import njit

from matching.graphs import Floats, Indices


@njit(cache=True, nogil=True)
def assign(cost: Floats) -> Indices:
    """The cheapest column for each row, none twice, by shortest augmenting paths.

    ``cost`` is left reduced: each cell then says at least how much taking it adds to the optimum.
    """
    rows, columns = cost.shape
    row_dual, column_dual = np.zeros(rows), np.zeros(columns)
    column_of, row_of = np.full(rows, -1), np.full(columns, -1)
    reached_from, reach, settled = np.full(columns, -1), np.zeros(columns), np.full(columns, -1)
    for root in range(rows):
        row, length, end = root, 0.0, -1
        while row >= 0:
            nearest = np.inf
            for column in range(columns):
                if settled[column] == root:
                    continue
                through = length + cost[row, column] - row_dual[row] - column_dual[column]
                if row == root or through < reach[column]:
                    reach[column], reached_from[column] = through, row
                if reach[column] < nearest or (reach[column] == nearest and row_of[column] < 0):
                    nearest, end = reach[column], column
            settled[end], length, row = root, nearest, row_of[end]
        row_dual[root] += length
        for column in range(columns):
            if settled[column] == root and column != end:
                row_dual[row_of[column]] += length - reach[column]
                column_dual[column] -= length - reach[column]
        while end >= 0:
            row = row_of[end] = reached_from[end]
            column_of[row], end = end, column_of[row]
    _reduce(cost, row_dual, column_dual)
    return column_of


@njit(cache=True, nogil=True)
def _reduce(cost: Floats, row_dual: Floats, column_dual: Floats) -> None:
    for row in range(len(row_dual)):
        for column in range(len(column_dual)):
            cost[row, column] -= row_dual[row] + column_dual[column]
