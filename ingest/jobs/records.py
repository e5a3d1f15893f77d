"""Background jobs as files in the home, which the app and the job's own process both read."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from graphdb.drafts import drafted
from graphdb.settings import Home
from ingest.jobs.reports import FileReport

KEPT_JOBS = 20  # ended ones; older reports are dropped


@dataclass(frozen=True, slots=True)
class Job:
    """One upload, and how far it is."""

    id: str  # sorts by time
    at: str
    by: str
    uploaded: int  # files; an archive counts as one
    replacing: bool
    state: Literal["waiting", "running", "done", "failed"] = "waiting"
    stage: str = ""
    done: int = 0
    total: int = 0
    files: tuple[FileReport, ...] = ()
    problem: str = ""  # why the job as a whole failed

    @property
    def is_over(self) -> bool:
        """Whether nothing more will happen to it."""
        return self.state in ("done", "failed")


def staging_folder(home: Home, job_id: str) -> Path:
    """Where a job's files wait. Once they are loaded, the home's originals hold them."""
    return home.path / "uploads" / job_id


def record_file(home: Home, job_id: str) -> Path:
    """Where a job is recorded."""
    return _folder(home) / f"{job_id}.json"


def save_job(home: Home, job: Job) -> None:
    """Replace a job's record at one stroke."""
    with drafted(record_file(home, job.id)) as draft:
        draft.write(json.dumps(asdict(job)).encode())


def read_job(home: Home, job_id: str) -> Job:
    """A job as last recorded."""
    stored = json.loads(record_file(home, job_id).read_text())
    files = tuple(
        FileReport(**file | {"docs": tuple(file["docs"]), "doubts": tuple(file["doubts"])})
        for file in stored["files"]
    )
    return Job(**stored | {"files": files})


def read_jobs(home: Home) -> list[Job]:
    """The recorded jobs, newest first."""
    jobs = []
    for path in sorted(_folder(home).glob("*.json"), reverse=True):
        with suppress(FileNotFoundError, ValueError):  # just dropped, or cut short by a power loss
            jobs.append(read_job(home, path.stem))
    return jobs


def drop_old_jobs(home: Home) -> None:
    """Keep only the latest reports."""
    for job in [job for job in read_jobs(home) if job.is_over][KEPT_JOBS:]:
        for path in _folder(home).glob(f"{job.id}.*"):
            path.unlink(missing_ok=True)


def _folder(home: Home) -> Path:
    folder = home.cache / "jobs"
    folder.mkdir(exist_ok=True)
    return folder
