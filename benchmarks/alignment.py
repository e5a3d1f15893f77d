"""The aligner beside NetworkX and SciPy: ``python -m benchmarks.alignment --data DIR``."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click
import networkx as nx
import numpy as np
from joblib import Parallel, delayed
from scipy.optimize import quadratic_assignment

from matching.alignment.distance import edit_distance
from matching.graphs import Graph
from matching.training.sets import read_set
from ui.cli.output import print_table

MEAN_DEGREE = 4
CHANGED = 0.1  # of the edges are taken out, and as many are put in elsewhere
SCIPY_STARTS = 30
NETWORKX_PATIENCE = 20  # seconds for one pair. It often needs more, so the ratio is a floor


def timed(function: Callable[..., Any], *arguments: Any) -> tuple[Any, float]:
    """The result, and the processor time in seconds."""
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def warm_up() -> None:
    """Load the compiled code, which each process does once."""
    edit_distance(*planted_pair(40, 0)[:2])


def against_all(query: Graph, others: Sequence[Graph]) -> list[tuple[int, bool]]:
    distances = (edit_distance(query, other) for other in others)
    return [(distance.value, distance.proven) for distance in distances]


def beside_networkx(one: Graph, other: Graph) -> tuple[float, float]:
    """Our time and NetworkX's for one pair, on which NetworkX must do no better."""
    warm_up()
    theirs = [nx.from_numpy_array(graph.adjacency, edge_attr=None) for graph in (one, other)]
    for copy, graph in zip(theirs, (one, other), strict=True):
        nx.set_node_attributes(copy, dict(enumerate(graph.labels.tolist())), "label")
    match = dict.__eq__ if one.labels.any() or other.labels.any() else None
    expected, their_time = timed(
        lambda: nx.graph_edit_distance(*theirs, node_match=match, timeout=NETWORKX_PATIENCE)
    )
    found, our_time = timed(edit_distance, one, other)
    assert found.value <= expected
    return our_time, their_time


def planted_pair(size: int, seed: int) -> tuple[Graph, Graph, int]:
    """A random graph, a shuffled copy with some edges changed, and the cost of those changes."""
    rng = np.random.default_rng((size, seed))
    pairs = rng.permutation(np.transpose(np.triu_indices(size, 1)))
    edges = size * MEAN_DEGREE // 2
    changed = round(CHANGED * edges)
    copy = rng.permutation(size)[pairs[changed : edges + changed]]
    return Graph.of(size, pairs[:edges]), Graph.of(size, copy), 2 * changed


def scipy_distance(one: Graph, other: Graph, starts: int) -> float:
    """FAQ from the barycentre, then from random points."""
    rng = np.random.default_rng(0)
    matrices = one.adjacency.astype(float), other.adjacency.astype(float)
    common = max(
        quadratic_assignment(*matrices, options={"maximize": True, "P0": start, "rng": rng}).fun
        for start in ["barycenter"] + ["randomized"] * (starts - 1)
    )
    return one.edge_count + other.edge_count - common


def recovered(size: int, seed: int) -> list[float]:
    """For us, SciPy and SciPy restarted: whether the planted cost was reached, and the time."""
    warm_up()
    one, other, planted = planted_pair(size, seed)
    runs = [timed(lambda: edit_distance(one, other).value)]
    runs += [timed(scipy_distance, one, other, starts) for starts in (1, SCIPY_STARTS)]
    return [figure for cost, seconds in runs for figure in (cost <= planted, 1000 * seconds)]


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--networkx-pairs", default=16, show_default=True, help="Each takes seconds.")
@click.option("--planted-pairs", default=200, show_default=True)
def main(data: Path, networkx_pairs: int, planted_pairs: int) -> None:
    parallel, rng, rows = Parallel(-1, batch_size=1), np.random.default_rng(0), []
    for name in ("aids", "linux"):
        graphs = read_set(data / "graphs/ged" / name)
        known = len(graphs.training)
        truth = np.load(data / "graphs/ged" / name / "ged.npy")[known:, :known]
        answers = parallel(delayed(against_all)(query, graphs.training) for query in graphs.test)
        found, proven = np.moveaxis(np.array(answers), 2, 0)
        sample = rng.integers(truth.shape, size=(networkx_pairs, 2))
        times = parallel(
            delayed(beside_networkx)(graphs.test[query], graphs.training[other])
            for query, other in sample
        )
        ours, theirs = 1000 * np.mean(times, axis=0)
        counts = truth.size, (found == truth).sum(), (found < truth).sum(), proven.sum()
        rows.append((name, *counts, ours, round(theirs), round(theirs / ours)))
    print_table(("set", "pairs", "exact", "below", "proven", "ms", "NetworkX ms", "ratio"), rows)

    rows = []
    for size in (50, 100):
        runs = parallel(delayed(recovered)(size, seed) for seed in range(planted_pairs))
        rows.append((size, *np.mean(runs, axis=0)))
    print()
    print_table(("nodes", "ours", "ms", "SciPy", "ms", f"SciPy × {SCIPY_STARTS}", "ms"), rows)


if __name__ == "__main__":
    main()
