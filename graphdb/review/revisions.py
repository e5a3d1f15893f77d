"""Keep REVISES up to date between every edition and the one before it."""

import logging

from graphdb.errors import LimitError
from graphdb.records.progress import Progress
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import read_docs
from graphdb.store.items import items_of
from graphdb.store.revisions import pending_alignments, save_alignment

log = logging.getLogger(__name__)


def align_editions(kb: KnowledgeBase, progress: Progress, everything: bool = False) -> None:
    """Align the pairs of documents that are new, or of which one has been replaced."""
    pending = pending_alignments(kb, everything)
    if not pending:
        return
    from graphdb.review.alignment.align import align  # SciPy takes half a second to import

    docs = read_docs(kb, {doc for pair in pending for doc in pair})
    for done, (old, new) in enumerate(pending, 1):
        try:
            pairs = align(items_of(kb.graph, old), items_of(kb.graph, new))
        except LimitError as error:
            log.info("%s and %s are not aligned. %s", old, new, error)
            pairs = []
        save_alignment(kb, docs[old], docs[new], pairs, again=everything)
        progress("Aligning editions", done, len(pending))
