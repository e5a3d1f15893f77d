"""Use every core for work that releases the interpreter's lock, as ONNX, POT and Numba do."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Protocol, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

FEWEST_CHUNKS = 16  # so that a single document keeps every core busy too


class Pool(Protocol):
    """Where jobs run: :func:`in_threads`, or other machines. Work and jobs must be picklable."""

    def __call__(
        self, work: Callable[[Job], Result], jobs: Iterable[Job], ahead: int = ...
    ) -> Iterator[Result]:
        """Results in the order of the jobs."""


def chunks(items: Iterable[Job], size: int) -> Iterator[list[Job]]:
    """The items in lists of at most this size."""
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


def even_chunks(items: Sequence[Job], smallest: int, largest: int) -> Iterator[list[Job]]:
    """The items in lists of a size within these bounds that gives every core some."""
    return chunks(items, max(smallest, min(largest, len(items) // FEWEST_CHUNKS + 1)))


def in_threads(
    work: Callable[[Job], Result], jobs: Iterable[Job], ahead: int = 8
) -> Iterator[Result]:
    """Results in the order of the jobs. Each core runs only so many jobs ahead of the reader."""
    from loky import cpu_count  # it knows a container's limits, but is slow to import

    cores = cpu_count()
    pool = ThreadPoolExecutor(cores)
    try:
        for future in kept_ahead((pool.submit(work, job) for job in jobs), ahead * cores):
            yield future.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def kept_ahead(started: Iterable[Job], ahead: int) -> Iterator[Job]:
    """The items, each given only when so many more have been drawn."""
    drawn: deque[Job] = deque()
    for item in started:
        drawn.append(item)
        if len(drawn) > ahead:
            yield drawn.popleft()
    while drawn:
        yield drawn.popleft()
