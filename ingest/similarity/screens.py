"""Cheap scores that pick the few texts worth an exact distance. Both are symmetric and exact."""

import hashlib
from typing import Protocol

import numpy as np
from numba import njit
from numpy.typing import NDArray
from scipy import sparse

from graphdb.text.bags import Bags, Packed
from graphdb.text.transport import Indices
from graphdb.text.word_vectors import quantised

Scores = NDArray[np.float32]

FEWEST_CANDIDATES = 50
CENTROID_WEIGHT = 0.3  # orders the texts that share equally few words


class Screen(Protocol):
    """Scores texts against all others. A pair's score does not depend on the collection."""

    def candidates(self, neighbours: int) -> int:
        """How many of the best scored texts to measure, to find this many neighbours."""

    def scores(self, rows: Indices) -> Scores:
        """For each of these bags a score for every bag; higher is closer."""


class SharedMass:
    """Σ min(dᵢ, d′ᵢ), the mass that need not move, plus a part of the centroids' cosine."""

    def __init__(self, packed: Packed) -> None:
        self._bags = bags = packed.bags
        self._shares = (bags.counts / np.repeat(bags.totals, np.diff(bags.starts))).astype("f4")
        shape = len(bags.totals), len(bags.codes)
        self._postings = sparse.csr_array((self._shares, bags.words, bags.starts), shape).tocsc()
        # Whole numbers, whose products BLAS sums exactly whatever the shape of the batch.
        self._centroids = quantised(_centroids(bags)).astype(np.float32)
        squares = np.einsum("ij,ij->i", self._centroids, self._centroids)
        self._scales = np.sqrt(np.float32(CENTROID_WEIGHT) / np.maximum(squares, 1))

    def candidates(self, neighbours: int) -> int:
        """Short texts need this many: they share too few words to be told apart by them."""
        return max(8 * neighbours, FEWEST_CANDIDATES)

    def scores(self, rows: Indices) -> Scores:
        """See :meth:`Screen.scores`."""
        scores: Scores = self._centroids[rows] @ self._centroids.T
        postings = self._postings.indptr, self._postings.indices, self._postings.data
        _scale_and_add_shared(scores, rows, self._scales, self._bags, self._shares, *postings)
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

    def scores(self, rows: Indices) -> Scores:
        """See :meth:`Screen.scores`."""
        differing = np.bitwise_count(self.fingerprints[rows, None] ^ self.fingerprints)
        scores: Scores = np.negative(differing, dtype=np.float32)
        return scores


SCREENS: dict[str, type[SharedMass | SimHash]] = {"shared-mass": SharedMass, "simhash": SimHash}


@njit(cache=True, nogil=True)
def _centroids(bags: Bags) -> Scores:
    centroids = np.zeros((len(bags.totals), bags.codes.shape[1]), np.float32)
    for bag in range(len(centroids)):
        centroid = centroids[bag]
        for entry in range(bags.starts[bag], bags.starts[bag + 1]):
            word = bags.words[entry]
            code, mass = bags.codes[word], np.float32(bags.counts[entry] * bags.scales[word])
            for dimension in range(len(code)):
                centroid[dimension] += mass * code[dimension]
    return centroids


@njit(cache=True, nogil=True)
def _scale_and_add_shared(
    dots: Scores,
    rows: Indices,
    scales: Scores,
    bags: Bags,
    shares: Scores,
    posting_starts: Indices,
    holders: Indices,
    held: Scores,
) -> None:
    for k, bag in enumerate(rows):
        scores, scale = dots[k], scales[bag]
        for other in range(len(scores)):
            scores[other] *= scale * scales[other]
        for entry in range(bags.starts[bag], bags.starts[bag + 1]):
            word, share = bags.words[entry], shares[entry]
            span = slice(posting_starts[word], posting_starts[word + 1])
            for other, their_share in zip(holders[span], held[span]):  # noqa: B905 - Numba's zip
                scores[np.uint32(other)] += min(share, their_share)
