"""A text's two best topics are told apart by a classifier for their examples alone.

One regression for all topics spends its terms on the easy distinctions, and blurs the close ones.
"""

import numpy as np
from numpy.typing import NDArray

from ingest.topics.learning import ridge
from ingest.topics.learning.features import Matrix

FEWEST = 10  # examples of each; with fewer, the other topics' examples still help
OFFSET = 0.2  # added to every similarity, it lets the classifier lean to one side
SLACK = 0.1  # the ridge; less than the regression's, since only the close cases pull
MOST_STEPS = 8  # the support seldom changes after five


class RunOff:
    """From the examples' similarities to each other. A pair is fitted when it first comes up."""

    def __init__(self, kernel: Matrix, targets: Matrix) -> None:
        self._kernel, self._targets = kernel, targets
        self._ready = targets.sum(axis=0) >= FEWEST
        self._fits: dict[tuple[int, int], tuple[NDArray[np.intp], Matrix]] = {}

    def held(self, similarities: Matrix, scores: Matrix) -> Matrix:
        """The scores, with the gap between each row's best two set anew."""
        if scores.shape[1] < 3:
            return scores
        rivals = np.sort(np.argpartition(scores, -2, axis=1)[:, -2:], axis=1)
        scores = scores.copy()
        for one, other in np.unique(rivals[self._ready[rivals].all(axis=1)], axis=0).tolist():
            rows = np.flatnonzero((rivals == (one, other)).all(axis=1))
            examples, coefficients = self._fit(one, other)
            gap = (similarities[np.ix_(rows, examples)] + OFFSET) @ coefficients
            shift = (gap - (scores[rows, one] - scores[rows, other])) / 2
            scores[rows, one] += shift
            scores[rows, other] -= shift
        return scores

    def _fit(self, one: int, other: int) -> tuple[NDArray[np.intp], Matrix]:
        if (one, other) not in self._fits:
            examples = np.flatnonzero(self._targets[:, [one, other]].any(axis=1))
            sides = self._targets[examples, one] - self._targets[examples, other]
            kernel = self._kernel[np.ix_(examples, examples)] + np.float32(OFFSET)
            support, coefficients = widest_margin(kernel, sides)
            self._fits[one, other] = examples[support], coefficients
        return self._fits[one, other]


def widest_margin(kernel: Matrix, sides: Matrix) -> tuple[NDArray[np.bool_], Matrix]:
    """The support vectors and coefficients of an SVM with squared hinge loss, for sides of ±1.

    A Newton step is a ridge regression on the examples inside the margin (Chapelle, 2007).
    """
    inside = np.ones(len(sides), np.bool_)
    for _ in range(MOST_STEPS):
        support = inside
        coefficients = ridge.coefficients(kernel[np.ix_(support, support)], sides[support], SLACK)
        inside = sides * (kernel[:, support] @ coefficients) < 1
        if (inside == support).all():
            break
    return support, coefficients
