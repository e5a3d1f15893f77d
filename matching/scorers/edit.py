"""``gcn-edit``, the default: it regresses the edit distance and the missing links.

A graph becomes counts of learned kinds of node. Both targets depend on what one graph has and
the other lacks, so the head sees the surplus on each side and what is common.
"""

import torch
from torch import Tensor, nn

from matching.graphs import GraphSet
from matching.scorers.base import Scorer, Tensors
from matching.scorers.catalogue import Blueprint
from matching.scorers.features import STRUCTURE_FEATURES, structure_features

LAYERS = 3
TYPICAL_SIZE = 8  # counts are scaled to a graph of this size, so that one head serves all sizes


class GcnEdit(Scorer):
    """An embedding is a graph's node count, its edge count, then the learned counts."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        width = blueprint.width
        self.entry = nn.Linear(blueprint.labels + STRUCTURE_FEATURES, width)
        self.layers = nn.ModuleList(_perceptron(2 * width, width, width) for _ in range(LAYERS))
        self.kinds = nn.Sequential(nn.Linear((LAYERS + 1) * width, 2 * width), nn.ReLU())
        self.whole = _perceptron(2 * width, 2 * width, 2 * width)
        self.head = nn.Sequential(
            nn.Linear(6 * width + 4, 3 * width), nn.SiLU(), _perceptron(3 * width, 2 * width, 2)
        )

    def tensors(self, graphs: GraphSet) -> Tensors:
        plain = super().tensors(graphs)
        structure = torch.from_numpy(structure_features(graphs))
        return plain._replace(features=torch.cat((plain.features, structure), dim=1))

    def embed(self, graphs: Tensors) -> Tensor:
        damping = graphs.starts.diff().clamp(min=1).rsqrt()[:, None]
        states = [self.entry(graphs.features)]
        for layer in self.layers:
            nodes = nn.functional.layer_norm(states[-1], states[-1].shape[1:])
            around = damping * _sums(nodes, graphs.neighbours, graphs.starts)
            states.append(states[-1] + layer(torch.cat((nodes, around), dim=1)))
        kinds = self.kinds(torch.cat(states, dim=1))
        counts = _sums(kinds, torch.arange(len(kinds), device=kinds.device), graphs.bounds)
        sizes = graphs.bounds.diff()[:, None]
        edges = graphs.starts[graphs.bounds].diff()[:, None] / 2
        return torch.cat((sizes, edges, counts + sizes * self.whole(counts / sizes)), dim=1)

    def compare(self, projects: Tensor, teams: Tensor) -> dict[str, Tensor]:
        """The distance is the sum over both orders, so it is symmetric; missing links are not."""
        forth, back = self._lack(projects, teams), self._lack(teams, projects)
        smaller = torch.minimum(projects[:, :2], teams[:, :2]).sum(dim=1)
        certain = (projects[:, :2] - teams[:, :2]).abs().sum(dim=1)
        distance = certain + (forth[:, 0] + back[:, 0]) * smaller / TYPICAL_SIZE
        return {
            "score": torch.exp(-2 * distance / (projects[:, 0] + teams[:, 0])),
            "distance": distance,
            "missing": forth[:, 1] * projects[:, 1] / TYPICAL_SIZE,
        }

    def _lack(self, one: Tensor, other: Tensor) -> Tensor:
        scale = TYPICAL_SIZE / torch.maximum(one[:, :1], other[:, :1])
        ours, theirs = one[:, 2:] * scale, other[:, 2:] * scale
        common = torch.minimum(ours, theirs)
        sizes = torch.cat((one[:, :2], other[:, :2]), dim=1).log1p()
        sides = (ours - common, theirs - common, common / TYPICAL_SIZE, sizes)
        return nn.functional.softplus(self.head(torch.cat(sides, dim=1)))

    def loss(self, predicted: dict[str, Tensor], distance: Tensor, missing: Tensor) -> Tensor:
        """Errors count for more where the truth is small: those are the teams that compete."""
        error = _relative_error(predicted["distance"], distance)
        if self.blueprint.labels > 1:  # fit is not defined between molecules
            return error
        return error + _relative_error(predicted["missing"], missing)


def _relative_error(predicted: Tensor, truth: Tensor) -> Tensor:
    weight = (1 + truth).rsqrt()
    return nn.functional.huber_loss(predicted * weight, truth * weight)


def _perceptron(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.SiLU(), nn.Linear(hidden, outputs))


def _sums(rows: Tensor, chosen: Tensor, bounds: Tensor) -> Tensor:
    """The sum of the chosen rows between each two bounds, with no copy of a row for each edge."""
    return nn.functional.embedding_bag(chosen, rows, bounds, mode="sum", include_last_offset=True)
