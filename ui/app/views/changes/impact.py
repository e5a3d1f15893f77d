"""The impact list, and signing its rows off."""

from collections.abc import Sequence

import streamlit as st

from graphdb.records.impacts import Impact, ImpactRow
from graphdb.review.impact.sign_offs import reopen, sign_off
from graphdb.review.impact.tracing import clause_impact, impact
from ingest.readers.notes import counted
from ui.app.desk import Desk
from ui.app.views.changes.editions import chosen_comparison
from ui.app.widgets.choices import switch
from ui.app.widgets.files import download_sheet
from ui.app.widgets.markup import show
from ui.app.widgets.paging import paged
from ui.app.widgets.work import carry_out, patiently
from ui.reports.review_sheets import impact_sheet

ROWS_A_PAGE = 12


def show_impact(desk: Desk) -> None:
    """That of a revision, or of the clause that the address names."""
    if clause := st.query_params.get("clause"):
        found = patiently(desk, "Tracing", lambda _: clause_impact(desk.kb, clause))
        show("changes.what_if", id=clause, title=found.title)
    elif comparison := chosen_comparison(desk):
        found = patiently(desk, "Tracing", lambda _: impact(desk.kb, comparison))
    else:
        return
    if not found.rows:
        text = "No clause cites or repeats the changed text, and it is about no topic."
        show("parts.empty", symbol="task_alt", title="Nothing to review", text=text)
        return
    unsigned = [row for row in found.rows if row.status != "signed off"]
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        show("changes.reviewed", done=len(found.rows) - len(unsigned), total=len(found.rows))
        which = switch("Rows", "rows", {"all": "All rows", "open": "Only open ones"})
        download_sheet(f"Impact of {found.title}", lambda: impact_sheet(found))
    with paged(unsigned if which == "open" else found.rows, ROWS_A_PAGE) as rows:
        for row in rows:
            _row(desk, found, row)
        together = [row for row in rows if row.status != "signed off"]
        if len(together) > 1 and st.button("Sign off all on this page", icon=":material/done_all:"):
            _decide(desk, found, together)


def _row(desk: Desk, found: Impact, row: ImpactRow) -> None:
    with st.container(horizontal=True, wrap=False, key=f"row-{row.id}"):
        show("changes.impact_row", row=row)
        if st.button("Reopen" if row.status == "signed off" else "Sign off", key=row.id, width=90):
            _decide(desk, found, [row])


@st.dialog("Record your review")
def _decide(desk: Desk, found: Impact, rows: Sequence[ImpactRow]) -> None:
    label, decide = ("Reopen", reopen) if rows[0].status == "signed off" else ("Sign off", sign_off)
    subject = counted(len(rows), "row") if rows[1:] else rows[0].target.name
    show("parts.hint", text=f"{subject}. A sign-off holds until the text at either end changes.")
    with st.form("review", border=False):
        known = desk.visitor if desk.signed_in else st.session_state.get("reviewer", desk.visitor)
        name = st.text_input("Your name", known, disabled=desk.signed_in)
        note = st.text_area("Note", placeholder="What you found, or what must be done")
        submitted = st.form_submit_button(label, type="primary")
    if submitted:
        by = st.session_state["reviewer"] = desk.visitor if desk.signed_in else name
        carry_out(desk, "Saving", lambda _: decide(desk.kb, found, [r.id for r in rows], by, note))
