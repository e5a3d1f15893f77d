"""The training loop. It keeps the weights with the lowest validation loss."""

from copy import deepcopy
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from graphdb.errors import InputError
from graphdb.records.progress import Progress, silent
from matching.scorers.base import Scorer, Tensors
from matching.scorers.catalogue import Blueprint
from matching.scorers.files import build_scorer
from matching.training.batches import Batch, Examples
from matching.training.recipe import Recipe

VALIDATIONS = 20
WARM_UP = 0.05  # of the steps
LARGEST_GRADIENT = 1.0  # a batch of large, dense graphs must not undo the others
WEIGHT_DECAY = 0.05


@dataclass(frozen=True, eq=False)
class Trained:
    """A scorer on the CPU. Step 0 as the best means that training did not improve it."""

    scorer: Scorer
    best_step: int
    validation_loss: float
    first_validation_loss: float


class _Loaded(NamedTuple):
    graphs: Tensors
    pairs: Tensor
    distance: Tensor
    missing: Tensor


def fit_scorer(
    examples: Examples, recipe: Recipe, start: Scorer | None = None, progress: Progress = silent
) -> Trained:
    """Train a new scorer, or a copy of ``start``."""
    torch.manual_seed(recipe.seed)
    median = float(np.median(np.concatenate([batch.distance for batch in examples.training])))
    blueprint = Blueprint(recipe.scorer, recipe.width, examples.labels, median)
    scorer = deepcopy(start) if start else build_scorer(blueprint)
    device = usable_device(recipe.device)
    if device.type == "cuda":
        torch.set_float32_matmul_precision("high")  # lets the GPU use its tensor cores
    training = [_load(scorer, batch, device) for batch in examples.training]
    validation = [_load(scorer, batch, device) for batch in examples.validation]
    scorer.to(device)

    decay = WEIGHT_DECAY if recipe.regresses else 0  # the paper's is plain Adam
    optimizer = torch.optim.AdamW(
        scorer.parameters(), recipe.learning_rate, weight_decay=decay, fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * recipe.steps), 1 - step / recipe.steps)
    )
    first = _validate(scorer, validation)
    least, best_step, best = first, 0, deepcopy(scorer.state_dict())
    for step, index in enumerate(torch.randint(len(training), (recipe.steps,)).tolist(), 1):
        optimizer.zero_grad()
        torch.autograd.backward(_loss(scorer, training[index]))
        torch.nn.utils.clip_grad_norm_(scorer.parameters(), LARGEST_GRADIENT)
        optimizer.step()
        schedule.step()
        if (recipe.steps - step) % max(1, recipe.steps // VALIDATIONS) == 0:
            if (loss := _validate(scorer, validation)) < least:
                least, best_step, best = loss, step, deepcopy(scorer.state_dict())
            progress("Training", step, recipe.steps)
    scorer.load_state_dict(best)
    return Trained(scorer.cpu().eval(), best_step, least, first)


def usable_device(name: str) -> torch.device:
    """The device of that name, once a tensor has been made on it."""
    try:
        return torch.ones(1, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise InputError(f"torch cannot use the device {name!r} here. Try --device cpu.") from error


def _load(scorer: Scorer, batch: Batch, device: torch.device) -> _Loaded:
    distance, missing = torch.tensor(np.stack((batch.distance, batch.missing))).float().to(device)
    pairs = torch.tensor(batch.pairs.T, device=device)
    return _Loaded(scorer.tensors(batch.graphs).on(device), pairs, distance, missing)


def _loss(scorer: Scorer, batch: _Loaded) -> Tensor:
    embedded = scorer.embed(batch.graphs)
    projects, teams = (embedded.index_select(0, side) for side in batch.pairs)
    return scorer.loss(scorer.compare(projects, teams), batch.distance, batch.missing)


@torch.no_grad()
def _validate(scorer: Scorer, batches: list[_Loaded]) -> float:
    scorer.eval()
    loss = torch.stack([_loss(scorer, batch) for batch in batches]).mean()
    scorer.train()
    return float(loss)
