"""Load files, folders and archives."""

from collections.abc import Iterable
from pathlib import Path

from graphdb.records.progress import Progress, silent
from graphdb.store.base import KnowledgeBase
from ingest.jobs.gathering import KeptFile, gather
from ingest.jobs.intake import Intake
from ingest.jobs.reports import LoadReport
from ingest.refresh import Timings, refresh, timed


def load(kb: KnowledgeBase, paths: Iterable[str | Path], progress: Progress = silent) -> LoadReport:
    """Load what is new or changed under these paths, and return when every stage is done.

    A file that cannot be loaded is reported, and stops nothing. Clauses can be searched by keyword
    as soon as they are read. If an earlier job was cut short, this one finishes its work.
    """
    seconds: Timings = {}
    with kb.graph.exclusive():
        with timed(seconds, "reading"):
            gathered = gather(kb.home, [Path(path) for path in paths], progress)
            reports = Intake(kb, progress).take([f for f in gathered if isinstance(f, KeptFile)])
        seconds |= refresh(kb, progress)
    files = tuple(reports[f.path] if isinstance(f, KeptFile) else f for f in gathered)
    return LoadReport(files, seconds)
