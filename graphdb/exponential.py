"""An exponential for compiled heuristics."""

import numpy as np
from numba import njit


@njit(cache=True, nogil=True, fastmath=True)
def rough_exp(exponent: np.float32) -> np.float32:
    """(1 + x / 1024)¹⁰²⁴: close enough for a guess, and unlike exp it compiles to vectors."""
    power = np.float32(1) + exponent * np.float32(1 / 1024)
    for _ in range(10):
        power *= power
    return power
