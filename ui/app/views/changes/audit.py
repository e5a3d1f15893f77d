"""The audit's findings, a kind at a time."""

from collections import Counter

import streamlit as st

from graphdb.records.findings import FindingKind
from graphdb.review.audit.checks import audit
from ui.app.desk import Desk
from ui.app.widgets.choices import doc_choices, pick_many, pick_project, switch
from ui.app.widgets.files import download_sheet
from ui.app.widgets.markup import show
from ui.app.widgets.paging import paged
from ui.app.widgets.work import recalled
from ui.reports.review_sheets import findings_sheet

KINDS: dict[FindingKind, tuple[str, str]] = {
    "conflict": ("Conflicts", "Near-identical requirements that differ in a value or obligation."),
    "missing clause": ("Missing clauses", "Citations of a clause that the cited document lacks."),
    "superseded": ("Superseded", "Citations of an edition that a later one has replaced."),
    "duplicate": ("Duplicates", "Clauses that say the same in more than one place."),
    "not held": ("Not held", "Cited standards that are not in the library."),
}


def show_audit(desk: Desk) -> None:
    """For the whole library, some documents or a project."""
    with st.container(horizontal=True, gap="xsmall"):
        docs = pick_many("Documents", "doc", doc_choices(desk.kb), placeholder="All in force")
        project = pick_project(desk.kb)
    findings = recalled(
        desk,
        "Auditing",
        (docs, project),
        lambda p: audit(desk.kb, docs, project=project, progress=p),
    )
    counts = Counter(finding.kind for finding in findings)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        names = {kind: f"{name} ({counts[kind]:,})" for kind, (name, _) in KINDS.items()}
        kind = switch("Kind", "kind", names, next(iter(counts), None))
        st.space("stretch")
        download_sheet("Audit", lambda: findings_sheet(findings))
    with paged([finding for finding in findings if finding.kind == kind], 20) as shown:
        show("changes.findings", findings=shown, meaning=KINDS[kind][1])
