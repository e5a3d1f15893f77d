"""A token that changes with every write to people and projects, so that readers can cache them."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from graphdb.store.base import KnowledgeBase
from graphdb.store.format import store_record
from graphdb.store.graph import Transaction


def staffing_revision(kb: KnowledgeBase) -> str:
    """The current token; empty before the first write. Read it before what you cache."""
    return str(store_record(kb.graph).get("staffing_revision", ""))


@contextmanager
def staffing_change(kb: KnowledgeBase) -> Iterator[Transaction]:
    """A transaction that renews the token. That takes a lock, so changes come one at a time."""
    with kb.graph.transaction() as tx:
        tx.write("store/update", changes={"staffing_revision": uuid.uuid4().hex})
        yield tx
