"""How a clause is put, as a language model's states show it, made a part of the similarity."""

from dataclasses import replace

import numpy as np

from ingest.topics.learning.features import Features

SHARE = 0.7  # of the similarity between two texts that have states
LEAST_SPREAD = 1e-3


class Manner:
    """The mean and spread of a collection's states. As they come, all texts' states look alike."""

    def __init__(self, collection: Features) -> None:
        states = collection.states[collection.states.any(axis=1)]
        self._usual = (states.mean(axis=0), states.std(axis=0)) if len(states) else None

    def added(self, unit: Features) -> Features:
        """Rows of unit length again, whose vectors go on with the standardised states."""
        if self._usual is None:
            return unit
        centre, spread = self._usual
        states = (unit.states - centre) / spread.clip(LEAST_SPREAD)
        squares = np.einsum("ij,ij->i", states, states)
        share = np.float32(SHARE) * (unit.states.any(axis=1) & (squares > 0))
        states *= np.sqrt(share / squares.clip(1e-12))[:, None]
        rest = unit.scaled(np.sqrt(1 - share), np.sqrt(1 - share))
        return replace(rest, vectors=np.hstack([rest.vectors, states]))
