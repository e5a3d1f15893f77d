"""How alike each old clause is to each new one."""

from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from graphdb.text.terms import content_terms
from graphdb.text.tokens import tokens

Matrix = NDArray[np.float32]
Terms = list[str]

PAIR_WEIGHT = 0.5  # a pair of terms tells near twins apart, but is lost to any rewording


def terms_of(text: str) -> Terms:
    """The stems that a text is compared by."""
    return content_terms(tokens(text))


def cosines(old: Sequence[Terms], new: Sequence[Terms]) -> Matrix:
    """The TF-IDF cosine, over terms and adjacent pairs, of each old text with each new one."""
    texts = [*old, *new]
    numbers = {term: n for n, term in enumerate(dict.fromkeys(chain.from_iterable(texts)))}
    terms = np.fromiter(map(numbers.__getitem__, chain.from_iterable(texts)), np.int64)
    rows = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
    adjacent = rows[1:] == rows[:-1]
    _, pairs = np.unique((terms[:-1] * len(numbers) + terms[1:])[adjacent], return_inverse=True)
    vectors = sparse.hstack(
        [
            _weighted(rows, terms, len(texts)),
            PAIR_WEIGHT * _weighted(rows[1:][adjacent], pairs, len(texts)),
        ],
        format="csr",
    )
    lengths = np.sqrt(vectors.multiply(vectors).sum(axis=1))
    vectors = sparse.diags_array(1 / np.maximum(lengths, 1e-9)) @ vectors
    return np.asarray((vectors[: len(old)] @ vectors[len(old) :].T).toarray(), np.float32)


def phrases(terms: Terms) -> set[tuple[str, str]]:
    """The adjacent pairs of terms, by which one text is found inside another."""
    return set(pairwise(terms))


def _weighted(rows: NDArray[np.int64], columns: NDArray[np.int64], texts: int) -> sparse.csr_array:
    shape = (texts, columns.max(initial=0) + 1)
    counts = sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=shape)
    holders = np.bincount(counts.indices, minlength=shape[1])
    rarity = np.log((1 + texts) / (1 + holders)) + 1
    counts.data = ((1 + np.log(counts.data)) * rarity[counts.indices]).astype(np.float32)
    return counts
