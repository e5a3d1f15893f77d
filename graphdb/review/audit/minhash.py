"""Pairs of texts that share most of their words, found without comparing every pair."""

from collections.abc import Sequence
from itertools import chain, combinations

import numpy as np

# Sets with a Jaccard index J meet with probability 1 - (1 - J^ROWS)^BANDS: 0.99 at J = 0.66.
ROWS = 4
BANDS = 22
CROWD = 40  # texts in one bucket; more are a form that is filled in, and would cost their square


def candidate_pairs(texts: Sequence[Sequence[str]]) -> set[tuple[int, int]]:
    """Places of texts, the smaller first. No text may be empty."""
    if not texts:
        return set()
    numbers = {word: n for n, word in enumerate(dict.fromkeys(chain.from_iterable(texts)))}
    words = np.fromiter(map(numbers.__getitem__, chain.from_iterable(texts)), np.intp)
    starts = np.cumsum([0, *map(len, texts[:-1])])
    random = np.random.default_rng(0)
    pairs: set[tuple[int, int]] = set()
    for _ in range(BANDS):
        hashes = random.integers(2**63, size=(ROWS, len(numbers)), dtype=np.uint64)
        keys = sum(np.minimum.reduceat(row[words], starts) for row in hashes)
        order = np.argsort(keys, kind="stable")
        _, firsts, sizes = np.unique(np.take(keys, order), return_index=True, return_counts=True)
        shared = (sizes > 1) & (sizes <= CROWD)
        for first, size in zip(firsts[shared].tolist(), sizes[shared].tolist(), strict=True):
            pairs.update(combinations(order[first : first + size].tolist(), 2))
    return pairs
