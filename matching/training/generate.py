"""Random graphs shaped like projects and like teams, and edited copies of any graph."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from matching.graphs import Floats, Graph, Indices, Matrix

SMALLEST = 3
DENSE_SHARE = 0.3  # projects are sparse, but in many teams almost everybody knows everybody
CONNECTED_SHARE = 0.75
EDITS = {"relabel": 0.35, "move": 0.5, "add": 0.05, "prune": 0.1}  # and how often each is tried


def _phases(size: int, rng: Generator) -> Floats:
    """Tasks depend on those shortly before them."""
    order = np.arange(size)
    return np.asarray(-np.abs(order[:, None] - order) / rng.uniform(0.5, 1 + size / 6))


def _modules(size: int, rng: Generator) -> Floats:
    """Groups that are tight within."""
    module = rng.integers(rng.integers(2, 3 + size // 6), size=size)
    return np.asarray((module[:, None] == module) * rng.uniform(1.5, 6))


def _places(size: int, rng: Generator) -> Floats:
    """Neighbours on a map, who form many triangles."""
    place = rng.random(size) + 1j * rng.random(size)
    return np.asarray(-np.abs(place[:, None] - place) * rng.uniform(5, 30))


def _chance(size: int, rng: Generator) -> Floats:
    return np.zeros((size, size))


# Each gives the log-odds of an edge between every two nodes.
SHAPES: tuple[Callable[[int, Generator], Floats], ...] = (_phases, _modules, _places, _chance)


def random_graph(size: int, rng: Generator) -> Graph:
    """Any shape, with or without hubs, from a forest to a clique. Most are connected."""
    reach = rng.normal(size=size) * rng.uniform(0, 2.5) * rng.integers(2)
    odds = SHAPES[rng.integers(len(SHAPES))](size, rng) + reach[:, None] + reach
    odds += rng.gumbel(size=(size, size))
    later, earlier = np.tril_indices(size, -1)
    if rng.random() < DENSE_SHARE:
        edges = round(len(later) * rng.uniform(0.15, 1))
    else:
        edges = round(size / 2 * np.exp(rng.uniform(np.log(1.3), np.log(2 + size / 3))))
    if rng.random() < CONNECTED_SHARE:  # a spanning tree first: each node joins its likeliest elder
        elder = np.where(np.tri(size, k=-1, dtype=bool), odds, -np.inf).argmax(axis=1)
        odds[np.arange(size), elder] = np.inf
        edges = max(edges, size - 1)
    chosen = np.argsort(-odds[later, earlier])[:edges]
    adjacency = np.zeros((size, size), np.uint8)
    adjacency[later[chosen], earlier[chosen]] = 1
    return Graph.unlabelled(adjacency | adjacency.T)


def random_graphs(count: int, largest: int, rng: Generator) -> list[Graph]:
    """Graphs of roughly one size, a quarter of them near copies of others."""
    # Squaring favours small sizes: they are the usual ones, and the cheapest to label.
    typical = 5 * (largest / 5) ** (rng.random() ** 2)
    sizes = typical * rng.lognormal(sigma=rng.choice((0.1, 0.3, 0.7)), size=count - count // 4)
    graphs = [random_graph(size, rng) for size in sizes.round().clip(SMALLEST, largest).astype(int)]
    for original in graphs[: count // 4]:
        edits = rng.integers(2 + original.edge_count // 3)
        graphs.append(edited(original, int(edits), original.labels, rng))
    return graphs


def edited(graph: Graph, edits: int, labels: Indices, rng: Generator) -> Graph:
    """A copy after random edits that keep its character: no part of it comes loose.

    A new label is drawn from ``labels``.
    """
    adjacency, kinds = graph.adjacency.copy(), graph.labels.copy()
    for edit in rng.choice(list(EDITS), edits, p=list(EDITS.values())):
        node, other = rng.integers(len(kinds), size=2)
        around = np.flatnonzero(adjacency[node])
        if edit == "relabel":
            kinds[node] = labels[rng.integers(len(labels))]
        elif edit == "add":
            adjacency[node, other] = adjacency[other, node] = node != other
        elif edit == "prune" and len(around) <= 1 and len(kinds) > SMALLEST:
            adjacency = np.delete(np.delete(adjacency, node, axis=0), node, axis=1)
            kinds = np.delete(kinds, node)
        elif edit == "move" and len(around):
            old = around[rng.integers(len(around))]
            adjacency[node, old] = adjacency[old, node] = 0
            # A new edge from the old end to a node outside its part joins what the cut parted.
            outside = np.flatnonzero(~_reached(adjacency, old))
            end = outside[other % len(outside)] if len(outside) else other
            adjacency[old, end] = adjacency[end, old] = old != end
    return Graph(adjacency, kinds)


def _reached(adjacency: Matrix, start: int) -> NDArray[np.bool_]:
    reached: NDArray[np.bool_] = np.arange(len(adjacency)) == start
    while (new := adjacency[reached].any(axis=0) & ~reached).any():
        reached |= new
    return reached
