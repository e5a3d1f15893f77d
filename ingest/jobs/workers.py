"""Parse files on every core, each worker in a process of its own, so that a file fails alone."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import closing

from loky import BrokenProcessPool, ProcessPoolExecutor

from graphdb.errors import InputError, NormgraphError
from graphdb.text.indexing import IndexedDocument
from graphdb.threads import Pool, in_threads
from ingest.jobs.parsing import ParseJob, begin_worker, parse

# A parser that takes longer than this hangs. OCR is the slowest, at about 30 s a megabyte.
BASE_SECONDS = 300.0
SECONDS_A_MEGABYTE = 120.0
IDLE_SECONDS = 30  # a worker whose loader was killed ends by itself

WORKER_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # users have an ingest.py in the current folder
    "OPENBLAS_NUM_THREADS": "1",
}

Parsed = list[IndexedDocument] | NormgraphError


def parse_all(jobs: Iterable[ParseJob], pool: Pool = in_threads) -> Iterator[Parsed]:
    """Each job's documents or its error, in the order of the jobs."""
    with closing(_Readers()) as readers:
        yield from pool(readers, jobs)


class _Readers:
    """A reading process for each thread that calls."""

    def __init__(self) -> None:
        self._workers: dict[int, ProcessPoolExecutor] = {}

    def __call__(self, job: ParseJob) -> Parsed:
        workers, thread = self._workers, threading.get_ident()
        if thread not in workers:
            workers[thread] = ProcessPoolExecutor(
                1, timeout=IDLE_SECONDS, env=WORKER_ENVIRONMENT, initializer=begin_worker
            )
        seconds = BASE_SECONDS + SECONDS_A_MEGABYTE * job.size() / 1e6
        try:
            documents: list[IndexedDocument] = workers[thread].submit(parse, job).result(seconds)
        except NormgraphError as error:
            return error
        except (TimeoutError, BrokenProcessPool) as error:
            workers.pop(thread).shutdown(kill_workers=True)
            fate = f"hung for {seconds:.0f} s" if isinstance(error, TimeoutError) else "crashed"
            return InputError(
                f"The reader {fate} on this file. Save it again, or in another format."
            )
        return documents

    def close(self) -> None:
        for worker in list(self._workers.values()):
            worker.shutdown(kill_workers=True)
