"""Texts as the scorer sees them: hashed terms and pairs of terms, and a sentence vector."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from graphdb.text.encoder import Vectors
from graphdb.text.terms import stems
from graphdb.text.tokens import TOKEN, folded

Matrix = NDArray[np.float32]
Rows = NDArray[np.intp] | NDArray[np.bool_] | Sequence[int] | slice

COLUMNS = 2**20  # a few thousand clauses hold 300,000 distinct terms and pairs
READ_CHARACTERS = 1500  # by then a clause has said what it is about
OPENING_TOKENS = 12  # a clause names its subject first, so a term there counts for more
OPENING_BONUS = 0.7
VECTOR_SHARE = 0.3  # of a similarity; the terms make up the rest
COMMON = 0.002  # of all pairs of texts: a term that more of them share is multiplied densely

# How a rule is put tells as much as its nouns do, so stop words and punctuation stay in.
_TOKEN_OR_MARK = re.compile(f"{TOKEN.pattern}|[^\\w\\s]")


@dataclass(frozen=True, slots=True)
class Features:
    """A row for each text. A text that the encoder cannot read has zeros for a vector.

    ``states`` are a language model's, and count in no similarity until ``Manner`` adds them.
    """

    terms: sparse.csr_array
    vectors: Vectors
    states: Matrix

    @classmethod
    def stateless(cls, terms: sparse.csr_array, vectors: Vectors) -> Self:
        """The features of texts that no language model has read."""
        return cls(terms, vectors, np.zeros((len(vectors), 0), np.float32))

    @classmethod
    def of(cls, texts: Sequence[str], vectors: Vectors) -> Self:
        """The features of running texts."""
        found = [_TOKEN_OR_MARK.findall(folded(text[:READ_CHARACTERS])) for text in texts]
        return cls.of_tokens([["^^", *tokens, "$$"] for tokens in found], vectors)

    @classmethod
    def of_tokens(cls, texts: Sequence[Sequence[str]], vectors: Vectors) -> Self:
        """The features of texts that are already split."""
        rows, hashes = _entries(texts)
        earliness = np.exp((np.searchsorted(rows, rows) - np.arange(len(rows))) / OPENING_TOKENS)
        firsts = np.flatnonzero(rows[1:] == rows[:-1])
        pairs = (hashes[firsts] * 1_000_003 + hashes[firsts + 1] * 8191) >> 3
        entries = np.append(np.arange(len(rows)), firsts)
        terms = _summed(rows[entries], np.append(hashes, pairs), earliness[entries], len(texts))
        terms.data = 1 + OPENING_BONUS * terms.data.clip(max=1)
        return cls.stateless(terms, vectors)

    @classmethod
    def of_bags(cls, bags: Sequence[Sequence[tuple[str, int]]], vectors: Vectors) -> Self:
        """The features of words with their counts."""
        counts = np.array([count for bag in bags for _, count in bag], float)
        terms = _summed(*_entries([[word for word, _ in bag] for bag in bags]), counts, len(bags))
        terms.data = 1 + np.log(terms.data)
        return cls.stateless(terms, vectors)

    def __len__(self) -> int:
        return len(self.vectors)

    def __getitem__(self, rows: Rows) -> Self:
        return type(self)(self.terms[rows], self.vectors[rows], self.states[rows])

    def followed_by(self, other: "Features") -> Self:
        """These rows and then the other's."""
        terms = sparse.vstack([self.terms, other.terms], format="csr")
        vectors = np.vstack([self.vectors, other.vectors])
        return type(self)(terms, vectors, np.vstack([self.states, other.states]))

    def mixed(self, shares: Matrix) -> Self:
        """A weighted sum of the rows' terms and vectors for each row of shares."""
        return self.stateless(sparse.csr_array(shares) @ self.terms, shares @ self.vectors)

    def frequencies(self) -> NDArray[np.intp]:
        """For each column, the number of texts that have it."""
        return np.bincount(self.terms.indices, minlength=COLUMNS)

    def weighted(self, weights: Matrix) -> Self:
        """Rows of unit length, with each column of the terms weighted."""
        terms = self.terms.copy()
        terms.data *= weights[terms.indices]
        share = np.float32(VECTOR_SHARE) * self.vectors.any(axis=1)
        scales = np.sqrt((1 - share) / np.maximum(terms.power(2).sum(axis=1), 1e-12))
        return replace(self, terms=terms).scaled(scales, np.sqrt(share))

    def scaled(self, of_terms: Matrix, of_vectors: Matrix) -> Self:
        """Each row's terms and its vector times their factors."""
        values = self.terms.data * np.repeat(of_terms, np.diff(self.terms.indptr))
        terms = sparse.csr_array((values, self.terms.indices, self.terms.indptr), self.terms.shape)
        return replace(self, terms=terms, vectors=self.vectors * of_vectors[:, None])

    def similarity(self, other: "Features") -> Matrix:
        """The dot product of each of these rows with each of the other's."""
        return self.shared_terms(other) + self.cosines(other)

    def cosines(self, other: "Features") -> Matrix:
        """The vectors' part of the similarity."""
        return self.vectors @ other.vectors.T

    def shared_terms(self, other: "Features") -> Matrix:
        """The terms' part of the similarity."""
        used = np.zeros(COLUMNS, np.bool_)
        used[other.terms.indices] = True
        width = 1 + np.count_nonzero(used)
        place = np.zeros(COLUMNS, np.int32)  # 0 for the terms that the other lacks
        place[used] = np.arange(1, width)
        left, right = (
            sparse.csr_array((of.data, place[of.indices], of.indptr), (of.shape[0], width)).tocsc()
            for of in (self.terms, other.terms)
        )
        pairs = np.diff(left.indptr).astype(np.int64) * np.diff(right.indptr)
        common = pairs > max(COMMON * len(self) * len(other), 100)
        rare = (pairs > 0) & ~common
        products: Matrix = (left[:, rare] @ right[:, rare].T).toarray()
        products += left[:, common].toarray() @ right[:, common].toarray().T
        return products


def rarity(*collections: Features) -> Matrix:
    """Each column's smoothed inverse document frequency."""
    frequencies = sum((texts.frequencies() for texts in collections), start=np.intp(1))
    total = np.float32(1 + sum(map(len, collections)))
    weights: Matrix = 1 + np.log(total / np.asarray(frequencies, np.float32))
    return weights


def _entries(texts: Sequence[Sequence[str]]) -> tuple[NDArray[np.intp], NDArray[np.int64]]:
    """The row and the hash of every token."""
    rows = np.repeat(np.arange(len(texts)), [len(tokens) for tokens in texts])
    return rows, np.fromiter(map(_hash, chain.from_iterable(texts)), np.int64, len(rows))


def _summed(
    rows: NDArray[np.intp], hashes: NDArray[np.int64], values: NDArray[np.float64], texts: int
) -> sparse.csr_array:
    places = rows.astype(np.int32), (hashes % COLUMNS).astype(np.int32)
    return sparse.csr_array((values.astype(np.float32), places), (texts, COLUMNS))


@lru_cache(200_000)
def _hash(token: str) -> int:
    """All numbers are one term. Python's own hash would differ from run to run."""
    term = "0" if token[0].isdigit() else stems([token])[0]
    return zlib.crc32(term.encode(errors="replace"))
