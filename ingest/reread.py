"""Read stored documents again from their kept originals."""

import logging
from pathlib import PurePath

from graphdb.errors import InputError, NormgraphError
from graphdb.records.documents import Doc, HeadingCorrection
from graphdb.records.holdings import Holding
from graphdb.records.progress import Progress, silent
from graphdb.settings import Home
from graphdb.store.base import KnowledgeBase
from graphdb.store.corrections import heading_corrections, heading_decision
from graphdb.store.decisions import append_decisions
from graphdb.store.documents import find_doc, read_holdings
from graphdb.store.items import items_of
from graphdb.store.originals import original_of
from graphdb.store.writer import write_documents
from ingest.jobs.parsing import ParseJob
from ingest.jobs.workers import parse_all
from ingest.refresh import announce_change, refresh

log = logging.getLogger(__name__)


def correct_heading(
    kb: KnowledgeBase, name: str, correction: HeadingCorrection, progress: Progress = silent
) -> Doc:
    """Make a line of a document a heading, or none. The correction survives every reload."""
    with kb.graph.exclusive():
        doc = find_doc(kb, name)
        job = _job(kb.home, doc, (*heading_corrections(kb.graph).get(doc.id, ()), correction))
        (parsed,) = parse_all([job])
        if isinstance(parsed, NormgraphError):
            raise InputError(f"{doc.id}: {parsed}")
        holding = next(held for held in read_holdings(kb) if held.id == doc.id)
        indexed = next(each for each in parsed if each.document.id == holding.part)
        before = [(item.number, item.title) for item in items_of(kb.graph, doc.id)]
        if before == [(clause.number, clause.title) for clause in indexed.document.clauses]:
            raise InputError(
                f"That changes no heading of {doc.id}, so it was not kept. "
                f"Give the line as `normgraph show {doc.id} --text` prints it."
            )
        announce_change(kb)
        with kb.graph.transaction() as tx:
            append_decisions(tx, [heading_decision(doc.id, correction)])
            write_documents(tx, [(holding, indexed)])
        refresh(kb, progress)
        return find_doc(kb, doc.id)


def reread_all(kb: KnowledgeBase, progress: Progress) -> None:
    """Split every original again with today's readers. One that now fails stays as it is."""
    corrections = heading_corrections(kb.graph)
    files: dict[str, dict[str | None, Holding]] = {}
    for held in read_holdings(kb):
        if held.removed:
            continue
        if not (kb.home.originals / held.sha256).exists():
            log.warning("%s stays as it was: this home has no copy of its file.", held.id)
        else:
            files.setdefault(held.sha256, {})[held.part] = held
    firsts = [next(iter(parts.values())) for parts in files.values()]
    jobs = [_job(kb.home, held, corrections.get(held.id, ())) for held in firsts]
    for done, (first, parsed) in enumerate(zip(firsts, parse_all(jobs), strict=True), 1):
        if isinstance(parsed, NormgraphError):
            log.warning("%s stays as it was: %s", first.id, parsed)
        else:
            parts = files[first.sha256]
            for indexed in parsed:
                if indexed.document.id in parts:
                    with kb.graph.transaction() as tx:
                        write_documents(tx, [(parts[indexed.document.id], indexed)])
        progress("Reading files", done, len(jobs))


def _job(home: Home, doc: Doc | Holding, corrections: tuple[HeadingCorrection, ...]) -> ParseJob:
    return ParseJob(PurePath(doc.source).name, original_of(home, doc), corrections)
