"""Pick the best N scores without sorting them all."""

import numpy as np
from numba import njit

from graphdb.text.transport import Indices
from ingest.similarity.screens import Scores


@njit(cache=True, nogil=True)
def ordered_window(scores: Scores, size: int) -> Indices:
    """The places of the highest scores, best first; of equal ones, the earliest.

    This is the paper's ordered window (its Eq. 6): most scores fail one comparison and are done.
    """
    size = min(size, len(scores))
    window = np.empty(size, np.int32)
    kept = np.full(size, -np.inf, np.float32)
    worst = kept[-1]
    for place, score in enumerate(scores):
        if score > worst:
            slot = size - 1
            while slot and kept[slot - 1] < score:
                window[slot], kept[slot] = window[slot - 1], kept[slot - 1]
                slot -= 1
            window[slot], kept[slot] = place, score
            worst = kept[-1]
    return window
