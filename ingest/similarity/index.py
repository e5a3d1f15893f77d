"""Which pairs of texts the screen scores: all of them, or those that an inverted index names.

With the index, the work for one text stops growing with the collection.
"""

from collections.abc import Iterator
from typing import Protocol

import numpy as np
from numba import njit
from numpy.typing import NDArray
from scipy import sparse

from graphdb.text.bags import Bags
from graphdb.text.transport import Indices

BLOCK = 1024  # texts: their scores against a batch stay in the processor's cache
MOST_PAIRS = 200_000**2  # in one job; beyond these the index is quicker
POSTINGS = 800_000  # read for one text; docs/performance.md has the recall
NAMED = 800  # texts that the index names for one
WHOLE = 4096  # the mass of a text, in the units that the index counts in

Masses = NDArray[np.uint16]


class Pairing(Protocol):
    """Chooses the pairs."""

    def blocks(self, rows: Indices) -> Iterator[tuple[Indices, Indices]]:
        """Places in ``rows``, with the bags that those are to be scored against. None twice."""


def pairing(bags: Bags, queries: int) -> Pairing:
    """The way for a job that screens this many of the bags."""
    count = len(bags.totals)
    return Everything(count) if queries * count <= MOST_PAIRS else InvertedIndex(bags)


class Everything:
    """Every pair."""

    def __init__(self, count: int) -> None:
        self._count = count

    def blocks(self, rows: Indices) -> Iterator[tuple[Indices, Indices]]:
        """See :meth:`Pairing.blocks`."""
        places = np.arange(len(rows), dtype=np.int32)
        for first in range(0, self._count, BLOCK):
            yield places, np.arange(first, min(first + BLOCK, self._count), dtype=np.int32)


class InvertedIndex:
    """The texts that share most mass in a text's telling words. Its commonest are passed over."""

    def __init__(self, bags: Bags) -> None:
        totals = np.repeat(bags.totals.astype(np.float32), np.diff(bags.starts))
        masses = np.ceil(bags.counts * (WHOLE / totals), dtype=np.float32).astype(np.uint16)
        shape = len(bags.totals), len(bags.codes)
        self._texts = sparse.csr_array((masses, bags.words, bags.starts.astype(np.int32)), shape)
        self._postings = self._texts.tocsc()
        self._lengths = np.diff(self._postings.indptr)

    def blocks(self, rows: Indices) -> Iterator[tuple[Indices, Indices]]:
        """See :meth:`Pairing.blocks`."""
        texts, postings = self._texts, self._postings
        shared = np.zeros(texts.shape[0], np.uint16)
        for place, bag in enumerate(rows.tolist()):
            own = slice(*texts.indptr[bag : bag + 2])
            words, masses = texts.indices[own], texts.data[own]
            order = np.argsort(self._lengths[words] / masses, kind="stable")
            read = order[: 1 + np.searchsorted(self._lengths[words[order]].cumsum(), POSTINGS)]
            index = postings.indptr, postings.indices, postings.data
            yield (
                np.array([place], np.int32),
                _most(shared, words[read], masses[read], *index, NAMED),
            )


@njit(cache=True, nogil=True)
def _most(
    shared: Masses,
    words: Indices,
    masses: Masses,
    starts: Indices,
    holders: Indices,
    held: Masses,
    count: int,
) -> Indices:
    """The bags that share most of these masses. ``shared`` is all zeros, before and after."""
    met, found = np.empty((starts[words + 1] - starts[words]).sum() + 1, np.uint32), 0
    for word, mass in zip(words, masses):  # noqa: B905 - Numba's zip
        for posting in range(np.uint32(starts[word]), np.uint32(starts[word + 1])):
            met[found] = bag = np.uint32(holders[posting])
            found += shared[bag] == 0
            shared[bag] += min(mass, held[posting])
    tally = np.zeros(2 * WHOLE, np.int32)
    for bag in met[:found]:
        tally[shared[bag]] += 1
    least, room = len(tally) - 1, count  # those that share just the least fill what room is left
    while least > 1 and tally[least] < room:
        least, room = least - 1, room - tally[least]
    best, kept = np.empty(count, np.int32), 0
    for bag in met[:found]:
        if shared[bag] >= least and (shared[bag] > least or room > 0):
            room -= shared[bag] == least
            best[kept], kept = bag, kept + 1
        shared[bag] = 0
    return best[:kept]
