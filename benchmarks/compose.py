"""Composed teams beside a greedy choice: ``python -m benchmarks.compose --data DIR``."""

import time
from pathlib import Path

import click
import numpy as np

from benchmarks import graph_data
from matching.alignment.fit import missing_links
from matching.brief import Brief
from matching.compose import compose_teams
from matching.graphs import Graph
from matching.subgraphs import People
from ui.cli.output import print_table


def greedy_missing_links(tasks: Graph, network: Graph) -> int:
    """Take next the task with most links to the staffed ones, and give it to the free person
    with most ties to their owners. Among equals the higher degree goes first.
    """
    links, ties = tasks.adjacency.astype(int), network.adjacency.astype(int)
    owner = np.full(len(tasks), -1)
    for _ in owner:
        staffed = owner >= 0
        task = np.lexsort((links.sum(1), links[:, staffed].sum(1), ~staffed))[-1]
        free = ~np.isin(np.arange(len(network)), owner)
        partners = owner[staffed & (links[task] > 0)]
        owner[task] = np.lexsort((ties.sum(1), ties[partners].sum(0), free))[-1]
    return len(missing_links(tasks, network, owner))


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
def main(data: Path) -> None:
    rows = []
    for network in graph_data.NETWORKS:
        people = People.of(graph_data.read_network(data, network))
        whole = people.graph(np.arange(len(people)))
        for name in graph_data.DSMS:
            brief = Brief.of(graph_data.read_dsm(data, name), people)
            if not rows:
                compose_teams(brief, 1)  # loads the compiled code
            start = time.process_time()
            [team] = compose_teams(brief, 1)
            seconds = time.process_time() - start
            tasks, greedy = brief.graph, greedy_missing_links(brief.graph, whole)
            sizes = len(people), len(tasks), tasks.edge_count
            rows.append((network, name, *sizes, team.fit.missing_links, greedy, seconds))
    headers = ("network", "project", "people", "tasks", "links", "missing", "greedy", "seconds")
    print_table(headers, rows)


if __name__ == "__main__":
    main()
