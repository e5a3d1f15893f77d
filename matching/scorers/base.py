"""What all scorers share: embed each graph once, then compare any pairs of embeddings."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn

from matching.graphs import GraphSet
from matching.scorers.catalogue import Blueprint


class Tensors(NamedTuple):
    """A :class:`GraphSet` on a device, with a row of features for each node."""

    bounds: Tensor
    starts: Tensor
    neighbours: Tensor
    features: Tensor

    def on(self, device: torch.device) -> Self:
        return type(self)(*(tensor.to(device) for tensor in self))


class Scorer(nn.Module, ABC):
    """A network that tells from two embeddings how alike two graphs are."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__()
        self.blueprint = blueprint

    def tensors(self, graphs: GraphSet) -> Tensors:
        """The input of :meth:`embed`. The features are the node's label, one-hot.

        A label that training never met sets none of them.
        """
        arrays = graphs.bounds, graphs.starts, graphs.neighbours
        bounds, starts, neighbours = map(torch.from_numpy, arrays)
        kinds = torch.from_numpy(graphs.labels)[:, None] == torch.arange(self.blueprint.labels)
        return Tensors(bounds, starts, neighbours, kinds.float())

    @abstractmethod
    def embed(self, graphs: Tensors) -> Tensor:
        """A row for each graph."""

    @abstractmethod
    def compare(self, projects: Tensor, teams: Tensor) -> dict[str, Tensor]:
        """For each pair of rows a ``score`` from 0 to 1, and whatever else the scorer predicts."""

    @abstractmethod
    def loss(self, predicted: dict[str, Tensor], distance: Tensor, missing: Tensor) -> Tensor:
        """How far :meth:`compare` was from the aligner's answers."""
