"""Short, seeded versions of ``benchmarks/crashes.py``; two loads at once; a full disk."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.crashes import OF_THE_MOMENT, Trial
from benchmarks.graph_digest import differences, digest
from benchmarks.program import NORMGRAPH
from graphdb.settings import own_server
from graphdb.store.base import KnowledgeBase
from ingest.load import load
from tests.standards import random_standard, write_all


@pytest.fixture(scope="module")
def trial(empty, tmp_path_factory):
    return Trial(empty(), tmp_path_factory.mktemp("trial"), documents=6, clauses=5)


@pytest.mark.parametrize(("seed", "fate"), [(3, "loader"), (1, "server"), (1, "disk")])
def test_the_next_load_finishes_one_that_was_cut_short(trial, seed, fate):
    if fate != "loader" and own_server():
        pytest.skip("only a server that the tests started is killed")
    outcome = trial.run(seed, fate)
    assert (outcome.interrupted, outcome.faults) == (True, [])


def test_two_machines_load_at_once(kb, empty, tmp_path):
    folder = write_all(tmp_path / "in", {f"{n}.txt": random_standard(n) for n in range(6)})
    files = sorted(folder.iterdir())
    load(kb, files)
    expected = digest(kb, OF_THE_MOMENT)
    empty()
    other = KnowledgeBase.open(tmp_path / "other", kb.graph.address)
    with other, ThreadPoolExecutor() as pool:
        reports = list(pool.map(load, (kb, other), (files[:4], files[2:])))
    statuses = sorted(file.status for report in reports for file in report.files)
    assert statuses == 6 * ["loaded"] + 2 * ["unchanged"]
    wrong = differences(expected, digest(kb, OF_THE_MOMENT))
    assert [
        line for line in wrong if not line.startswith("originals")
    ] == []  # two homes hold those


def on_a_full_disk(kb, *words):
    """Runs a command that can write no file beyond 1 kB."""
    resource = pytest.importorskip("resource")
    return subprocess.run(
        [NORMGRAPH, "--home", kb.home.path, *words],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        capture_output=True,
        text=True,
    )


def test_a_full_disk_loses_nothing(kb, tmp_path):
    folder = write_all(tmp_path / "in", {"a.txt": random_standard(1, 20)})
    load(kb, [folder])
    before = digest(kb)
    write_all(folder, {"a.txt": random_standard(2, 20)})
    (tmp_path / "b.zip").write_bytes(b"earlier")
    for words in (["load", folder], ["db", "backup", tmp_path / "b.zip", "--overwrite"]):
        done = on_a_full_disk(kb, *words)
        [line] = (done.stdout + done.stderr).splitlines()
        assert (done.returncode, "File too large" in line) == (1, True)
    assert before - digest(kb) == {}
    assert [path.read_bytes() for path in tmp_path.glob("*b.zip*")] == [b"earlier"]
    assert [file.status for file in load(kb, [folder]).files] == ["replaced"]
    assert len(list(kb.home.originals.iterdir())) == 1
