"""Many signatures over one vocabulary, at eight bytes a word."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Self, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from graphdb.text.signatures import Signature

Key = TypeVar("Key")


@dataclass(frozen=True, slots=True)
class SignatureTable:
    """A row of counts for each signature, and a column for each word, in alphabetical order."""

    vocabulary: list[str]
    counts: sparse.csr_array

    @classmethod
    def of(cls, signatures: Iterable[Signature]) -> Self:
        """The signatures, which may come one at a time."""
        return cls.empty().followed_by(signatures).sorted()

    @classmethod
    def empty(cls) -> Self:
        """No rows and no words."""
        return cls([], sparse.csr_array((0, 0), dtype=np.int32))

    @classmethod
    def of_arrays(cls, vocabulary: list[str], *arrays: NDArray[np.int32]) -> Self:
        """From where each row starts, the columns, and the counts."""
        shape = len(arrays[0]) - 1, len(vocabulary)
        return cls(vocabulary, sparse.csr_array(arrays[::-1], shape))

    def followed_by(self, signatures: Iterable[Signature]) -> Self:
        """More rows. New words come last, so the table has yet to be :meth:`sorted`."""
        numbers: dict[str, int] = defaultdict(count(len(self.vocabulary)).__next__)
        numbers.update(zip(self.vocabulary, count(), strict=False))
        above, ends, words, counts = self.counts, array("i"), array("i"), array("i")
        for signature in signatures:
            words.extend(map(numbers.__getitem__, signature.words))
            counts.extend(signature.counts)
            ends.append(above.nnz + len(words))
        arrays = map(np.append, (above.indptr, above.indices, above.data), (ends, words, counts))
        return self.of_arrays(list(numbers), *arrays)

    def rows(self, rows: NDArray[np.intp]) -> Self:
        """These rows in this order. The table has yet to be :meth:`sorted`."""
        return type(self)(self.vocabulary, self.counts[rows])

    def sorted(self) -> Self:
        """The table over just the words that it uses, in alphabetical order."""
        counts, used = self.counts, np.zeros(len(self.vocabulary), bool)
        used[counts.indices] = True
        order = sorted(np.flatnonzero(used).tolist(), key=self.vocabulary.__getitem__)
        columns = np.zeros(len(used), np.int32)
        columns[order] = np.arange(len(order))
        vocabulary = list(map(self.vocabulary.__getitem__, order))
        return self.of_arrays(vocabulary, counts.indptr, columns[counts.indices], counts.data)


@dataclass(frozen=True, slots=True)
class DistinctTexts:
    """A row for each distinct signature, and the ids of the texts that have it, all in order."""

    members: list[list[str]]
    table: SignatureTable

    @classmethod
    def of(cls, signatures: Mapping[str, Signature]) -> Self:
        """Texts without words are left out."""
        groups = grouped({name: each for name, each in signatures.items() if each.words})
        return cls(list(groups.values()), SignatureTable.of(groups))


def grouped(keys: Mapping[str, Key]) -> dict[Key, list[str]]:
    """The ids that have each key. Both are in the order of the ids."""
    groups: dict[Key, list[str]] = {}
    for name in sorted(keys):
        groups.setdefault(keys[name], []).append(name)
    return groups
