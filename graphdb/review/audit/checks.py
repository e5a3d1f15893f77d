"""Run every check on a collection, or on the part of it that a project works with."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict
from functools import partial
from typing import get_args

from graphdb.records.findings import Finding, FindingKind
from graphdb.records.progress import Progress, silent
from graphdb.review.audit.citations import citation_findings
from graphdb.review.audit.scope import Scope
from graphdb.review.boilerplate import is_boilerplate
from graphdb.review.memory import remembered
from graphdb.store.audit import clauses_with_text, near_pairs, related_docs
from graphdb.store.base import KnowledgeBase
from graphdb.store.bindings import governing_docs, project_docs
from graphdb.store.catalogue import read_links
from graphdb.store.documents import find_doc, list_docs
from graphdb.store.items import items_of
from graphdb.store.projects import read_project

KINDS: tuple[FindingKind, ...] = get_args(FindingKind)


def audit(
    kb: KnowledgeBase,
    docs: Sequence[str] = (),
    *,
    project: str | None = None,
    kinds: Collection[FindingKind] = KINDS,
    progress: Progress = silent,
) -> list[Finding]:
    """The findings by kind, and within a kind the weightiest first.

    Only documents in force are audited, or those of a project in the editions that it applies.
    With `docs`, only the findings that involve them are given, whatever their status.
    """
    named = {find_doc(kb, name).id for name in docs}
    scope = _scope(kb, named, project)
    findings = []
    if not {"conflict", "duplicate"}.issuperset(kinds):
        progress("Checking citations", 0, 0)
        findings += _kept(kb, citation_findings, scope)
    if not {"conflict", "duplicate"}.isdisjoint(kinds):
        progress("Comparing clauses", 0, 0)
        findings += _kept(kb, _wording_findings, scope)
    if named:
        findings = _involving({item.id for item in items_of(kb.graph, *named)}, findings)
    return sorted((f for f in findings if f.kind in kinds), key=lambda f: KINDS.index(f.kind))


def _kept(
    kb: KnowledgeBase, check: Callable[[KnowledgeBase, Scope], list[Finding]], scope: Scope
) -> list[Finding]:
    subject = [check.__name__, *sorted(scope.audited), "", *sorted(scope.current)]
    rows = remembered(kb, "audit", subject, lambda: list(map(asdict, check(kb, scope))))
    return [Finding(**row | {"clauses": tuple(row["clauses"])}) for row in rows]


def _scope(kb: KnowledgeBase, named: set[str], project: str | None) -> Scope:
    docs = {doc.id: doc for doc in list_docs(kb)}
    current = {id_ for id_, doc in docs.items() if doc.status == "in force" and not doc.copy_of}
    audited = current
    if project:
        current, audited = (
            governing_docs(kb, read_project(kb, project).id),
            project_docs(kb, project),
        )
    originals = {docs[id_].copy_of for id_ in named} - named
    return Scope(docs, read_links(kb), frozenset((audited - originals) | named), frozenset(current))


def _wording_findings(kb: KnowledgeBase, scope: Scope) -> list[Finding]:
    from graphdb.review.audit.conflicts import conflicts
    from graphdb.review.audit.duplicates import NEAR, duplicates

    clauses = clauses_with_text(kb, scope.audited)
    items = {item.id: item for item in clauses if not is_boilerplate(item)}
    clashes = conflicts(items.values(), scope, partial(related_docs, kb))
    conflicting = {frozenset((clash.clause, clash.other or "")) for clash in clashes}
    return [*clashes, *duplicates(items, near_pairs(kb, NEAR), conflicting, scope)]


def _involving(clauses: set[str], findings: list[Finding]) -> list[Finding]:
    return [finding for finding in findings if not clauses.isdisjoint(finding.clauses)]
