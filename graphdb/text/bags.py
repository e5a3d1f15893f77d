"""Many signatures over one vocabulary, laid out for compiled code."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from graphdb.text.signatures import Signature
from graphdb.text.word_vectors import Codes, WordCodes


class Bags(NamedTuple):
    """Bag ``i`` has the words ``words[starts[i]:starts[i + 1]]``, in ascending order."""

    starts: NDArray[np.int64]
    words: NDArray[np.int32]  # rows of codes
    counts: NDArray[np.float64]
    totals: NDArray[np.float64]  # of each bag's counts
    codes: Codes  # the word vectors
    scales: NDArray[np.float64]  # what brings each to unit length


class Packed(NamedTuple):
    """Bags, and the words that their numbers stand for."""

    bags: Bags
    vocabulary: list[str]

    @classmethod
    def of(cls, signatures: Sequence[Signature], codes: WordCodes) -> Self:
        """Pack signatures, none of them empty. ``codes`` gives the vectors of words."""
        vocabulary = sorted(set(chain.from_iterable(s.words for s in signatures)))
        numbers = dict(zip(vocabulary, range(len(vocabulary)), strict=True))
        starts = np.cumsum([0, *(len(s.words) for s in signatures)], dtype=np.int64)
        all_words = chain.from_iterable(s.words for s in signatures)
        words = np.fromiter(map(numbers.__getitem__, all_words), np.int32, starts[-1])
        counts = np.fromiter(chain.from_iterable(s.counts for s in signatures), float, starts[-1])
        vectors = codes(vocabulary)
        scales = 1 / np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=np.int32))
        totals = np.add.reduceat(counts, starts[:-1])
        return cls(Bags(starts, words, counts, totals, vectors, scales), vocabulary)
