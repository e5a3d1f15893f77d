"""Undirected graphs as arrays: one alone for the aligner, many side by side for the scorers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.uint8]
Indices = NDArray[np.int64]
Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Graph:
    """A symmetric 0/1 matrix with an empty diagonal, and a label for each node."""

    adjacency: Matrix
    labels: Indices

    @classmethod
    def of(
        cls, size: int, edges: Iterable[Sequence[int]], labels: Sequence[int] | None = None
    ) -> Self:
        """Direction, repeated edges and loops are dropped."""
        adjacency = np.zeros((size, size), np.uint8)
        for one, other in edges:
            adjacency[one, other] = adjacency[other, one] = one != other
        return cls(adjacency, np.array([0] * size if labels is None else labels, np.int64))

    @classmethod
    def unlabelled(cls, adjacency: Matrix) -> Self:
        return cls(adjacency, np.zeros(len(adjacency), np.int64))

    def __len__(self) -> int:
        return len(self.labels)

    @cached_property
    def edge_count(self) -> int:
        return int(np.count_nonzero(self.adjacency)) // 2

    @property
    def edges(self) -> Indices:
        """Each edge once, the lower node first."""
        return np.argwhere(np.triu(self.adjacency))

    def induced(self, nodes: Indices) -> "Graph":
        """These nodes, in this order, with the edges among them."""
        return Graph(self.adjacency[np.ix_(nodes, nodes)], self.labels[nodes])


@dataclass(frozen=True, eq=False)
class GraphSet:
    """Graphs as one sparse matrix in compressed rows, their nodes numbered straight through."""

    bounds: Indices  # graph g has the nodes from bounds[g] up to bounds[g + 1]
    starts: Indices  # node v has the neighbours from starts[v] up to starts[v + 1]
    neighbours: Indices
    labels: Indices

    @classmethod
    def of(cls, graphs: Sequence[Graph]) -> Self:
        bounds = offsets([len(graph) for graph in graphs])
        degrees = [np.count_nonzero(graph.adjacency, axis=1) for graph in graphs]
        neighbours = [
            graph.adjacency.nonzero()[1] + first
            for graph, first in zip(graphs, bounds[:-1], strict=True)
        ]
        labels = np.concatenate([graph.labels for graph in graphs])
        return cls(bounds, offsets(np.concatenate(degrees)), np.concatenate(neighbours), labels)

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __getitem__(self, index: int) -> Graph:
        alone = self.part(index, index + 1)
        adjacency = np.zeros((len(alone.labels),) * 2, np.uint8)
        adjacency[owners(alone.starts), alone.neighbours] = 1
        return Graph(adjacency, alone.labels)

    @property
    def sizes(self) -> Indices:
        return np.diff(self.bounds)

    @property
    def edge_counts(self) -> Indices:
        return np.diff(self.starts[self.bounds]) // 2

    def part(self, first: int, stop: int) -> "GraphSet":
        """The graphs from ``first`` up to ``stop``."""
        bounds = self.bounds[first : stop + 1]
        starts = self.starts[bounds[0] : bounds[-1] + 1]
        neighbours = self.neighbours[starts[0] : starts[-1]] - bounds[0]
        labels = self.labels[bounds[0] : bounds[-1]]
        return GraphSet(bounds - bounds[0], starts - starts[0], neighbours, labels)


def offsets(lengths: Sequence[int] | Indices) -> Indices:
    """Where each run starts when runs of these lengths are laid end to end, then the total."""
    return np.concatenate(([0], np.cumsum(lengths, dtype=np.int64)))


def owners(bounds: Indices) -> Indices:
    """The reverse of :func:`offsets`: for each position, the run that it lies in."""
    return np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
