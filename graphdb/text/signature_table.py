"""Many signatures over one vocabulary, at eight bytes a word."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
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
    def of(cls, signatures: Iterable[Signature], after: Self | None = None) -> Self:
        """The signatures, which may come one at a time, below the rows of another table."""
        numbers: dict[str, int] = defaultdict()
        numbers.default_factory = numbers.__len__  # type: ignore[attr-defined]
        above = after.counts if after else sparse.csr_array((0, 0), dtype=np.int32)
        numbers.update(zip(after.vocabulary if after else (), count(), strict=False))
        ends, words, counts = array("i"), array("i"), array("i")
        for signature in signatures:
            words.extend(map(numbers.__getitem__, signature.words))
            counts.extend(signature.counts)
            ends.append(above.nnz + len(words))
        vocabulary = sorted(numbers)
        columns = np.argsort([numbers[word] for word in vocabulary]).astype(np.int32)
        return cls.of_arrays(
            vocabulary,
            np.append(above.indptr, ends),
            columns[np.append(above.indices, words)],
            np.append(above.data, counts),
        )

    @classmethod
    def of_arrays(cls, vocabulary: list[str], *arrays: NDArray[np.int32]) -> Self:
        """From where each row starts, the columns, and the counts."""
        shape = len(arrays[0]) - 1, len(vocabulary)
        return cls(vocabulary, sparse.csr_array(arrays[::-1], shape))

    def rows(self, rows: Sequence[int]) -> Self:
        """These rows in this order, and only their words."""
        chosen = self.counts[np.array(rows, np.intp)]
        used = np.zeros(len(self.vocabulary), bool)
        used[chosen.indices] = True
        columns = (used.cumsum(dtype=np.int32) - 1)[chosen.indices]
        vocabulary = [self.vocabulary[word] for word in np.flatnonzero(used).tolist()]
        return self.of_arrays(vocabulary, chosen.indptr, columns, chosen.data)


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
