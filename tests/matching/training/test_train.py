"""``normgraph train``, on each kind of source."""

import json
import subprocess

import numpy as np
import pytest
from safetensors.numpy import load_file

from benchmarks.program import NORMGRAPH
from matching.graphs import Graph
from matching.recommend import recommend
from matching.scorers.catalogue import SCORERS
from matching.training.batches import label_examples
from matching.training.recipe import Recipe

SMALL = ["--batches", 4, "--batch-size", 24, "--partners", 3, "--largest", 7, "--workers", 1]
TASKS = "id,name,depends_on|a,A,|b,B,a|c,C,b|d,D,b"


def write_set(folder, labelled):
    rows = (
        {
            "n": size,
            "edges": [[node, node // 2] for node in range(1, size)],
            "labels": ["CO"[node % 2] for node in range(size)] if labelled else None,
        }
        for size in range(3, 9)
    )
    (folder / "graphs.jsonl").write_text("\n".join(map(json.dumps, rows)))


@pytest.mark.parametrize("scorer", SCORERS)
def test_training_lowers_the_validation_loss(cli, tmp_path, scorer):
    output = tmp_path / "new" / "weights.safetensors"
    report = cli("train", "--scorer", scorer, "--steps", 40, *SMALL, "--output", output, "--json")
    assert report.data["validation_loss"] < report.data["first_validation_loss"]
    assert report.data["pairs"] == 4 * 24 * 3 and output.is_file()


def test_a_seed_decides_the_weights(cli, tmp_path):
    def weights(seed):
        cli("train", "--seed", seed, "--steps", 3, *SMALL, "--output", tmp_path / "weights")
        return np.concatenate(
            [w.ravel() for _, w in sorted(load_file(tmp_path / "weights").items())]
        )

    first = weights(1)
    assert np.array_equal(first, weights(1)) and not np.array_equal(first, weights(2))


def test_no_validation_graph_is_trained_on():
    graphs = [Graph.of(size, []) for size in range(3, 13)]
    examples = label_examples(
        graphs, Recipe(batches=3, batch_size=9, partners=1, edits=0, workers=1)
    )
    training, validation = (
        {size for batch in split for size in batch.graphs.sizes}
        for split in (examples.training, examples.validation)
    )
    assert sorted([*training, *validation]) == list(range(3, 13))


def test_weights_from_the_store_are_used_from_then_on(store, cli):
    stars = [f"{n}-0,{n}-{leaf},T{n}" for n in range(3, 8) for leaf in range(1, n)]
    kb = store(TASKS, ties="|".join(["source,target,team", *stars]))
    before = [team.score for team in recommend(kb, "p").teams]
    assert "now uses" in cli("train", "--on", "store", "--steps", 2, *SMALL).stdout
    [trained] = kb.home.models.glob("gcn-edit-store.*")
    cli("train", "--steps", 2, *SMALL, "--output", trained)  # poor ones, which must show
    assert [team.score for team in recommend(kb, "p").teams] != pytest.approx(before, abs=0.01)


@pytest.mark.parametrize("labelled", [False, True])
def test_weights_from_a_set_score_teams_unless_it_had_labels(store, cli, tmp_path, labelled):
    store(TASKS, ties="source,target,team|x,y,T")
    write_set(tmp_path, labelled)
    weights = cli("train", "--on", tmp_path, "--steps", 2, *SMALL, "--json").data["weights"]
    result = cli("recommend", "p", "--weights", weights)
    assert (result.exit_code, "labelled nodes" in result.stderr) == (labelled, labelled)


@pytest.mark.parametrize(
    ("line", "arguments", "message"),
    [
        (None, [], "has no graphs.jsonl"),
        ('{"n": 2, "edges": [[0, 2]]}', [], "line 1"),
        ('{"n": 2, "edges": [[0, -1]]}', [], "line 1"),
        ('{"n": 2, "edges": [], "labels": ["C"]}', [], "line 1"),
        ("[", [], "line 1"),
        ('{"n": 1000000, "edges": []}', [], "1000 nodes"),
        ('{"n": 2, "edges": []}', [], "at least 4 graphs"),
        ('{"n": 2, "edges": []}', ["--device", "abacus"], "cannot use the device"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(cli, tmp_path, line, arguments, message):
    if line:
        (tmp_path / "graphs.jsonl").write_text(line)
    result = cli("train", "--on", tmp_path, "--output", tmp_path / "weights", *arguments)
    assert result.exit_code == 1 and message in result.stderr
    assert not (tmp_path / "weights").exists()


def test_training_runs_in_a_process_of_its_own(tmp_path):
    """There, unlike here, nothing has been imported before the command."""
    words = ["--home", tmp_path, "train", "--steps", 2, *SMALL, "--output", tmp_path / "weights"]
    subprocess.run([NORMGRAPH, *map(str, words)], check=True, capture_output=True)
    assert (tmp_path / "weights").exists()
