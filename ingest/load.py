"""Load files, folders and archives."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from graphdb.records.progress import Progress, silent
from graphdb.store.base import KnowledgeBase
from graphdb.store.label_texts import is_bert_due
from graphdb.threads import Pool, in_threads
from ingest.jobs.gathering import KeptFile, gather
from ingest.jobs.intake import Intake
from ingest.jobs.reports import LoadReport
from ingest.refresh import Timings, refresh, timed


def load(
    kb: KnowledgeBase,
    paths: Iterable[str | Path],
    progress: Progress = silent,
    *,
    cluster: str | None = None,
) -> LoadReport:
    """Load what is new or changed under these paths, and return when every stage is done.

    A file that cannot be loaded is reported, and stops nothing. Clauses can be searched by keyword
    as soon as they are read. If an earlier job was cut short, this one finishes its work.
    ``cluster`` is the address of a Dask scheduler, whose workers then read, encode and measure.
    """
    seconds: Timings = {}
    with _pool(cluster) as pool, kb.graph.exclusive():
        with timed(seconds, "reading"):
            gathered = gather(kb.home, [Path(path) for path in paths], progress)
            kept = [file for file in gathered if isinstance(file, KeptFile)]
            reports = Intake(kb, progress, pool).take(kept)
        stages = refresh(kb, progress, pool)
        if is_bert_due(kb.graph):
            from ingest.topics.update import take_up_bert  # too slow to import for nothing

            take_up_bert(kb, progress)
    files = tuple(reports[f.path] if isinstance(f, KeptFile) else f for f in gathered)
    return LoadReport(files, seconds | stages)


def _pool(cluster: str | None) -> AbstractContextManager[Pool]:
    if cluster is None:
        return nullcontext(in_threads)
    from ingest.jobs.cluster import cluster_pool

    return cluster_pool(cluster)
