"""Batches of graphs whose pairs the aligner has labelled."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from joblib import Parallel, delayed

from graphdb.errors import InputError
from graphdb.records.progress import Progress, silent
from matching.alignment.distance import edit_distance
from matching.alignment.fit import Terms, measure, size_cost, staff
from matching.alignment.solve import QUICK
from matching.graphs import Floats, Graph, GraphSet, Indices
from matching.training.generate import edited, random_graphs
from matching.training.recipe import Recipe

VALIDATION_SHARE = 0.1  # of the given graphs
VALIDATION_BATCHES = 0.05  # for each training batch
FEWEST_GRAPHS = 4  # a pair for each split
RIVALS = 4  # half of the partners are the nearest in size of this many: close pairs are harder


@dataclass(frozen=True, eq=False)
class Batch:
    """Each graph is embedded once and takes part in many pairs."""

    graphs: GraphSet
    pairs: Indices  # a project and a team in each row
    distance: Floats
    missing: Floats  # the plain fit, less what the head counts alone cost


@dataclass(frozen=True, eq=False)
class Examples:
    """The two splits. No validation graph, nor an edited copy of one, is trained on."""

    training: Sequence[Batch]
    validation: Sequence[Batch]
    labels: int


def label_examples(
    graphs: Sequence[Graph] | None, recipe: Recipe, progress: Progress = silent
) -> Examples:
    """Draw batches from these graphs, or else generate them, and label them on every core."""
    checks = max(2, round(VALIDATION_BATCHES * recipe.batches))
    training = validation = None
    if graphs is not None:
        if len(graphs) < FEWEST_GRAPHS:
            raise InputError(
                f"Training needs at least {FEWEST_GRAPHS} graphs, and there are {len(graphs)}. "
                "Add more, or train on generated ones."
            )
        order = np.random.default_rng(recipe.seed).permutation(len(graphs))
        held = max(2, round(VALIDATION_SHARE * len(graphs)))
        validation = GraphSet.of([graphs[index] for index in order[:held]])
        training = GraphSet.of([graphs[index] for index in order[held:]])
    labels = 1 + max((int(graph.labels.max()) for graph in graphs or ()), default=0)
    sources = [validation] * checks + [training] * recipe.batches
    jobs = (delayed(_batch)(pool, recipe, number, labels) for number, pool in enumerate(sources))
    batches: list[Batch] = []
    for batch in Parallel(recipe.workers, return_as="generator")(jobs):
        batches.append(batch)
        progress("Labelling", len(batches), len(sources))
    return Examples(batches[checks:], batches[:checks], labels)


def _batch(pool: GraphSet | None, recipe: Recipe, number: int, labels: int) -> Batch:
    rng = np.random.default_rng((recipe.seed, number))
    if pool is None or (recipe.mixed and number % 2):
        graphs = random_graphs(recipe.batch_size, recipe.largest, rng)
    else:
        drawn = np.resize(rng.permutation(len(pool)), recipe.batch_size)
        graphs = [
            edited(pool[index], int(rng.integers(recipe.edits + 1)), pool.labels, rng)
            for index in drawn.tolist()
        ]
    together = GraphSet.of(graphs)
    pairs = _pairs(together, recipe, rng)
    wants_fit = recipe.regresses and labels == 1
    answers = [_label(graphs[project], graphs[team], wants_fit) for project, team in pairs]
    distance, missing = np.array(answers, np.float64).T
    return Batch(together, pairs, distance, missing)


def _pairs(graphs: GraphSet, recipe: Recipe, rng: np.random.Generator) -> Indices:
    projects = np.repeat(np.arange(len(graphs)), recipe.partners)
    rivals = rng.integers(len(graphs), size=(RIVALS, len(projects)))
    teams = rivals[0]
    if recipe.regresses:
        counts = np.column_stack((graphs.sizes, graphs.edge_counts))
        nearest = np.abs(counts[rivals] - counts[projects]).sum(axis=2).argmin(axis=0)
        teams[::2] = rivals[nearest, np.arange(len(projects))][::2]
    return np.column_stack((projects, teams))


def _label(project: Graph, team: Graph, wants_fit: bool) -> tuple[float, float]:
    distance = edit_distance(project, team, QUICK).value
    if not wants_fit:
        return distance, np.nan
    if len(project) <= len(team):  # the same alignment serves both
        surplus = len(team) - len(project) + team.edge_count - project.edge_count
        return distance, (distance - surplus) / 2
    terms = Terms.plain(len(project), len(team))
    fit = measure(project, team, terms, staff(project, team, terms, QUICK))
    return distance, fit.cost - float(size_cost(len(project), np.array(len(team))))
