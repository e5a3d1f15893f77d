"""Graph edit distance at unit cost: insert, delete or relabel a node, insert or delete an edge."""

from dataclasses import dataclass

import numpy as np

from matching.alignment.problem import one_each
from matching.alignment.solve import THOROUGH, solve
from matching.graphs import Graph


@dataclass(frozen=True, slots=True)
class EditDistance:
    """The length of a real edit path, so never below the true distance."""

    value: int
    proven: bool


def edit_distance(one: Graph, other: Graph, starts: int = THOROUGH) -> EditDistance:
    """Map the smaller graph into the larger. Then::

    distance = (nodes and edges that the larger has more) + 2 · missing links + relabellings
    """
    small, large = sorted((one, other), key=lambda graph: (len(graph), graph.edge_count))
    surplus = len(large) - len(small) + large.edge_count - small.edge_count
    if not len(small):
        return EditDistance(surplus, True)
    relabelled = small.labels[:, None] != large.labels
    grain = 0.5 if np.count_nonzero(relabelled) else 1.0
    solution = solve(one_each(small.adjacency, large.adjacency, relabelled / 2), starts, grain)
    return EditDistance(surplus + round(2 * solution.cost), solution.proven)
