"""The stage that brings the review's own records up to date after documents have changed."""

from graphdb.records.progress import Progress
from graphdb.review.memory import forget_reviews
from graphdb.review.revisions import align_editions
from graphdb.store.base import KnowledgeBase
from graphdb.store.bindings import derive_bindings


def refresh_review(kb: KnowledgeBase, progress: Progress, everything: bool = False) -> None:
    """Restore APPLIES for documents that have returned, and align new editions."""
    forget_reviews(kb)
    derive_bindings(kb.graph)
    align_editions(kb, progress, everything)
