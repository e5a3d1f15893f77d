"""Load uploads one after another, each in a process of its own, whoever is still watching."""

import secrets
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import psutil
from filelock import FileLock

from graphdb.errors import InputError, NormgraphError
from graphdb.records.decisions import deciding_as, now
from graphdb.settings import Home
from graphdb.store.base import KnowledgeBase
from ingest.jobs.records import (
    Job,
    drop_old_jobs,
    read_job,
    read_jobs,
    record_file,
    save_job,
    staging_folder,
)
from ingest.jobs.uploads import Upload, load_staged, stage

SECONDS_BETWEEN_RECORDS = 0.5
CRASHED = "Loading stopped early, perhaps for lack of memory. Upload the files again to go on."


class Uploads:
    """A home's queue of uploads. Jobs that an earlier queue left unfinished are taken up again."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._queue = ThreadPoolExecutor(1)
        self._starting = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        for job in reversed(self.jobs()):
            if not job.is_over:
                self._queue.submit(self._supervise, job.id)

    def submit(self, uploads: Iterable[Upload], by: str, replacing: bool = False) -> Job:
        """Keep the files and queue them. Only with ``replacing`` does one replace its namesake."""
        drop_old_jobs(self._home)
        job_id = f"{time.time_ns()}-{secrets.token_hex(2)}"
        try:
            staged = stage(staging_folder(self._home, job_id), uploads)
        except InputError:
            shutil.rmtree(staging_folder(self._home, job_id), ignore_errors=True)
            raise
        job = Job(job_id, now(), by, len(staged), replacing)
        save_job(self._home, job)
        self._queue.submit(self._supervise, job_id)
        return job

    def jobs(self) -> list[Job]:
        """The waiting, running and recent jobs, newest first."""
        return read_jobs(self._home)

    def close(self) -> None:
        """Stop at once. Every write is repeatable, so the next queue finishes the work."""
        with self._starting:
            self._closed = True
            if self._process and self._process.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    workers = psutil.Process(self._process.pid).children(recursive=True)
                    self._process.kill()
                    for worker in workers:
                        worker.terminate()
        self._queue.shutdown(cancel_futures=True)

    def _supervise(self, job_id: str) -> None:
        with self._starting:
            if self._closed:
                return
            self._process = subprocess.Popen(
                # -P: users have an ingest.py in the current folder
                [sys.executable, "-P", "-m", __name__, str(self._home.path), job_id],
                stdin=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for the app
            )
        if self._process.wait() and not self._closed:
            job = read_job(self._home, job_id)
            if not job.is_over:
                _end(self._home, replace(job, state="failed", problem=CRASHED))


def run_job(home: Home, job_id: str) -> None:
    """Do a job in this process, and record its progress and its end."""
    with FileLock(record_file(home, job_id).with_suffix(".lock")):  # two apps may share a home
        job = read_job(home, job_id)
        if job.is_over:
            return
        recorded = 0.0

        def record(stage: str, done: int, total: int) -> None:
            nonlocal recorded
            if time.monotonic() - recorded > SECONDS_BETWEEN_RECORDS:
                recorded = time.monotonic()
                save_job(home, replace(job, state="running", stage=stage, done=done, total=total))

        try:
            with KnowledgeBase.open(home.path) as kb, deciding_as(job.by):
                report = load_staged(kb, staging_folder(home, job_id), job.replacing, record)
        except (NormgraphError, OSError) as error:
            _end(home, replace(job, state="failed", problem=str(error)))
        else:
            _end(home, replace(job, state="done", files=report.files))


def _end(home: Home, job: Job) -> None:
    save_job(home, job)
    shutil.rmtree(staging_folder(home, job.id), ignore_errors=True)


if __name__ == "__main__":
    run_job(Home.at(sys.argv[1]), sys.argv[2])
