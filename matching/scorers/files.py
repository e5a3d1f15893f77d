"""Scorers to and from safetensors files, which hold numbers and no code."""

import json
import warnings
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save

from graphdb.drafts import drafted
from graphdb.errors import InputError
from matching.scorers.base import Scorer
from matching.scorers.catalogue import DEFAULT_SCORER, Blueprint
from matching.scorers.edit import GcnEdit


def build_scorer(blueprint: Blueprint) -> Scorer:
    """A scorer with random weights."""
    if blueprint.scorer == DEFAULT_SCORER:
        return GcnEdit(blueprint)
    # torch-geometric takes seconds to import, and warns of its own use of torch.jit.
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        from matching.scorers.paper import GcnAttn, GcnPool

    return {"gcn-attn": GcnAttn, "gcn-pool": GcnPool}[blueprint.scorer](blueprint)


def save_scorer(scorer: Scorer, path: Path, provenance: str) -> None:
    """Write the weights at half precision, whole or not at all."""
    weights = {name: weight.cpu().half() for name, weight in scorer.state_dict().items()}
    notes = {"blueprint": json.dumps(asdict(scorer.blueprint)), "provenance": provenance}
    with drafted(path) as file:
        file.write(save(weights, notes))


def load_scorer(path: Path) -> Scorer:
    """The scorer in a file, on the CPU and ready to predict."""
    try:
        with safe_open(path, "pt") as file:
            blueprint = Blueprint(**json.loads(file.metadata()["blueprint"]))
        with torch.device("meta"):  # takes no memory, whatever width the file claims
            scorer = build_scorer(blueprint)
        scorer.load_state_dict(load_file(path), assign=True)
    except (OSError, SafetensorError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise InputError(
            f"{path} does not hold a scorer's weights. Make them with `normgraph train`."
        ) from error
    return scorer.float().eval()
