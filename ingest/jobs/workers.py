"""Parse files on every core, each worker in a process of its own, so that a file fails alone."""

from collections.abc import Iterable, Iterator
from contextlib import closing, suppress

from loky import BrokenProcessPool, ProcessPoolExecutor

from graphdb.errors import InputError, NormgraphError
from graphdb.text.indexing import IndexedDocument
from graphdb.threads import Pool, in_threads
from ingest.jobs.parsing import ParseJob, begin_worker, parse

# A parser that takes longer than this hangs. OCR is the slowest, at about 30 s a megabyte.
BASE_SECONDS = 300.0
SECONDS_A_MEGABYTE = 120.0
IDLE_SECONDS = 30  # a worker that gets no file for so long ends, also if its loader was killed

WORKER_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # users have an ingest.py in the current folder
    "OPENBLAS_NUM_THREADS": "1",
}

Parsed = list[IndexedDocument] | NormgraphError

_idle: list[ProcessPoolExecutor] = []  # kept for the next load: starting one outlasts most files


def parse_all(jobs: Iterable[ParseJob], pool: Pool = in_threads) -> Iterator[Parsed]:
    """Each job's documents or its error, in the order of the jobs."""
    with closing(_Readers()) as readers:
        yield from pool(readers, jobs)


class _Readers:
    """Gives each file to an idle reading process. Closing it ends those that are still at work."""

    def __init__(self) -> None:
        self._busy: set[ProcessPoolExecutor] = set()

    def __call__(self, job: ParseJob) -> Parsed:
        seconds = BASE_SECONDS + SECONDS_A_MEGABYTE * job.size() / 1e6
        try:
            # There may be no idle one, or it may have died before this file came.
            with suppress(IndexError, BrokenProcessPool):
                return self._read(_idle.pop(), job, seconds)
            return self._read(_new_worker(), job, seconds)
        except (TimeoutError, BrokenProcessPool) as error:
            fate = f"hung for {seconds:.0f} s" if isinstance(error, TimeoutError) else "crashed"
            return InputError(
                f"The reader {fate} on this file. Save it again, or in another format."
            )

    def _read(self, worker: ProcessPoolExecutor, job: ParseJob, seconds: float) -> Parsed:
        self._busy.add(worker)
        try:
            parsed: Parsed = worker.submit(parse, job).result(seconds)
        except NormgraphError as error:
            parsed = error
        except (TimeoutError, BrokenProcessPool):
            worker.shutdown(kill_workers=True)
            raise
        with suppress(KeyError):  # it was closed meanwhile
            self._busy.remove(worker)
            _idle.append(worker)
        return parsed

    def close(self) -> None:
        with suppress(KeyError):
            while worker := self._busy.pop():
                worker.shutdown(kill_workers=True)


def _new_worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(
        1, timeout=IDLE_SECONDS, env=WORKER_ENVIRONMENT, initializer=begin_worker
    )
