"""Run one stage while the caller goes on with others."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager

from graphdb.records.progress import Progress


@contextmanager
def beside(stage: Callable[[Progress], None], progress: Progress) -> Iterator[Progress]:
    """The block ends when the stage has. If the block fails, the stage stops at its next report.

    Both report through the progress that is given back, one at a time.
    """
    turn, stopping = threading.Lock(), threading.Event()

    def shared(name: str, done: int, total: int) -> None:
        if stopping.is_set():
            raise CancelledError
        with turn:
            progress(name, done, total)

    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(stage, shared)
        try:
            yield shared
            running.result()
        finally:
            stopping.set()
