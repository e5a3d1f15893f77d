"""Spare a process of ours most of Python's search for cycles, which took a fifth of a load."""

import atexit
import gc
import sys


def collect_rarely() -> None:
    """We build many small objects and few cycles. What is alive at the end need not be searched."""
    gc.set_threshold(100_000, 20)
    atexit.register(_skip_last_search)


def _skip_last_search() -> None:
    if "triton" not in sys.modules:  # torch's optimisers import it, and it lists what is left over
        gc.freeze()
