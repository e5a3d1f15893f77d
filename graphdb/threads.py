"""Use every core for work that releases the interpreter's lock, as ONNX, POT and Numba do."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

from loky import cpu_count

Job = TypeVar("Job")
Result = TypeVar("Result")


def chunks(items: Iterable[Job], size: int) -> Iterator[list[Job]]:
    """The items in lists of at most this size."""
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


def in_threads(
    work: Callable[[Job], Result], jobs: Iterable[Job], ahead: int = 8
) -> Iterator[Result]:
    """Results in the order of the jobs. Each core runs only so many jobs ahead of the reader."""
    cores = cpu_count()
    pool = ThreadPoolExecutor(cores)
    running: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            running.append(pool.submit(work, job))
            if len(running) > ahead * cores:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
