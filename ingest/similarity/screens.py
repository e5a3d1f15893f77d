"""Cheap scores that pick the few texts worth an exact distance. Both are symmetric and exact."""

import hashlib
from typing import Protocol

import numpy as np
from numba import njit
from numpy.typing import NDArray
from scipy import sparse

from graphdb.text.bags import Bags, Packed
from graphdb.text.transport import Indices
from graphdb.text.word_vectors import Codes, quantised
from graphdb.threads import in_threads

Scores = NDArray[np.float32]

FEWEST_CANDIDATES = 50
CENTROIDS_AT_ONCE = 512  # what the processor's cache holds
CENTROID_WEIGHT = 0.3  # orders the texts that share equally few words


class Screen(Protocol):
    """Scores texts against all others. A pair's score does not depend on the collection."""

    def candidates(self, neighbours: int) -> int:
        """How many of the best scored texts to measure, to find this many neighbours."""

    def scores(self, rows: Indices, columns: Indices) -> Scores:
        """A score for each pair of these bags; higher is closer."""


class SharedMass:
    """Σ min(dᵢ, d′ᵢ), the mass that need not move, plus a part of the centroids' cosine."""

    def __init__(self, packed: Packed) -> None:
        self._bags = packed.bags
        self._centroids = centroids = _centroids(packed.bags)
        squares = np.einsum("ij,ij->i", centroids, centroids, dtype=np.int32).astype(np.float32)
        self._scales = np.sqrt(np.float32(CENTROID_WEIGHT) / np.maximum(squares, 1))

    def candidates(self, neighbours: int) -> int:
        """Short texts need this many: they share too few words to be told apart by them."""
        return max(8 * neighbours, FEWEST_CANDIDATES)

    def scores(self, rows: Indices, columns: Indices) -> Scores:
        """See :meth:`Screen.scores`."""
        # Whole numbers, whose products BLAS sums exactly whatever the shape of the batch.
        left, right = (self._centroids[bags].astype(np.float32) for bags in (rows, columns))
        scores: Scores = left @ right.T
        _scale_and_add_shared(scores, rows, columns, self._scales, self._bags)
        return scores


class SimHash:
    """The paper's screen: the Hamming distance (its Eq. 4) between 64-bit fingerprints."""

    def __init__(self, packed: Packed) -> None:
        bags = packed.bags
        digests = b"".join(
            hashlib.blake2b(w.encode(), digest_size=8).digest() for w in packed.vocabulary
        )
        signs = np.unpackbits(np.frombuffer(digests, np.uint8)).reshape(-1, 64) * 2.0 - 1
        votes = sparse.csr_array((bags.counts, bags.words, bags.starts)) @ signs
        self.fingerprints = np.packbits(votes > 0, axis=1).view(np.uint64).ravel()

    def candidates(self, neighbours: int) -> int:
        """Where the paper's F1 peaks."""
        return 1500

    def scores(self, rows: Indices, columns: Indices) -> Scores:
        """See :meth:`Screen.scores`."""
        differing = np.bitwise_count(self.fingerprints[rows, None] ^ self.fingerprints[columns])
        scores: Scores = np.negative(differing, dtype=np.float32)
        return scores


SCREENS: dict[str, type[SharedMass | SimHash]] = {"shared-mass": SharedMass, "simhash": SimHash}


def _centroids(bags: Bags) -> Codes:
    """The direction of each bag's mean word."""
    centroids = np.empty((len(bags.totals), bags.codes.shape[1]), np.int8)

    def fill(first: int) -> None:
        centroids[first : first + CENTROIDS_AT_ONCE] = quantised(_sums(bags, first))

    list(in_threads(fill, range(0, len(centroids), CENTROIDS_AT_ONCE)))
    return centroids


@njit(cache=True, nogil=True)
def _sums(bags: Bags, first: int) -> Scores:
    count = min(CENTROIDS_AT_ONCE, len(bags.totals) - first)
    sums = np.zeros((count, bags.codes.shape[1]), np.float32)
    for row in range(count):
        for entry in range(bags.starts[first + row], bags.starts[first + row + 1]):
            word = np.uint64(bags.words[entry])
            mass = np.float32(bags.counts[entry] * bags.scales[word])
            for dimension in range(sums.shape[1]):
                sums[row, dimension] += mass * bags.codes[word, dimension]
    return sums


@njit(cache=True, nogil=True)
def _scale_and_add_shared(
    dots: Scores, rows: Indices, columns: Indices, scales: Scores, bags: Bags
) -> None:
    starts, words, counts, totals = bags[:4]
    posting_starts, holders, shares = _postings(bags, columns)
    column_scales = scales[columns]
    for row, bag in enumerate(rows):
        scale, total = scales[bag], totals[bag]
        for column in range(len(columns)):
            dots[row, column] *= scale * column_scales[column]
        for entry in range(starts[bag], starts[bag + 1]):
            word, share = np.uint32(words[entry]), np.float32(counts[entry] / total)
            for posting in range(posting_starts[word + 1], posting_starts[word + 2]):
                place = np.uint32(posting)
                dots[row, holders[place]] += min(share, shares[place])


@njit(cache=True, nogil=True)
def _postings(bags: Bags, columns: Indices) -> tuple[Indices, NDArray[np.uint32], Scores]:
    """An inverted index of these bags. Word w's entries lie from start w + 1 up to start w + 2."""
    starts, words, counts, totals = bags[:4]
    ends = np.zeros(len(bags.codes) + 2, np.int32)
    for bag in columns:
        for entry in range(starts[bag], starts[bag + 1]):
            ends[words[entry] + 1] += 1
    total = np.int32(0)
    for word in range(len(ends)):
        total += ends[word]
        ends[word] = total
    holders, shares = np.empty(total, np.uint32), np.empty(total, np.float32)
    for column in range(len(columns) - 1, -1, -1):
        bag = columns[column]
        for entry in range(starts[bag], starts[bag + 1]):
            ends[words[entry] + 1] -= 1
            place = ends[words[entry] + 1]
            holders[place], shares[place] = column, counts[entry] / totals[bag]
    return ends, holders, shares
