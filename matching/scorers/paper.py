"""``gcn-pool`` and ``gcn-attn``: the paper's classifiers of a pair as similar or not."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch_geometric.nn import GCNConv, global_add_pool, global_max_pool, global_mean_pool

from matching.scorers.base import Scorer, Tensors
from matching.scorers.catalogue import Blueprint

# Section 4.2 and Table 2.
WIDTHS = (64, 32, 16)
HEAD_WIDTH = 256
DROPOUT = 0.2


class GcnPool(Scorer):
    """Three graph convolutions (Eq. 1), the maximum over the nodes, and a head on the two."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        sizes = pairwise((blueprint.labels, *WIDTHS))
        self.convolutions = nn.ModuleList(GCNConv(before, after) for before, after in sizes)
        self.head = nn.Sequential(
            nn.Linear(2 * WIDTHS[-1], HEAD_WIDTH),
            nn.ReLU(),
            nn.Linear(HEAD_WIDTH, HEAD_WIDTH),
            nn.Dropout(DROPOUT),  # among the convolutions it drowns what unlabelled nodes tell
            nn.Linear(HEAD_WIDTH, WIDTHS[-1]),
            nn.ReLU(),
            nn.Linear(WIDTHS[-1], 1),
        )

    def embed(self, graphs: Tensors) -> Tensor:
        edges = torch.stack((graphs.neighbours, torch.repeat_interleave(graphs.starts.diff())))
        *hidden, last = self.convolutions
        nodes = graphs.features
        for convolution in hidden:
            nodes = convolution(nodes, edges).relu()
        return self.pool(last(nodes, edges), torch.repeat_interleave(graphs.bounds.diff()))

    def pool(self, nodes: Tensor, graph_of: Tensor) -> Tensor:
        """The paper also allows the mean, which is almost the same for all unlabelled graphs."""
        pooled: Tensor = global_max_pool(nodes, graph_of)
        return pooled

    def compare(self, projects: Tensor, teams: Tensor) -> dict[str, Tensor]:
        logit = self.head(torch.cat((projects, teams), dim=1)).squeeze(1)
        return {"score": logit.sigmoid(), "logit": logit}

    def loss(self, predicted: dict[str, Tensor], distance: Tensor, missing: Tensor) -> Tensor:
        """Eq. 6, without its constant factor."""
        similar = (distance < self.blueprint.median).float()
        return nn.functional.binary_cross_entropy_with_logits(predicted["logit"], similar)


class GcnAttn(GcnPool):
    """The same, with attention in place of the maximum."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        self.context = nn.Linear(WIDTHS[-1], WIDTHS[-1], bias=False)

    def pool(self, nodes: Tensor, graph_of: Tensor) -> Tensor:
        """Eq. 3 to 5: c = tanh(W · mean h), α = σ(h · c), h_G = Σ α h."""
        context = self.context(global_mean_pool(nodes, graph_of)).tanh()
        attention = (nodes * context[graph_of]).sum(dim=1, keepdim=True).sigmoid()
        pooled: Tensor = global_add_pool(attention * nodes, graph_of)
        return pooled
