"""Weigh texts against topics: by the examples, by each topic's own text, and by rejections."""

from dataclasses import dataclass

import numpy as np

from ingest.topics.learning import ridge
from ingest.topics.learning.examples import Examples
from ingest.topics.learning.features import Features, Matrix, rarity
from ingest.topics.learning.wording import Wording

NEIGHBOURS_SHARE = 0.1  # of Eq. 8, in a score: more only repeats what the regression knows
WORDING_SHARE, HALVED_BY = 0.3, 30  # of the match with a topic's own text; so many labels halve it
REJECTION = 6.0  # the log-odds that a text loses by being just like a rejected one


@dataclass(frozen=True, slots=True)
class Lessons:
    """The texts that people have decided on. Each matrix has a column for every topic."""

    texts: Features
    confirmed: Matrix
    rejected: Matrix
    neighbours: Matrix  # Eq. 8


class Scorer:
    """Fitted in closed form, so the same lessons always give the same weights."""

    def __init__(self, lessons: Lessons, unlabelled: Features, wording: Wording) -> None:
        self._rarity = rarity(lessons.texts, unlabelled)
        self._wording = wording = wording.among(unlabelled, self._rarity)
        self._sizes = lessons.confirmed.sum(axis=0)
        self._known = self._sizes > 0
        rows = np.flatnonzero(lessons.confirmed.any(axis=1))
        self._examples = None
        if len(rows):
            examples, known = lessons.texts[rows], np.ix_(rows, self._known)
            hints = self._hints(lessons.neighbours[rows], wording.match(examples, self._rarity))
            self._examples = Examples(
                examples, lessons.confirmed[known], hints, unlabelled, self._rarity
            )

        # A rejection says nothing of other topics, so rejections get a regression of their own.
        decided = (lessons.rejected + lessons.confirmed)[:, lessons.rejected.any(axis=0)]
        rows = np.flatnonzero(decided.any(axis=1))
        self._disputed = lessons.texts[rows].weighted(self._rarity)
        similarities = self._disputed.similarity(self._disputed)
        self._doubts = ridge.coefficients(similarities, lessons.rejected[rows])

    def weights(self, texts: Features, neighbours: Matrix, pool: bool = True) -> Matrix:
        """For each text and topic, the probability that the one is about the other.

        With ``pool``, very similar ones among these texts average their scores.
        """
        match = self._wording.match(texts, self._rarity)
        learned = np.zeros_like(match)
        if self._examples:
            learned[:, self._known] = self._examples.weights(
                texts, self._hints(neighbours, match), pool
            )
        worded = self._wording.weights(match, learned, self._sizes)
        return self._lowered(texts, np.maximum(learned, worded))

    def further_weights(self, texts: Features, confirmed: Matrix) -> Matrix:
        """The same for texts that have labels: only a topic's own text can add to those."""
        match = self._wording.match(texts, self._rarity)
        return self._lowered(texts, self._wording.weights(match, confirmed, self._sizes))

    def covariance(self, texts: Features, others: Features) -> Matrix:
        """How much the scores of these would still move with those of the others."""
        texts, others = texts.weighted(self._rarity), others.weighted(self._rarity)
        if self._examples:
            return self._examples.unexplained(texts, others)
        return texts.similarity(others)

    def _hints(self, neighbours: Matrix, match: Matrix) -> Matrix:
        worded = match * WORDING_SHARE / (1 + self._sizes / HALVED_BY)
        hints: Matrix = NEIGHBOURS_SHARE * neighbours + worded
        return hints[:, self._known]

    def _lowered(self, texts: Features, weights: Matrix) -> Matrix:
        if not len(self._disputed):
            return weights
        doubt = texts.weighted(self._rarity).similarity(self._disputed) @ self._doubts
        kept = weights * np.exp(-REJECTION * doubt.clip(0))
        lowered: Matrix = kept / (kept + (1 - weights))
        return lowered
