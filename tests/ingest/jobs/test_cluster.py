"""A real scheduler and two workers on loopback, started as users start them."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from graphdb.errors import ServerError
from ingest.jobs import cluster
from ingest.load import load
from tests.standards import edges, random_standard, write_all

DASK = Path(sys.executable).with_name("dask")
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
VECTORS = "MATCH (index:ItemIndex) RETURN index.id, index.code ORDER BY index.id"


@pytest.fixture
def dask(tmp_path):
    """Starts a dask command, which knows neither the home nor the database."""
    started = []
    bare = {k: v for k, v in os.environ.items() if not k.startswith(("NEO4J_", "NORMGRAPH_HOME"))}

    def start(*words):
        process = psutil.Popen([DASK, *words, *LOOPBACK], env=bare, stderr=subprocess.DEVNULL)
        started.append(process)
        return process

    yield start
    for process in started:
        kill(process)


def kill(process):
    if process.poll() is None:
        for each in (*process.children(recursive=True), process):
            each.kill()
        process.wait()


@pytest.fixture
def address(dask, tmp_path):
    note = tmp_path / "scheduler.json"
    scheduler = dask("scheduler", "--port", "0", "--scheduler-file", note)
    while not (note.exists() and note.read_text().endswith("}")):
        assert scheduler.poll() is None
        time.sleep(0.05)
    return json.loads(note.read_text())["address"]


def test_a_cluster_gives_the_local_graph_though_a_worker_is_killed(
    empty, query, cli, dask, address, tmp_path, monkeypatch
):
    files = {f"{seed}.txt": random_standard(seed) for seed in range(24)} | {"bad.pdf": "no PDF"}
    folder = write_all(tmp_path / "standards", files)
    with monkeypatch.context() as impatient, pytest.raises(ServerError, match="no worker"):
        impatient.setattr(cluster, "PATIENCE_SECONDS", 1)
        load(empty(), [folder], cluster=address)
    assert not query("MATCH (doc:Doc) RETURN doc")

    options = ("--nthreads", "1", "--local-directory", tmp_path)
    workers = [dask("worker", address, *options, nanny) for nanny in ("--no-nanny", "--nanny")]
    local = load(empty(), [folder]), edges(query), query(VECTORS)
    with cluster.distributed.Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, 60)

    def kill_one(stage, done, total):
        if stage == "Encoding clauses" and 0 < done < total:
            kill(workers[0])

    report = load(empty(), [folder], kill_one, cluster=address)
    assert workers[0].returncode is not None
    assert (report.files, edges(query), query(VECTORS)) == (local[0].files, *local[1:])

    def kill_the_last(stage, done, total):
        if done and stage == "Reading files":
            kill(workers[1])

    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 1)
    with pytest.raises(ServerError, match="no worker"):
        load(empty(), [folder], kill_the_last, cluster=address)
    assert "no worker" in cli("load", folder, "--cluster", address).stderr


def test_what_is_no_address_gets_a_message(kb, tmp_path):
    with pytest.raises(ServerError, match="Cannot reach a Dask scheduler"):
        load(kb, [tmp_path], cluster="nonsense://")
