"""Use every core for work that releases the interpreter's lock, as ONNX, POT and Numba do."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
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
        yield from in_order(lambda job: pool.submit(work, job), jobs, ahead * cores)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def in_order(
    submit: Callable[[Job], "Future[Result]"], jobs: Iterable[Job], ahead: int
) -> Iterator[Result]:
    """Submit the jobs, never more than so many ahead of the reader, and give their results."""
    running: deque[Future[Result]] = deque()
    for job in jobs:
        running.append(submit(job))
        if len(running) > ahead:
            yield running.popleft().result()
    while running:
        yield running.popleft().result()
