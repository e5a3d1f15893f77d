"""A whole training run: label, fit, save."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from graphdb.records.progress import Progress, silent
from matching.graphs import Graph
from matching.scorers.files import load_scorer, save_scorer
from matching.training.batches import label_examples
from matching.training.loop import fit_scorer, usable_device
from matching.training.recipe import Recipe


@dataclass(frozen=True, slots=True)
class TrainingReport:
    """Where the weights are, and what training did to the validation loss."""

    scorer: str
    weights: Path
    pairs: int
    best_step: int
    first_validation_loss: float
    validation_loss: float


def train(
    recipe: Recipe,
    output: Path,
    graphs: Sequence[Graph] | None = None,
    start: Path | None = None,
    progress: Progress = silent,
) -> TrainingReport:
    """Fit a scorer on these graphs or on generated ones, afresh or from the ``start`` weights."""
    usable_device(recipe.device)  # these two would otherwise fail after minutes of work
    output.parent.mkdir(parents=True, exist_ok=True)
    examples = label_examples(graphs, recipe, progress)
    trained = fit_scorer(examples, recipe, load_scorer(start) if start else None, progress)
    source = "generated graphs" if graphs is None else f"{len(graphs)} given graphs"
    save_scorer(trained.scorer, output, f"{source}, {recipe}")
    return TrainingReport(
        recipe.scorer,
        output,
        sum(len(batch.pairs) for batch in examples.training),
        trained.best_step,
        trained.first_validation_loss,
        trained.validation_loss,
    )
