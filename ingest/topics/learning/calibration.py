"""Turn scores into the probability that a suggestion is right."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ingest.topics.learning.features import Matrix

FIRMNESS = (0.1, 0.1, 1.0)  # the prior's precisions: some twenty labels outweigh it
NEWTON_STEPS = 12


@dataclass(frozen=True, slots=True)
class Calibration:
    """Log-odds from a topic's score and its lead over the best other topic's (Platt scaling)."""

    score: float
    lead: float
    offset: float

    def log_odds(self, scores: Matrix) -> Matrix:
        """For a row of scores a text."""
        return np.asarray(self.score * scores + self.lead * leads(scores) + self.offset)

    def fitted(self, scores: Matrix, truth: NDArray[np.bool_]) -> Self:
        """The most probable calibration for these outcomes, with this one as the prior."""
        design = np.stack([scores.ravel(), leads(scores).ravel(), np.ones(scores.size)], axis=1)
        prior = np.array([self.score, self.lead, self.offset])
        values = np.zeros(3)  # from here Newton's steps on the logistic loss do not overshoot
        for _ in range(NEWTON_STEPS):
            chances = probability(design @ values)
            slope = design.T @ (chances - truth.ravel()) + FIRMNESS * (values - prior)
            curvature = (design.T * (chances * (1 - chances))) @ design + np.diag(FIRMNESS)
            values -= np.linalg.solve(curvature, slope)
        score, lead, offset = values.tolist()
        # A higher score must never mean a lower weight.
        return type(self)(score, lead, offset) if score + lead > 0 else self


def leads(scores: Matrix) -> Matrix:
    """Each score less the best other in its row, or less nothing where none is positive."""
    padded = np.pad(scores, ((0, 0), (0, 2)))
    second, first = np.partition(padded, -2, axis=1)[:, -2:].T[:, :, None]
    ahead: Matrix = scores - np.where(scores >= first, second, first)
    return ahead


def probability(log_odds: Matrix) -> Matrix:
    """The logistic function."""
    chances: Matrix = 1 / (1 + np.exp(-log_odds.clip(-30, 30)))
    return chances


def ramp(values: Matrix, low: float, high: float) -> Matrix:
    """0 up to ``low``, 1 from ``high``, and a straight line between."""
    return ((values - low) / (high - low)).clip(0, 1)
