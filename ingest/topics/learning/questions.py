"""Which texts are worth a person's decision."""

import numpy as np

from ingest.topics.learning.calibration import leads, ramp
from ingest.topics.learning.features import Features, Matrix
from ingest.topics.learning.ridge import NOISE
from ingest.topics.learning.scorer import Scorer

PLAUSIBLE = 0.2  # below this weight the answer is likely to be "no topic", which teaches less
NO_TOPIC = 0.6  # how much less
ITSELF = 0.1  # an answer settles its own text too, but that teaches little
CANDIDATES = 1000  # the most doubtful; the time grows with the square of their number
BOLDNESS = 0.5  # the power of a text's own doubt: the most doubtful are often just odd


def most_instructive(scorer: Scorer, texts: Features, weights: Matrix, count: int) -> list[int]:
    """Rows that are in doubt, and whose answers would settle most of the others that are.

    A text is in doubt if its two best topics are close. Its answer lowers the variance of text i's
    score by Cᵢⱼ² / (Cⱼⱼ + λ), where C is the covariance that the earlier answers leave.
    """
    plausible = NO_TOPIC + (1 - NO_TOPIC) * ramp(weights.max(axis=1), 0, PLAUSIBLE)
    doubt = (1 - leads(weights).max(axis=1)) * plausible + 1e-6
    rows = np.argsort(-doubt, kind="stable")[: max(CANDIDATES, count)]
    texts, doubt = texts[rows], doubt[rows]
    covariance = scorer.covariance(texts, texts)
    chosen: list[int] = []
    for _ in range(min(count, len(rows))):
        variance = covariance.diagonal().clip(0)
        settled = covariance**2 @ doubt - (1 - ITSELF) * variance**2 * doubt
        worth = doubt**BOLDNESS * settled / (variance + NOISE)
        worth[chosen] = -1
        chosen.append(best := int(worth.argmax()))
        covariance -= np.outer(covariance[best] / (variance[best] + NOISE), covariance[best])
    return [rows.item(place) for place in chosen]
