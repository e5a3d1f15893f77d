"""Blend keywords and meaning into one score.

score = keywords / their best + meaning · cos(query, clause) + length · log(size)
        − centring · cos(mean of the candidates, clause) + feedback · cos(best hits, clause)
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from graphdb.store.candidates import Candidate
from graphdb.store.vectors import decoded
from graphdb.text.encoder import Vectors

Scores = NDArray[np.float64]

FULL_SIZE = 65  # terms. A bare heading resembles any query on its subject, and answers none
FEEDBACK_SPREAD = 0.06  # hits within about this much of the best share in the feedback
CENTRE_OF = 50  # the best candidates, whose mean stands for what the whole field has in common
LEAST_COSINE = 0.3  # without a keyword in common, a clause below this is noise


@dataclass(frozen=True, slots=True)
class Blend:
    """The weights of the formula above."""

    meaning: float
    feedback: float
    length: float = 0.0
    centring: float = 0.0


# Tuned on ObliQA's dev queries and Cranfield's odd-numbered ones.
FOR_QUERIES = Blend(meaning=1.5, feedback=1.5, length=0.12)
# Tuned on every other source clause of the sets of related clauses.
FOR_CLAUSES = Blend(meaning=2.0, feedback=0.75, centring=1.0)


def blended(candidates: Sequence[Candidate], query: Vectors, blend: Blend) -> Scores:
    """A score in [0, 1] for each candidate."""
    keywords = np.array([candidate.score for candidate in candidates])
    keywords /= keywords.max() or 1
    sizes = np.minimum([candidate.size for candidate in candidates], FULL_SIZE)
    brevity = blend.length * np.log(sizes / FULL_SIZE)
    vectors = decoded([candidate.code for candidate in candidates])
    encoded = vectors.any(axis=1)
    if not query.any() or not encoded.any():
        return _squashed(keywords + brevity, top=1)

    meaning = blend.meaning * (vectors @ query).astype(float)
    so_far = np.where(encoded, keywords + meaning + brevity, -np.inf)
    field = np.argsort(-so_far, kind="stable")[: min(CENTRE_OF, encoded.sum())]
    common = blend.centring * (vectors @ vectors[field].mean(axis=0))
    say = np.exp((so_far - common - (so_far - common).max()) / FEEDBACK_SPREAD)
    meaning += blend.feedback * (vectors @ (say @ vectors / say.sum())) - common
    # A clause that the encoder cannot read, or has not read yet, is judged by its keywords alone.
    meaning[~encoded] = keywords[~encoded] * max(meaning[encoded].max(), 0)
    return _squashed(keywords + meaning + brevity, top=1 + blend.meaning + blend.feedback)


def resembles(candidates: Sequence[Candidate], query: Vectors) -> list[Candidate]:
    """Those of the vector index's candidates that are more than its least bad guess."""
    if not candidates or not query.any():
        return []
    vectors = decoded([candidate.code for candidate in candidates])
    cosines = vectors @ query if vectors.size else np.zeros(len(candidates))
    return [c for c, cosine in zip(candidates, cosines, strict=True) if cosine >= LEAST_COSINE]


def _squashed(scores: Scores, top: float) -> Scores:
    """The scores from [−1, top] into (0, 1], in the same order."""
    return np.clip((scores + 1) / (top + 1), 1e-6, 1)
