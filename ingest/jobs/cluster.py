"""Run a load's jobs on the workers of a Dask scheduler. They get the data and never the store."""

import multiprocessing
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from typing import Any

from graphdb.errors import InputError, ServerError
from graphdb.threads import Job, Pool, Result, kept_ahead

try:
    import distributed
except ImportError as error:
    raise InputError(
        'A cluster needs an extra, here and on each worker: pip install ".[cluster]" in the clone.'
    ) from error

PATIENCE_SECONDS = 10  # for the scheduler to answer, and for a first worker to join it


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    """The workers of the scheduler at this address, as a pool."""
    try:
        client = distributed.Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ServerError(
            f"Cannot reach a Dask scheduler at {address}. Give what `dask scheduler` printed."
        ) from error
    with client:
        list(_on_workers(client, abs, [0]))  # a trial job fails before anything is changed
        yield partial(_on_workers, client)


class _Work(distributed.WorkerPlugin):  # type: ignore[misc]
    """A function with its data. The scheduler sends it once to each worker, even a late one."""

    def __init__(self, work: Callable[[Any], Any]) -> None:
        self.work, self._version = work, version("normgraph")

    def setup(self, worker: object) -> None:
        if version("normgraph") != self._version:
            raise ImportError(f"it has normgraph {version('normgraph')}, not {self._version}")
        multiprocessing.current_process().daemon = False  # so that it may start reading processes


def _on_workers(
    client: Any, work: Callable[[Job], Result], jobs: Iterable[Job], ahead: int = 8
) -> Iterator[Result]:
    with _sent(client, work) as name:
        cores = sum(client.nthreads().values())
        submit = partial(client.submit, _run, name, pure=False)
        for future in kept_ahead(map(submit, jobs), ahead * cores):
            yield _result(client, future)


def _result(client: Any, future: Any) -> Any:
    """The scheduler would wait for ever for a worker to take the job of the last, dead one."""
    while True:
        try:
            return future.result(PATIENCE_SECONDS)
        except TimeoutError:
            client.wait_for_workers(1, PATIENCE_SECONDS)


def _run(name: str, job: object) -> object:
    return distributed.get_worker().plugins[name].work(job)


@contextmanager
def _sent(client: Any, work: Callable[[Any], Any]) -> Iterator[str]:
    """The name under which every worker has this work, until the block ends."""
    name = f"normgraph-{uuid.uuid4().hex}"
    try:
        client.wait_for_workers(1, PATIENCE_SECONDS)
        client.register_plugin(_Work(work), name=name)
        yield name
    except TimeoutError as error:
        raise ServerError("The cluster has no worker. Start one with `dask worker`.") from error
    except ImportError as error:
        raise ServerError(
            f"A part of the cluster cannot run this normgraph: {error}. Install the same on all."
        ) from error
    except (distributed.KilledWorker, distributed.CancelledError, OSError) as error:
        raise ServerError(
            f"The cluster failed ({type(error).__name__}). Repeat the command to finish the load."
        ) from error
    finally:
        with suppress(Exception):  # it may be gone, and the first error is the one to tell
            client.unregister_worker_plugin(name)
