"""The three scorers, with the weights that they ship with."""

import subprocess
import sys

import numpy as np
import pytest
import torch
from safetensors import safe_open
from scipy.stats import spearmanr

from graphdb.errors import InputError
from matching.alignment.distance import edit_distance
from matching.alignment.solve import QUICK
from matching.graphs import Graph, GraphSet
from matching.scorers import predict
from matching.scorers.catalogue import DEFAULT_SCORER, SCORERS, shipped_weights
from matching.scorers.features import structure_features
from matching.scorers.files import load_scorer
from matching.scoring import score_teams
from matching.training.generate import random_graph


def graphs_of(sizes, seed=0):
    rng = np.random.default_rng(seed)
    return [random_graph(size, rng) for size in sizes]


@pytest.fixture(scope="module")
def default():
    return load_scorer(shipped_weights(DEFAULT_SCORER))


@pytest.mark.parametrize("name", SCORERS)
def test_a_score_depends_on_neither_the_numbering_nor_the_other_teams(name, monkeypatch):
    scorer = load_scorer(shipped_weights(name))
    project, *teams = [*graphs_of([8, 5, 9, 12]), Graph.of(1, []), Graph.of(4, [])]
    together = score_teams(scorer, project, GraphSet.of(teams))["score"]
    monkeypatch.setattr(predict, "NODES_AT_ONCE", 4)
    backwards = [graph.induced(np.arange(len(graph))[::-1]) for graph in teams[::-1]]
    apart = score_teams(scorer, project, GraphSet.of(backwards))["score"][::-1]
    assert together == pytest.approx(apart, abs=1e-3)
    assert together.min() >= 0 and together.max() <= 1 and np.ptp(together) > 0.01


@pytest.mark.parametrize("name", SCORERS)
def test_the_shipped_weights_are_small_and_come_from_generated_graphs(name):
    with safe_open(shipped_weights(name), "pt") as file:
        assert file.metadata()["provenance"].startswith("generated graphs")
    assert shipped_weights(name).stat().st_size < 500_000


@pytest.mark.parametrize("size", [5, 20, 95])
def test_the_default_follows_the_edit_distance_at_any_size(default, size):
    project, *teams = graphs_of([size] + [size + step % 5 - 2 for step in range(25)], seed=size)
    predicted = score_teams(default, project, GraphSet.of(teams))["distance"]
    truth = np.array([edit_distance(project, team, QUICK).value for team in teams])
    assert spearmanr(predicted, truth).statistic > 0.9
    assert np.abs(predicted - truth).sum() < 0.1 * truth.sum()


def test_the_distance_is_symmetric_and_the_missing_links_are_not(default):
    star = Graph.of(8, [(0, leaf) for leaf in range(1, 8)])
    ring = Graph.of(8, [(node, (node + step) % 8) for node in range(8) for step in (1, 2, 3, 4)])
    forth = score_teams(default, star, GraphSet.of([ring]))
    back = score_teams(default, ring, GraphSet.of([star]))
    assert forth["distance"] == pytest.approx(back["distance"])
    assert (forth["missing"][0], back["missing"][0]) == pytest.approx((0, 21), abs=1.5)


def test_return_chances_are_the_diagonals_of_the_walk_matrix():
    graphs = [*graphs_of([6, 11]), Graph.of(3, [(0, 1)])]
    walks = [g.adjacency / np.maximum(1, g.adjacency.sum(1, keepdims=True)) for g in graphs]
    expected = [
        np.concatenate([np.linalg.matrix_power(walk, steps).diagonal() for walk in walks])
        for steps in range(2, 9)
    ]
    found = structure_features(GraphSet.of(graphs))[:, -7:]
    assert pytest.approx(np.array(expected), abs=1e-6) == (found.T / 2) ** 2


def test_attention_is_the_papers_equations_3_to_5():
    scorer, nodes = load_scorer(shipped_weights("gcn-attn")), torch.linspace(-1, 1, 80).view(5, 16)
    context = torch.tanh(scorer.context.weight @ nodes.mean(0))
    expected = sum(torch.sigmoid(node @ context) * node for node in nodes)
    assert torch.allclose(scorer.pool(nodes, torch.zeros(5).long())[0], expected, atol=1e-5)


def test_a_file_without_weights_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("not weights")
    with pytest.raises(InputError, match="does not hold a scorer's weights"):
        load_scorer(tmp_path / "notes.txt")


def test_the_commands_import_no_numerical_library_until_they_run():
    script = (
        "import sys, ui.cli.commands.recommend, ui.cli.commands.train;"
        "print({'torch', 'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
