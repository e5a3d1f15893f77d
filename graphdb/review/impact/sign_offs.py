"""Sign rows off. A sign-off holds for as long as the text at both ends of the row does."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from graphdb.errors import InputError, NotFoundError
from graphdb.records.anchors import ClauseFinder, anchored
from graphdb.records.decisions import Decision
from graphdb.records.documents import Item
from graphdb.records.ids import short_id, text_hash
from graphdb.records.impacts import Impact, ImpactRow, SignOff
from graphdb.store.base import KnowledgeBase
from graphdb.store.decisions import append_decisions, read_decisions

SIGN, REOPEN = "sign-off", "reopen"


def sign_off(
    kb: KnowledgeBase, impact: Impact, rows: Iterable[str], by: str | None = None, note: str = ""
) -> Impact:
    """Sign off rows, named by their id or their target's, and give the list as it then stands."""
    return _decide(kb, SIGN, impact, rows, by, note)


def reopen(
    kb: KnowledgeBase, impact: Impact, rows: Iterable[str], by: str | None = None, note: str = ""
) -> Impact:
    """Take back the sign-off of rows."""
    return _decide(kb, REOPEN, impact, rows, by, note)


def with_sign_offs(kb: KnowledgeBase, impact: Impact) -> Impact:
    """The list with each row's status."""
    clauses: dict[str | None, list[Item]] = defaultdict(list)
    for row in impact.rows:
        if row.item:
            clauses[row.item.doc].append(row.item)
    finders = {doc: ClauseFinder(items) for doc, items in clauses.items()}
    history = defaultdict(list)
    for decision in read_decisions(kb.graph, SIGN, REOPEN):
        terms = json.loads(decision.value)
        target = decision.target
        if terms["of"] == "clause":
            clause = finders[decision.doc].find(decision) if decision.doc in finders else None
            target = clause.id if clause else ""
        history[terms["of"], target].append((decision, terms))
    rows = (_judged(impact, row, history.get((_of(row), row.target.id), ())) for row in impact.rows)
    return replace(impact, rows=tuple(rows))


def row_id(subject: Sequence[str], row: ImpactRow) -> str:
    """What a reviewer calls the row by."""
    return short_id(*subject, _of(row), row.target.id)


def _judged(
    impact: Impact, row: ImpactRow, history: Sequence[tuple[Decision, dict[str, str]]]
) -> ImpactRow:
    """The same texts count as reviewed under whatever ids, since a correction may renumber."""
    current = _terms(impact, row) if history else {}
    for decision, terms in reversed(history):
        same_causes = terms["causes"] == current["causes"]
        if same_causes or terms["subject"] == current["subject"]:
            holds = same_causes and terms["text"] == current["text"] and decision.kind == SIGN
            last_word = SignOff(decision.by, decision.at, decision.note)
            return replace(row, status="signed off" if holds else "reopened", sign_off=last_word)
    return row


def _of(row: ImpactRow) -> str:
    """What the target is. A designer has a row for each task."""
    if row.reason == "designer":
        return f"designer of {row.path[-2].id}"
    return "clause" if row.item else row.reason


def _terms(impact: Impact, row: ImpactRow) -> dict[str, str]:
    ends = (item for cause in row.causes for item in (cause.old, cause.new) if item)
    causes = sorted(text_hash(item.title, item.text) for item in ends)
    return {
        "subject": " → ".join(impact.subject),
        "of": _of(row),
        "causes": text_hash("", " ".join(causes)),
        "text": text_hash("", row.text),
    }


def _decide(
    kb: KnowledgeBase, kind: str, impact: Impact, names: Iterable[str], by: str | None, note: str
) -> Impact:
    if by is not None and not by.strip():
        raise InputError("A sign-off needs a name.")
    decisions = {}
    for name in names:
        rows = [row for row in impact.rows if name.strip() in (row.id, row.target.id)]
        if not rows:
            raise NotFoundError(f"This list has no row {name!r}. Give a row's id or its target's.")
        for row in rows:
            cause = row.causes[0].new or row.causes[0].old
            value = json.dumps(_terms(impact, row), ensure_ascii=False)
            decision = Decision(kind, row.target.id, value, cause.doc if cause else None, note=note)
            decision = replace(decision, by=by.strip()) if by else decision
            decisions[row.id] = anchored(decision, row.item) if row.item else decision
    append_decisions(kb.graph, decisions.values())
    return with_sign_offs(kb, impact)
