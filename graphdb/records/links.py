"""A text's nearest neighbours."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Horizon(NamedTuple):
    """How close a new text must come to change a text's neighbours."""

    reach: float  # the distance of the farthest neighbour
    cutoff: float  # the screen's score for the last candidate


class Horizons(NamedTuple):
    """Those of many texts, by id and in one order. An object for each would take too long."""

    reaches: Mapping[str, float]
    cutoffs: Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Neighbours:
    """The ids and distances of the texts nearest to one, nearest first."""

    id: str
    nearest: tuple[tuple[str, float], ...]
    horizon: Horizon


def weight(distance: float) -> float:
    """The weight of an edge of this length, in (0, 1]."""
    return 1 / (1 + distance)
