"""Keep an audit's findings until the documents change, so that only the first look is slow."""

import json
import uuid
from collections.abc import Callable
from dataclasses import asdict
from importlib.metadata import version

from filelock import FileLock

from graphdb.drafts import drafted
from graphdb.records.findings import Finding
from graphdb.records.ids import short_id
from graphdb.review.audit.scope import Scope
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import store_record, update_record


def forget_audits(kb: KnowledgeBase) -> None:
    """Call when documents have changed. The token tells the other homes on the same database."""
    update_record(kb.graph, audit_token=uuid.uuid4().hex)
    for path in kb.home.cache.glob("audit-*"):
        path.unlink(missing_ok=True)


def remembered(
    kb: KnowledgeBase, check: str, scope: Scope, find: Callable[[], list[Finding]]
) -> list[Finding]:
    """What `find` gives, or gave for the same documents before."""
    record = store_record(kb.graph)
    if record.get("unfinished") or "audit_token" not in record:
        return find()
    state = (
        record["audit_token"],
        version("normgraph"),
        *sorted(scope.audited),
        "",
        *sorted(scope.current),
    )
    path = kb.home.cache / f"audit-{check}-{short_id(*state)}.json"
    with FileLock(kb.home.cache / "audit.lock"):  # a second asker waits for the first's result
        if path.exists():
            return [
                Finding(**r | {"clauses": tuple(r["clauses"])})
                for r in json.loads(path.read_bytes())
            ]
        findings = find()
        with drafted(path) as file:
            file.write(json.dumps([asdict(finding) for finding in findings]).encode())
    return findings
