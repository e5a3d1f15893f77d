"""Keep the best N scores without sorting them all."""

import numpy as np
from numba import njit

from graphdb.text.transport import Indices
from ingest.similarity.screens import Scores

NOBODY = -1


class Windows:
    """For each of some texts, the best scored bags so far; of equal ones, the lowest first.

    This is the paper's ordered window (its Eq. 6): most scores fail one comparison and are done.
    """

    def __init__(self, texts: int, size: int) -> None:
        self.bags = np.full((texts, size), NOBODY, np.int32)
        self.scores = np.full((texts, size), -np.inf, np.float32)

    def admit(self, scores: Scores, texts: Indices, bags: Indices) -> None:
        """Take in the scores of these bags (rows) for these of the texts (columns)."""
        _admit(self.bags, self.scores, scores, texts, bags)

    def candidates(self, text: int) -> Indices:
        """A text's window, best first."""
        window: Indices = self.bags[text][self.bags[text] != NOBODY]
        return window


@njit(cache=True, nogil=True)
def _admit(windows: Indices, kept: Scores, scores: Scores, texts: Indices, bags: Indices) -> None:
    last = kept.shape[1] - 1
    worst = kept[texts, last]
    for row, bag in enumerate(bags):
        rivals = 0
        for column in range(len(texts)):
            rivals += scores[row, column] >= worst[column]
        for column in range(len(texts) if rivals else 0):
            score = scores[row, column]
            if score < worst[column]:
                continue
            text, slot = texts[column], last + 1
            while slot and (kept[text, slot - 1], bag) < (score, windows[text, slot - 1]):
                slot -= 1
                if slot < last:
                    windows[text, slot + 1] = windows[text, slot]
                    kept[text, slot + 1] = kept[text, slot]
            if slot <= last:
                windows[text, slot], kept[text, slot] = bag, score
                worst[column] = kept[text, last]
