"""The results of ``diff``, ``impact``, ``audit`` and ``requirements`` as tables."""

from collections.abc import Iterable

from graphdb.records.changes import Change
from graphdb.records.findings import Finding
from graphdb.records.impacts import Impact
from graphdb.records.requirements import Requirement
from ui.reports.spreadsheet import Sheet


def changes_sheet(changes: Iterable[Change]) -> Sheet:
    """A row for each change, with both texts."""
    headers = "change kinds severity old new old_heading new_heading what figures old_text new_text"
    rows = [
        (
            change.change,
            change.kinds,
            change.severity,
            change.old and change.old.id,
            change.new and change.new.id,
            change.old and change.old.heading,
            change.new and change.new.heading,
            "\n".join(map(str, change.details)),
            change.figures,
            change.old and change.old.text,
            change.new and change.new.text,
        )
        for change in changes
    ]
    return Sheet("Changes", headers.split(), rows)


def impact_sheet(impact: Impact) -> Sheet:
    """A row for each thing to review."""
    headers = "id reason target name severity change path status by at note"
    rows = [
        (
            row.id,
            row.reason,
            row.target.id,
            row.target.name,
            row.severity,
            row.causes[0].summary,
            row.route,
            row.status,
            *((last.by, last.at, last.note) if (last := row.sign_off) else (None,) * 3),
        )
        for row in impact.rows
    ]
    return Sheet("Impact", headers.split(), rows)


def findings_sheet(findings: Iterable[Finding]) -> Sheet:
    """A row for each finding."""
    names = ("id", "kind", "message", "where", "text", "other_where", "other_text", "clauses")
    return Sheet("Audit", names, [[getattr(f, name) for name in names] for f in findings])


def checklist_sheet(requirements: Iterable[Requirement]) -> Sheet:
    """A row for each obligation, with empty columns for whoever checks it."""
    headers = "id document number title page strength text quantities clause compliance evidence"
    rows = [
        (
            row.id,
            row.document,
            row.number,
            row.title,
            row.page,
            row.verb,
            row.text,
            [amount.text for amount in row.quantities],
            row.clause,
            None,
            None,
        )
        for row in requirements
    ]
    return Sheet("Requirements", headers.split(), rows)
