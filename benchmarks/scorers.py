"""The paper's Tables 4 and 5 beside ours: ``python -m benchmarks.scorers --data DIR``.

Each test graph is paired with every training graph. A pair is similar if its exact edit distance
is below the median of the training pairs. The seeds share one set of labelled batches.
"""

from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from joblib import Parallel, delayed
from sklearn.metrics import accuracy_score, precision_score, recall_score, roc_auc_score

from matching.graphs import GraphSet
from matching.scorers.catalogue import SCORERS
from matching.scorers.predict import embed, predict
from matching.training.batches import Examples, label_examples
from matching.training.loop import fit_scorer
from matching.training.recipe import Recipe, recipe_for
from matching.training.sets import BenchmarkSet, read_set
from ui.cli.output import print_table

PUBLISHED = {  # accuracy, precision, recall, AUC
    "aids": {"gcn-pool": (0.722, 0.637, 0.640, 0.686), "gcn-attn": (0.799, 0.749, 0.694, 0.765)},
    "linux": {"gcn-pool": (0.833, 0.807, 0.839, 0.797), "gcn-attn": (0.907, 0.913, 0.901, 0.889)},
}
LARGE = {  # for a GPU; LINUX has only 89 different graphs, and needs less
    "aids": Recipe(
        steps=9000, batches=400, batch_size=512, partners=16, width=192, learning_rate=0.002
    ),
    "linux": Recipe(
        steps=1500, batches=60, batch_size=512, partners=16, width=192, learning_rate=0.002
    ),
}
HEADERS = ("scorer", "accuracy", "±", "precision", "recall", "AUC", "hard AUC", "MSE × 1000")


def classified(similar: np.ndarray, said: np.ndarray, score: np.ndarray) -> list[float]:
    """The paper's four measures, then the AUC of the hard labels, which it seems to have used."""
    similar, said = similar.ravel(), said.ravel()
    hard = [measure(similar, said) for measure in (accuracy_score, precision_score, recall_score)]
    return [*hard, roc_auc_score(similar, score.ravel()), roc_auc_score(similar, said)]


def without_learning(graphs: BenchmarkSet, truth: np.ndarray, median: float) -> list[float]:
    """A threshold, the best on the training pairs, on how label counts and degrees differ."""
    everything = graphs.training + graphs.test
    kinds, nodes = 1 + max(g.labels.max() for g in everything), max(map(len, everything))
    counts = np.array([np.bincount(graph.labels, minlength=kinds) for graph in everything])
    degrees = np.array(
        [np.sort(np.pad(g.adjacency.sum(1, int), (0, nodes - len(g)))) for g in everything]
    )
    known = len(graphs.training)
    sizes = counts.sum(1)
    common = np.minimum(counts[:, None], counts[:known]).sum(2)
    bound = np.maximum(sizes[:, None], sizes[:known]) - common
    bound = bound + np.abs(degrees[:, None] - degrees[:known]).sum(2) / 2
    similar = truth < median
    cut = max(np.unique(bound), key=lambda cut: ((bound < cut) == similar)[:known].mean())
    return classified(similar[known:], bound[known:] < cut, -bound[known:])


def tested(
    graphs: BenchmarkSet, truth: np.ndarray, median: float, examples: Examples, recipe: Recipe
) -> list[float]:
    """Train once, and measure on the test pairs."""
    scorer = fit_scorer(examples, recipe).scorer
    training, test = GraphSet.of(graphs.training), GraphSet.of(graphs.test)
    known = embed(scorer, training)
    rows = [predict(scorer, query, known) for query in embed(scorer, test)]
    score, truth = np.array([row["score"] for row in rows]), truth[len(training) :]
    if not recipe.regresses:
        return [*classified(truth < median, score > 0.5, score), np.nan]
    distance = np.array([row["distance"] for row in rows])
    similarity = np.exp(-2.0 * truth / (test.sizes[:, None] + training.sizes))
    error = 1000 * np.mean((score - similarity) ** 2)
    return [*classified(truth < median, distance.round() < median, -distance), error]


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--seeds", default=5, show_default=True)
@click.option("--large", "device", metavar="DEVICE", help="Add the large recipe, on this device.")
@click.option("--set", "names", multiple=True, type=click.Choice(PUBLISHED), default=[*PUBLISHED])
@click.option("--scorer", "scorers", multiple=True, type=click.Choice(SCORERS), default=SCORERS)
def main(
    data: Path, seeds: int, device: str | None, names: tuple[str, ...], scorers: tuple[str, ...]
) -> None:
    for name in names:
        graphs = read_set(data / "graphs/ged" / name)
        truth = np.load(data / "graphs/ged" / name / "ged.npy")[:, : len(graphs.training)]
        median = float(np.median(truth[: len(graphs.training)]))
        recipes = {scorer: recipe_for(scorer) for scorer in reversed(scorers)}
        if device:
            recipes["gcn-edit, large"] = replace(LARGE[name], device=device)
        labelled = [(label_examples(graphs.training, each), each) for each in recipes.values()]
        results = Parallel(-1, batch_size=1, max_nbytes=None)(
            delayed(tested)(graphs, truth, median, examples, replace(recipe, seed=seed))
            for examples, recipe in reversed(labelled)  # the longest first
            for seed in range(seeds)
        )
        rows = [
            (f"{key}, published", a, None, *rest) for key, (a, *rest) in PUBLISHED[name].items()
        ]
        accuracy, *rest = without_learning(graphs, truth, median)
        rows.append(("no learning", accuracy, None, *rest))
        by_recipe = np.reshape(results, (len(recipes), seeds, -1))[::-1]
        for key, runs in zip(recipes, by_recipe, strict=True):
            accuracy, *rest = runs.mean(axis=0)
            rows.append((key, accuracy, runs[:, 0].std(), *filter(np.isfinite, rest)))
        print(f"\n{name.upper()}: median {median:g}, mean of {seeds} seeds")
        print_table(HEADERS, [(*row, *[None] * (len(HEADERS) - len(row))) for row in rows])


if __name__ == "__main__":
    main()
