"""Take documents out."""

from collections.abc import Iterable

from graphdb.records.progress import Progress, silent
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import find_doc, read_holdings
from graphdb.store.originals import discard_originals
from graphdb.store.writer import delete_documents, forget_documents
from ingest.refresh import announce_change, refresh


def remove(
    kb: KnowledgeBase, names: Iterable[str], *, forget: bool = False, progress: Progress = silent
) -> list[str]:
    """Remove documents, named by id or designation, mend the edges, and give the ids.

    Decisions on a document lie dormant until it is loaded again. ``forget`` erases them, also those
    on a document that was removed earlier. If any name is unknown, nothing is removed.
    """
    with kb.graph.exclusive():
        holdings = read_holdings(kb)
        dormant = {held.id for held in holdings if held.removed and forget}
        ids = sorted({name if name in dormant else find_doc(kb, name).id for name in names})
        announce_change(kb)
        for doc_id in ids:
            with kb.graph.transaction() as tx:
                delete_documents(tx, [doc_id])
                if forget:
                    forget_documents(tx, [doc_id])
        gone = set(ids)
        still_needed = {h.sha256 for h in holdings if not h.removed and h.id not in gone}
        discard_originals(kb.home, {held.sha256 for held in holdings} - still_needed)
        if forget:
            from graphdb.store.signature_cache import forget_signatures

            forget_signatures(kb)
        refresh(kb, progress)
    return ids
