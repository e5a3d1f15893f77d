"""Which texts are worth a person's decision."""

import numpy as np

from ingest.topics.learning.calibration import leads, ramp
from ingest.topics.learning.features import Features, Matrix
from ingest.topics.learning.scorer import Scorer

PLAUSIBLE = 0.2  # below this weight the answer is likely to be "no topic", which teaches less
NO_TOPIC = 0.6  # how much less
CANDIDATES = 300  # the most doubtful, among which variety is sought
KINDRED = 0.35  # texts that are more alike than this begin to answer for each other


def most_instructive(scorer: Scorer, texts: Features, weights: Matrix, count: int) -> list[int]:
    """Rows whose two best topics are closest (margin sampling), and that are unlike each other."""
    plausible = NO_TOPIC + (1 - NO_TOPIC) * ramp(weights.max(axis=1), 0, PLAUSIBLE)
    doubt = (1 - leads(weights).max(axis=1)) * plausible
    rows = np.argsort(-doubt, kind="stable")[: max(CANDIDATES, count)]
    alike = scorer.similarity(texts[rows], texts[rows])
    worth = doubt[rows] + 1e-6
    chosen = []
    for _ in range(min(count, len(rows))):
        best = int(worth.argmax())
        chosen.append(int(rows[best]))
        worth *= 1 - 0.9 * ramp(alike[best], KINDRED, 1)
        worth[best] = -1
    return chosen
