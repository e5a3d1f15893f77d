"""Signatures and their words' vectors, laid out for compiled code."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from graphdb.text.signature_table import SignatureTable
from graphdb.text.word_vectors import Codes, WordCodes


class Bags(NamedTuple):
    """Bag ``i`` has the words ``words[starts[i]:starts[i + 1]]``, in ascending order."""

    starts: NDArray[np.int64]
    words: NDArray[np.int32]  # rows of codes
    counts: NDArray[np.int32]
    totals: NDArray[np.float64]  # of each bag's counts
    codes: Codes  # the word vectors
    scales: NDArray[np.float64]  # what brings each to unit length


class Packed(NamedTuple):
    """Bags, and the words that their numbers stand for."""

    bags: Bags
    vocabulary: list[str]

    @classmethod
    def of(cls, table: SignatureTable, codes: WordCodes) -> Self:
        """Pack signatures, none of them empty. ``codes`` gives the vectors of words."""
        starts, counts = table.counts.indptr.astype(np.int64), table.counts.data
        vectors = codes(table.vocabulary)
        scales = 1 / np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=np.int32))
        totals = np.add.reduceat(counts, starts[:-1]).astype(np.float64)
        words = np.asarray(table.counts.indices, np.int32)
        return cls(Bags(starts, words, counts, totals, vectors, scales), table.vocabulary)
