"""A recommendation among many stored teams: ``python -m benchmarks.recommend --data DIR``.

It starts a server in a temporary home, and stores teams that are cut from an e-mail network.
"""

import csv
import tempfile
import time
from pathlib import Path
from typing import Any

import click
import numpy as np

from benchmarks import graph_data
from graphdb.server.managed import ManagedServer
from graphdb.settings import Home
from graphdb.store.base import KnowledgeBase
from ingest.people.importing import import_designers
from ingest.tasks.importing import save_project
from matching.recommend import recommend
from matching.subgraphs import People
from ui.cli.output import print_table

SIZES = (5, 26)  # of the teams, the second excluded
REPEATS = 3


def store_teams(kb: KnowledgeBase, data: Path, count: int, folder: Path) -> None:
    network, rng = graph_data.read_network(data, "email-eu-core"), np.random.default_rng(0)
    teams = graph_data.cut_teams(People.of(network), rng.integers(*SIZES, count), rng)
    tables = {
        folder / "ties.csv": [("source", "target"), *network.ties],
        folder / "teams.csv": [("designer", "team")]
        + [(member, team.name) for team in teams for member in team.members],
    }
    for path, rows in tables.items():
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    import_designers(kb, list(tables))


def seconds(kb: KnowledgeBase, project: str, repeats: int, **wishes: Any) -> str:
    """The median time on the clock, and in brackets on this process's processor."""
    times = []
    for _ in range(repeats):
        start = np.array((time.perf_counter(), time.process_time()))
        recommend(kb, project, **wishes)
        times.append((time.perf_counter(), time.process_time()) - start)
    return "{:.2f} ({:.2f})".format(*np.median(times, axis=0))


def report(kb: KnowledgeBase, data: Path) -> None:
    projects = [graph_data.read_dsm(data, name) for name in graph_data.DSMS]
    for project in projects:
        save_project(kb, project)
    print("first call, which reads and embeds the teams:", seconds(kb, projects[0].id, 1))
    ways: list[dict[str, Any]] = [{"rank": "fit"}, {"rank": "distance"}, {"compose": True}]
    rows = [
        (project.name, len(project.tasks), *(seconds(kb, project.id, REPEATS, **w) for w in ways))
        for project in projects
    ]
    print_table(("project", "tasks", "by fit", "by distance", "composed"), rows)


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--teams", default=10_000, show_default=True)
def main(data: Path, teams: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Home.at(folder)
        server = ManagedServer(home)
        try:
            with KnowledgeBase.open(home.path, server.start()) as kb:
                store_teams(kb, data, teams, home.path)
                report(kb, data)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
