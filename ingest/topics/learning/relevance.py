"""Whether a text is about any of the labelled topics at all.

Examples say how the topics differ from each other, and nothing of texts that have none of them.
So a text's lean, how much closer it is to a topic's examples than to texts in general, is compared
with the lean of the examples themselves.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ingest.topics.learning.calibration import probability, ramp
from ingest.topics.learning.features import Features, Matrix

UNDECIDED, STEEPNESS = 0.45, 8.0  # where, as a share of the usual lean, members outnumber others
STRANGER, MEMBER = 0.4, 0.72  # shares of the usual closeness: below the first is another field
BY_TERMS_ALONE = 2  # closeness then varies more among members, so it counts this many times
PRESUMED_EXAMPLES, PRESUMED_QUANTILE = 2, 0.93  # until examples show it, the usual lean is guessed
ABOVE_AVERAGE = 0.42  # the share of members that lean more than their mean: leans are skewed
SUREST = 0.98


@dataclass(frozen=True, slots=True)
class Relevance:
    """Each topic's mean example, the mean text, and what is usual for examples."""

    centres: Features  # a row for each topic, and last one for all texts
    offsets: Matrix  # the mean text's lean to each topic
    usual_lean: float
    usual_closeness: float
    prior: float  # the log-odds that a text of this collection has one of the topics

    @classmethod
    def fitted(cls, examples: Features, targets: Matrix, others: Features, labelled: float) -> Self:
        """From unit rows. ``labelled`` is the share of the collection that the examples are."""
        everyone = examples.followed_by(others)
        members = np.pad(targets, ((0, len(others)), (0, 1)))
        members[:, -1] = 1
        sizes = members.sum(axis=0)
        centres = everyone.mixed(members.T / sizes[:, None])
        near = (everyone.similarity(centres) * sizes - members) / (sizes - members).clip(1)
        leans = near[:, :-1] - near[:, -1:]
        offsets = leans.mean(axis=0)
        leans, closeness = (leans - offsets).max(axis=1), near[:, :-1].max(axis=1)

        testable = members[:, :-1] @ (sizes[:-1] > 1) > 0
        usual = _usual(leans, testable)
        unlabelled = leans[len(examples) :]
        typical = (np.count_nonzero(unlabelled >= usual) + 1) / (len(unlabelled) + 2)
        share = min(labelled + (1 - labelled) * typical / ABOVE_AVERAGE, SUREST)
        return cls(
            centres, offsets, usual, _usual(closeness, testable), np.log(share / (1 - share))
        )

    def of(self, texts: Features) -> Matrix:
        """From 0 to 1, for each of these unit rows."""
        near = texts.similarity(self.centres)
        lean = (near[:, :-1] - near[:, -1:] - self.offsets).max(axis=1) / self.usual_lean
        closeness = near[:, :-1].max(axis=1) / self.usual_closeness
        closeness[~texts.vectors.any(axis=1)] *= BY_TERMS_ALONE
        familiar = ramp(closeness, STRANGER, MEMBER)
        return probability(self.prior + STEEPNESS * (lean - UNDECIDED)) * familiar


def _usual(values: Matrix, examples: NDArray[np.bool_]) -> float:
    presumed = np.quantile(values, PRESUMED_QUANTILE) * PRESUMED_EXAMPLES
    return max(
        float((values[examples].sum() + presumed) / (examples.sum() + PRESUMED_EXAMPLES)), 1e-3
    )
