"""Edit distance, against NetworkX, the published values and planted answers."""

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment

from benchmarks.alignment import planted_pair
from matching.alignment.distance import EditDistance, edit_distance
from matching.alignment.hungarian import assign
from matching.alignment.solve import QUICK
from matching.graphs import Graph
from matching.training.generate import random_graph
from matching.training.sets import read_set

seeds = st.integers(0, 2**32)


def labelled(graph):
    copy = nx.from_numpy_array(graph.adjacency, edge_attr=None)
    nx.set_node_attributes(copy, dict(enumerate(graph.labels)), "label")
    return copy


@given(seeds, st.integers(1, 5), st.integers(1, 6), st.integers(1, 3))
def test_it_agrees_with_networkx_in_both_directions(seed, first, second, kinds):
    rng = np.random.default_rng(seed)
    one, other = (
        Graph.of(size, rng.integers(size, size=(7, 2)), rng.integers(kinds, size=size))
        for size in (first, second)
    )
    truth = nx.graph_edit_distance(labelled(one), labelled(other), node_match=dict.__eq__)
    assert edit_distance(one, other) == edit_distance(other, one) == EditDistance(truth, True)


def test_an_empty_graph_is_as_far_as_the_other_is_large():
    assert edit_distance(Graph.of(0, []), Graph.of(3, [(0, 1)])) == EditDistance(4, True)


@pytest.mark.parametrize("name", ["aids", "linux"])
def test_it_gives_the_published_values(shared, name):
    folder = shared / "graphs/ged" / name
    graphs, truth = read_set(folder).training, np.load(folder / "ged.npy")
    pairs = np.random.default_rng(0).integers(len(graphs), size=(1500, 2))
    found = [edit_distance(graphs[one], graphs[other]).value for one, other in pairs]
    assert found == truth[*pairs.T].tolist()


@pytest.mark.parametrize("size", [50, 100])
def test_it_recovers_planted_matches(size):
    pairs = [planted_pair(size, seed) for seed in range(5000, 5008)]
    assert sum(edit_distance(one, other).value <= cost for one, other, cost in pairs) >= 7


def test_a_hard_pair_is_not_called_proven():
    assert not edit_distance(planted_pair(40, 1)[0], planted_pair(40, 2)[0]).proven


@pytest.mark.filterwarnings("error")
def test_a_dense_graph_against_a_sparse_one_overflows_nothing():
    rng = np.random.default_rng(0)
    for size in rng.integers(30, 90, 40):
        one, other = random_graph(size, rng), random_graph(size + rng.integers(2), rng)
        assert edit_distance(one, other, QUICK).value >= abs(one.edge_count - other.edge_count)


@given(seeds, st.integers(1, 7), st.integers(0, 4))
def test_linear_assignment_is_optimal_and_its_reduced_costs_are_floors(seed, rows, spare):
    cost = np.random.default_rng(seed).integers(-3, 4, (rows, rows + spare)) / 2
    reduced = cost.copy()
    columns, least = assign(reduced), cost[linear_sum_assignment(cost)].sum()
    assert len(set(columns)) == rows
    assert cost[range(rows), columns].sum() == least
    for column in range(rows + spare):
        rest = np.delete(cost[1:], column, axis=1)
        forced = cost[0, column] + rest[linear_sum_assignment(rest)].sum()
        assert least <= least + reduced[0, column] <= forced
