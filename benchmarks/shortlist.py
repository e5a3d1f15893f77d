"""Does the shortlist keep the best team? ``python -m benchmarks.shortlist --data DIR``.

The shipped weights never saw these graphs: connected parts of published design structure matrices,
and teams cut from two e-mail networks.
"""

from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from joblib import Parallel, delayed

from benchmarks import graph_data
from graphdb.records.staffing import Designer, Network, Project, Team
from matching.alignment.distance import edit_distance
from matching.alignment.fit import size_cost
from matching.brief import Brief
from matching.graphs import Floats, Graph
from matching.ranking import rank_teams, staffing
from matching.scorers.catalogue import DEFAULT_SCORER, shipped_weights
from matching.scorers.files import load_scorer
from matching.scoring import score_teams
from matching.shortlist import SHORTLIST, distance_floors, shortlist_by_fit
from matching.subgraphs import People, Roster, task_graph
from ui.cli.output import print_table

SIZES = (5, 26)  # of projects and of teams, the second excluded
TOP = 3


def by_degrees(project: Graph, roster: Roster) -> dict[str, Floats]:
    """What sorted degrees say. Both are floors, ``missing`` only where nobody has to share."""
    teams = roster.graphs
    width = max(len(project), teams.sizes.max())
    degrees = np.zeros((len(teams), width))
    degrees[np.arange(width) < teams.sizes[:, None]] = np.diff(teams.starts)
    wanted = np.pad(project.adjacency.sum(axis=1), (0, width - len(project)))
    excess = np.sort(wanted) - np.sort(degrees)
    distance = distance_floors(project, teams)
    return {"score": -distance, "distance": distance, "missing": excess.clip(0).sum(axis=1) / 2}


def best_found(project: Graph, roster: Roster, weights: Path) -> list[bool]:
    """By fit and by distance, with the GCN and with degrees: is a best team among the top three?"""
    brief = Brief.of(graph_data.project_of(project), roster.people)
    counted, sizes = by_degrees(project, roster), roster.graphs.sizes
    learned = score_teams(load_scorer(weights), project, roster.graphs)
    floors = {
        "fit": size_cost(len(project), sizes) + counted["missing"] * (sizes >= len(project)),
        "distance": counted["distance"],
    }
    hits = []
    for rank, floor in floors.items():
        least = np.inf
        for team in np.argsort(floor):
            if floor[team] >= least:
                break  # exhaustive all the same: no team that is left can do better
            if rank == "fit":
                least = min(least, staffing(brief, roster.members_of(team)).fit.cost)
            else:
                least = min(least, edit_distance(project, roster.graphs[team]).value)
        for predicted in (learned, counted):
            top = rank_teams(brief, roster, predicted, rank, TOP)
            costs = [staffed.fit.cost if rank == "fit" else far.value for _, staffed, far in top]
            hits.append(min(costs) <= least)
    return hits


def qualified_kept(
    project: Project, skills: list[graph_data.Skillset], roster: Roster, weights: Path, seed: int
) -> tuple[bool, bool]:
    """Is the only qualified team on the shortlist, and is it first in the answer?

    It has the instance's people, and no tie at all. Each rival is a real team whose members are
    drawn from those people, less one needed skill that nobody in it has.
    """
    rng = np.random.default_rng(seed)
    needed = sorted({need.topic for task in project.tasks for need in task.needs})
    designers = {f"q{n}": Designer(f"q{n}", "", skills=held) for n, held in enumerate(skills)}
    teams, ties = [Team("qualified", "qualified", tuple(designers))], {}
    for index, team in enumerate(roster.teams):
        lost, members = rng.choice(needed), [f"{team.id}/{key}" for key in sorted(team.members)]
        for key in members:
            held = skills[rng.integers(len(skills))]
            designers[key] = Designer(key, "", skills={t: held[t] for t in held if t != lost})
        ties |= {(members[a], members[b]): 1.0 for a, b in roster.graphs[index].edges}
        teams.append(replace(team, members=tuple(members)))
    rivals = Roster.of(People.of(Network(designers, ties)), teams)
    brief, qualified = Brief.of(project, rivals.people), len(rivals) - 1
    predicted = score_teams(load_scorer(weights), brief.graph, rivals.graphs)
    first = rank_teams(brief, rivals, predicted, "fit", 1)[0][0]
    return qualified in shortlist_by_fit(brief, rivals, predicted), first == qualified


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--projects", default=200, show_default=True)
@click.option("--teams", default=2000, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--weights", type=Path, default=shipped_weights(DEFAULT_SCORER))
def main(data: Path, projects: int, teams: int, seed: int, weights: Path) -> None:
    rng, parallel = np.random.default_rng(seed), Parallel(-1, batch_size=1, max_nbytes=None)
    cut = []
    for name in graph_data.NETWORKS:
        people = People.of(graph_data.read_network(data, name))
        some = graph_data.cut_teams(people, rng.integers(*SIZES, teams // 2), rng)
        cut += [replace(team, id=f"{name}/{team.id}") for team in some]
    roster = Roster.of(People.of(graph_data.read_network(data, *graph_data.NETWORKS)), cut)
    matrices = [task_graph(graph_data.read_dsm(data, name)) for name in graph_data.DSMS]
    parts = []
    for number in range(projects):
        whole = matrices[number % len(matrices)]
        size = rng.integers(SIZES[0], min(SIZES[1], len(whole)))
        parts.append(whole.induced(graph_data.connected_part(whole, size, rng)))
    hits = np.mean(parallel(delayed(best_found)(part, roster, weights) for part in parts), axis=0)
    print(f"{projects} projects, {len(roster)} teams, {SHORTLIST} aligned")
    rows = [("fit", *hits[:2]), ("distance", *hits[2:])]
    print_table((f"a best team in the top {TOP}, by", "GCN", "degree counts"), rows)

    folder = data / "graphs/projects"
    instances = [graph_data.read_mspsp(path) for path in sorted(folder.glob("mspsp/*.dzn"))]
    instances += [graph_data.read_imopse(path) for path in sorted(folder.glob("imopse/*.def"))]
    rows = []
    for project, skills in instances:
        runs = parallel(
            delayed(qualified_kept)(project, skills, roster, weights, run) for run in range(5)
        )
        rows.append((project.name, len(project.tasks), len(runs), *np.sum(runs, axis=0)))
    print()
    print_table(("only qualified team", "tasks", "runs", "on the shortlist", "first"), rows)


if __name__ == "__main__":
    main()
