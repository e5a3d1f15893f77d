"""Kernel ridge regression, which has a closed form for what each example would get unseen."""

import numpy as np
from scipy import linalg, sparse

from ingest.topics.learning.features import Features, Matrix

NOISE = 0.3  # the ridge, beside a text's similarity of 1 to itself
DOUBT = 3  # a term must be seen about this often before its topics count


def coefficients(kernel: Matrix, targets: Matrix, noise: float = NOISE) -> Matrix:
    """(K + λI)⁻¹ Y: a new text's scores are its similarities to the examples times this."""
    ridged = _ridged(kernel, noise)
    factor = linalg.cho_factor(ridged, lower=True, overwrite_a=True, check_finite=False)
    solved: Matrix = linalg.cho_solve(factor, targets, check_finite=False)
    return solved


def whitening(kernel: Matrix) -> Matrix:
    """The triangular W with WᵀW = (K + λI)⁻¹."""
    factor = linalg.cholesky(_ridged(kernel), lower=True, overwrite_a=True, check_finite=False)
    inverse: Matrix = linalg.lapack.strtri(factor, lower=True, overwrite_c=True)[0]
    return inverse


def left_out(white: Matrix, targets: Matrix) -> tuple[Matrix, Matrix]:
    """The coefficients α, and each example's scores from all the others: yᵢ − αᵢ / (K + λI)⁻¹ᵢᵢ."""
    solved = white.T @ (white @ targets)
    return solved, targets - solved / np.einsum("ij,ij->j", white, white)[:, None]


def tellingness(examples: Features, targets: Matrix) -> Matrix:
    """For each column, 1 − the normalised entropy of the topics that it is seen with."""
    sizes = targets.sum(axis=0)
    seen, topics = sizes > 0, np.count_nonzero(sizes)
    if topics < 2:
        return np.ones(examples.terms.shape[1], np.float32)
    balanced = sparse.csr_array(targets[:, seen] * (sizes.sum() / topics / sizes[seen]))
    counts = (balanced.T @ examples.terms.sign()).tocsr()
    columns, blur = counts.indices, DOUBT / topics
    width = examples.terms.shape[1]
    totals = np.bincount(columns, counts.data, width).astype(np.float32) + DOUBT
    # Σ c log c over all topics, where a topic that the term was never seen with has only the blur.
    gains = (counts.data + blur) * np.log(counts.data + blur) - blur * np.log(blur)
    sums = np.bincount(columns, gains, width).astype(np.float32) + DOUBT * np.log(np.float32(blur))
    telling: Matrix = 1 - (np.log(totals) - sums / totals) / np.log(np.float32(topics))
    return telling.clip(1e-4)


def _ridged(kernel: Matrix, noise: float = NOISE) -> Matrix:
    return kernel + np.float32(noise) * np.eye(len(kernel), dtype=np.float32)
