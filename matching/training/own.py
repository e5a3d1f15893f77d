"""Training on the store's own projects and teams."""

from dataclasses import replace
from pathlib import Path

from graphdb.records.progress import Progress, silent
from graphdb.store.base import KnowledgeBase
from graphdb.store.projects import list_projects, read_project
from matching.scorers.catalogue import shipped_weights, trained_weights
from matching.stored import stored_roster
from matching.subgraphs import task_graph
from matching.training.generate import SMALLEST
from matching.training.recipe import Recipe
from matching.training.run import TrainingReport, train

GENTLER = 0.1  # of the learning rate, as these weights are good already


def train_on_store(
    kb: KnowledgeBase, recipe: Recipe, output: Path | None = None, progress: Progress = silent
) -> TrainingReport:
    """Refine the shipped weights. Unless ``output`` is given, recommendations use them from now.

    Half of the batches are generated, so that a few teams do not make it forget all other shapes.
    """
    teams = stored_roster(kb).graphs
    graphs = [task_graph(read_project(kb, project.id)) for project in list_projects(kb)]
    graphs += [teams[index] for index, size in enumerate(teams.sizes) if size <= recipe.largest]
    return train(
        replace(recipe, mixed=True, learning_rate=GENTLER * recipe.learning_rate),
        output or trained_weights(kb.home.models, recipe.scorer),
        [graph for graph in graphs if SMALLEST <= len(graph) <= recipe.largest],
        shipped_weights(recipe.scorer),
        progress,
    )
