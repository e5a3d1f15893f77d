"""Work out the slow reviews before anybody asks: ``python -m graphdb.review.ahead HOME``."""

import sys
from contextlib import suppress

from graphdb.errors import LimitError
from graphdb.review.audit.checks import audit
from graphdb.review.diff import compare_ahead
from graphdb.review.impact.tracing import impact
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import read_docs
from graphdb.store.overview import edition_pairs

MOST_PAIRS = 200  # the newest


def review_ahead(kb: KnowledgeBase) -> None:
    """Fill the cache with the audit, and with the redlines and near-copies of long editions."""
    audit(kb)
    pairs = edition_pairs(kb)[:MOST_PAIRS]
    docs = read_docs(kb, {id_ for pair in pairs for id_ in pair})
    for old, new in pairs:
        with suppress(LimitError):  # whoever asks for it is told
            if comparison := compare_ahead(kb, docs[old], docs[new]):
                impact(kb, comparison)


if __name__ == "__main__":
    with KnowledgeBase.open(sys.argv[1]) as opened:
        review_ahead(opened)
