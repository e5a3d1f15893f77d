"""Read the files that the store lacks, and write their documents."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from graphdb.errors import NormgraphError
from graphdb.records.documents import HeadingCorrection
from graphdb.records.holdings import Holding
from graphdb.records.progress import Progress, silent
from graphdb.store.base import KnowledgeBase
from graphdb.store.corrections import heading_corrections
from graphdb.store.documents import read_holdings
from graphdb.store.originals import discard_originals
from graphdb.store.writer import Placed, delete_documents, move_rows, record_moves, write_documents
from graphdb.text.indexing import IndexedDocument
from graphdb.threads import Pool, in_threads
from ingest.jobs.gathering import KeptFile
from ingest.jobs.ledger import Ledger
from ingest.jobs.overlap import beside
from ingest.jobs.parsing import ParseJob
from ingest.jobs.reports import FileReport
from ingest.jobs.workers import Parsed, parse_all
from ingest.refresh import announce_change, import_stages

CLAUSES_A_TRANSACTION = 1000  # small documents share a commit; none is ever split over two


class Intake:
    """One load's passage from kept files to stored documents."""

    def __init__(self, kb: KnowledgeBase, progress: Progress, pool: Pool = in_threads) -> None:
        self._kb = kb
        self._pool = pool
        self._progress = progress
        self._before = read_holdings(kb)
        self._stored_before = {held.id for held in self._before if not held.removed}
        self._ledger = Ledger(self._before)
        self._corrections = heading_corrections(kb.graph)
        self._reports: dict[str, FileReport] = {}  # by path
        self._failures: dict[tuple[str, str], str] = {}  # by KeptFile.content
        self._waiting: list[Placed] = []
        self._waiting_clauses = 0

    def take(self, files: Sequence[KeptFile]) -> dict[str, FileReport]:
        """Store what is new, and give a report for each path."""
        # A replacement can leave a copy of the old bytes unheld, hence the further rounds.
        while unread := self._unread(files):
            announce_change(self._kb)
            with beside(import_stages, silent):
                self._read(unread)
        self._follow_moves(files)
        touched = {file.sha256 for file in files} | {held.sha256 for held in self._before}
        discard_originals(self._kb.home, (sha for sha in touched if not self._ledger.needs(sha)))
        return {f.path: self._reports.get(f.path) or self._report_unstored(f) for f in files}

    def _unread(self, files: Sequence[KeptFile]) -> list[KeptFile]:
        """For each content that is not held, one file: the one that replaces a document, if any."""
        chosen: dict[str, KeptFile] = {}
        known_paths = {held.source for held in self._before}
        for file in files:
            done = file.path in self._reports or file.content in self._failures
            if done or self._ledger.held(file.sha256):
                continue
            if file.sha256 not in chosen or file.path in known_paths:
                chosen[file.sha256] = file
        return list(chosen.values())

    def _read(self, files: Sequence[KeptFile]) -> None:
        self._progress("Reading files", 0, len(files))
        all_parsed = parse_all(map(self._job, files), self._pool)
        for done, (file, parsed) in enumerate(zip(files, all_parsed, strict=True), 1):
            if not isinstance(parsed, NormgraphError):
                parsed = self._corrected(file, parsed)
            if isinstance(parsed, NormgraphError):
                self._failures[file.content] = str(parsed)
            else:
                self._reports[file.path] = self._store(file, parsed)
            self._progress("Reading files", done, len(files))
        self._flush()

    def _job(self, file: KeptFile, corrections: tuple[HeadingCorrection, ...] = ()) -> ParseJob:
        return ParseJob(file.name, self._kb.home.originals / file.sha256, corrections)

    def _corrected(self, file: KeptFile, documents: list[IndexedDocument]) -> Parsed:
        """Only a file that has been read tells which document, with which corrections, it is."""
        earlier = self._ledger.predecessor(file.path, file.sha256, documents[0].document)
        if earlier is None or earlier.id not in self._corrections:
            return documents
        (parsed,) = parse_all([self._job(file, self._corrections[earlier.id])])
        return parsed

    def _store(self, file: KeptFile, documents: list[IndexedDocument]) -> FileReport:
        holdings = self._ledger.place(file.path, file.sha256, [d.document for d in documents])
        placed = list(zip(holdings, documents, strict=True))
        dropped = [held.id for held in self._ledger.dropped(holdings)]
        siblings = [*dropped, *(held.id for held in holdings if held.id in self._stored_before)]
        if dropped or (siblings and len(holdings) > 1):  # a changed table
            with self._kb.graph.transaction() as tx:
                move_rows(tx, placed, siblings)
                delete_documents(tx, dropped)
        for holding, document in placed:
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

    def _follow_moves(self, files: Sequence[KeptFile]) -> None:
        """A document whose file is no longer where it was takes the place where it is found."""
        contents = {file.path: file.sha256 for file in files}
        walked = set(map(_on_disk, contents))

        def is_in_place(held: Holding) -> bool:
            if _on_disk(held.source) in walked:
                return contents.get(held.source) == held.sha256
            return Path(_on_disk(held.source)).exists()

        moved: list[Holding] = []
        for file in files:
            holdings = [] if file.path in self._reports else self._ledger.held(file.sha256)
            if holdings and not is_in_place(holdings[0]):
                for held in holdings:
                    moved.append(replace(held, source=file.path))
                    self._ledger.enter(moved[-1])
        if moved:
            with self._kb.graph.transaction() as tx:
                record_moves(tx, moved)

    def _report_unstored(self, file: KeptFile) -> FileReport:
        holdings = self._ledger.held(file.sha256)
        if not holdings:
            return FileReport(file.path, "failed", message=self._failures[file.content])
        source = holdings[0].source
        return FileReport(
            file.path,
            "unchanged",
            sum(holding.clauses for holding in holdings),
            "" if source == file.path else f"The same bytes as {source}.",
            tuple(holding.id for holding in holdings),
        )


def _on_disk(source: str) -> str:
    """The file itself, or the outermost archive that holds it."""
    return source.partition("!/")[0]
