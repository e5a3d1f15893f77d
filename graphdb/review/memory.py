"""Keep audits and long comparisons until the documents change: only the first look is slow."""

import json
import uuid
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from filelock import FileLock

from graphdb.drafts import drafted
from graphdb.records.ids import short_id
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import update_record
from graphdb.store.overview import documents_state

KINDS = ("audit", "diff", "copies")


def forget_reviews(kb: KnowledgeBase) -> None:
    """Call when documents have changed. The token tells the other homes on the same database."""
    update_record(kb.graph, audit_token=uuid.uuid4().hex)
    for kind in KINDS:
        for path in kb.home.cache.glob(f"{kind}-*"):
            path.unlink(missing_ok=True)


def remembered(kb: KnowledgeBase, kind: str, subject: list[str], work: Callable[[], Any]) -> Any:
    """What ``work`` gives, or gave for this subject before, as JSON holds it."""
    state = documents_state(kb)
    if state is None:
        return work()
    path = kb.home.cache / f"{kind}-{short_id(state, version('normgraph'), *subject)}.json"
    with FileLock(path.with_suffix(".lock")):  # a second asker waits for the first's result
        if path.exists():
            return json.loads(path.read_bytes())
        result = work()
        with drafted(path) as file:
            file.write(json.dumps(result).encode())
    return result
