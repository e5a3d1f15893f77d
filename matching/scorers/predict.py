"""A trained scorer at work, in pieces that fit the processor's cache."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor

from matching.graphs import Floats, GraphSet
from matching.scorers.base import Scorer

NODES_AT_ONCE = 4096
PAIRS_AT_ONCE = 1024


@torch.inference_mode()
def embed(scorer: Scorer, graphs: GraphSet) -> Tensor:
    """A row for each graph."""
    cuts = np.flatnonzero(np.diff(graphs.bounds[:-1] // NODES_AT_ONCE, prepend=-1))
    parts = (graphs.part(first, stop) for first, stop in pairwise((*cuts, len(graphs))))
    return torch.cat([scorer.embed(scorer.tensors(part)) for part in parts])


@torch.inference_mode()
def predict(scorer: Scorer, project: Tensor, teams: Tensor) -> dict[str, Floats]:
    """One embedding against many: ``score``, and from gcn-edit ``distance`` and ``missing``."""
    parts = [
        scorer.compare(project.expand_as(part), part) for part in torch.split(teams, PAIRS_AT_ONCE)
    ]
    return {name: torch.cat([part[name] for part in parts]).double().numpy() for name in parts[0]}
