"""Read the files that the store lacks, and write their documents."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from graphdb.errors import NormgraphError
from graphdb.records.holdings import Holding
from graphdb.records.progress import Progress
from graphdb.store.base import KnowledgeBase
from graphdb.store.corrections import heading_corrections
from graphdb.store.documents import read_holdings
from graphdb.store.originals import discard_originals
from graphdb.store.writer import Placed, delete_documents, record_moves, write_documents
from graphdb.text.indexing import IndexedDocument
from ingest.jobs.gathering import Found
from ingest.jobs.ledger import Ledger
from ingest.jobs.parsing import ParseJob
from ingest.jobs.reports import FileReport
from ingest.jobs.workers import parse_all
from ingest.refresh import announce_change

CLAUSES_A_TRANSACTION = 1000  # small documents share a commit; none is ever split over two


class Intake:
    """One load's passage from kept files to stored documents."""

    def __init__(self, kb: KnowledgeBase, progress: Progress) -> None:
        self._kb = kb
        self._progress = progress
        self._before = read_holdings(kb)
        self._stored_before = {held.id for held in self._before if not held.removed}
        self._ledger = Ledger(self._before)
        self._reports: dict[str, FileReport] = {}  # by path
        self._failures: dict[str, str] = {}  # by the file's hash
        self._waiting: list[Placed] = []
        self._waiting_clauses = 0

    def take(self, files: Sequence[Found]) -> dict[str, FileReport]:
        """Store what is new, and give a report for each path."""
        # A replacement can leave a copy of the old bytes unheld, hence the further rounds.
        while unread := self._unread(files):
            announce_change(self._kb)
            self._read(unread)
        self._report_the_rest(files)
        touched = {file.sha256 for file in files} | {held.sha256 for held in self._before}
        discard_originals(self._kb.home, (sha for sha in touched if not self._ledger.needs(sha)))
        return self._reports

    def _unread(self, files: Sequence[Found]) -> list[Found]:
        """For each content that is not held, one file: the one that replaces a document, if any."""
        chosen: dict[str, Found] = {}
        known_paths = {held.source for held in self._before}
        for file in files:
            done = file.path in self._reports or file.sha256 in self._failures
            if done or self._ledger.held(file.sha256):
                continue
            if file.sha256 not in chosen or file.path in known_paths:
                chosen[file.sha256] = file
        return list(chosen.values())

    def _read(self, files: Sequence[Found]) -> None:
        corrections = heading_corrections(self._kb.graph)
        jobs = []
        for file in files:
            earlier = self._ledger.predecessors(file.path, file.sha256)
            own = corrections.get(earlier[0].id, ()) if earlier else ()
            jobs.append(ParseJob(file.name, self._kb.home.originals / file.sha256, own))
        self._progress("Reading files", 0, len(files))
        for done, (file, parsed) in enumerate(zip(files, parse_all(jobs), strict=True), 1):
            if isinstance(parsed, NormgraphError):
                self._failures[file.sha256] = str(parsed)
            else:
                self._reports[file.path] = self._store(file, parsed)
            self._progress("Reading files", done, len(files))
        self._flush()

    def _store(self, file: Found, documents: list[IndexedDocument]) -> FileReport:
        holdings = self._ledger.place(file.path, file.sha256, [d.document for d in documents])
        if dropped := self._ledger.dropped(holdings):
            with self._kb.graph.transaction() as tx:
                delete_documents(tx, [held.id for held in dropped])
        for holding, document in zip(holdings, documents, strict=True):
            self._waiting.append((holding, document))
            self._waiting_clauses += holding.clauses
            if self._waiting_clauses >= CLAUSES_A_TRANSACTION:
                self._flush()
        replaced = any(holding.id in self._stored_before for holding in holdings)
        doubts = tuple(doubt for d in documents for doubt in d.document.doubts)
        return FileReport(
            file.path,
            "replaced" if replaced else "loaded",
            sum(holding.clauses for holding in holdings),
            " ".join(doubts),
            tuple(holding.id for holding in holdings),
            doubts,
        )

    def _flush(self) -> None:
        if self._waiting:
            with self._kb.graph.transaction() as tx:
                write_documents(tx, self._waiting)
        self._waiting, self._waiting_clauses = [], 0

    def _report_the_rest(self, files: Sequence[Found]) -> None:
        contents = {file.path: file.sha256 for file in files}
        walked = {_on_disk(path) for path in contents}
        moved: list[Holding] = []
        for file in files:
            if file.path in self._reports:
                continue
            holdings = self._ledger.held(file.sha256)
            if not holdings:
                message = self._failures[file.sha256]
                self._reports[file.path] = FileReport(file.path, "failed", message=message)
                continue
            source, message = holdings[0].source, ""
            unwalked = _on_disk(source) not in walked and _on_disk(source).exists()
            if contents.get(source) != file.sha256 and not unwalked:
                message = f"Moved from {source}."
                moved += [replace(holding, source=file.path) for holding in holdings]
                for holding in moved[-len(holdings) :]:
                    self._ledger.enter(holding)
            elif source != file.path:
                message = f"The same bytes as {source}."
            clauses = sum(holding.clauses for holding in holdings)
            ids = tuple(holding.id for holding in holdings)
            self._reports[file.path] = FileReport(file.path, "unchanged", clauses, message, ids)
        if moved:
            with self._kb.graph.transaction() as tx:
                record_moves(tx, moved)


def _on_disk(source: str) -> Path:
    """The file itself, or the outermost archive that holds it."""
    return Path(source.partition("!/")[0])
