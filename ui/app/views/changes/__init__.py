"""Changes: the redline and the impact of a revision, the audit, and checklists."""

import streamlit as st

from ui.app.desk import Desk
from ui.app.views.changes.audit import show_audit
from ui.app.views.changes.checklist import show_checklist
from ui.app.views.changes.impact import show_impact
from ui.app.views.changes.redline import show_redline
from ui.app.widgets.beginning import lacks_documents
from ui.app.widgets.markup import show
from ui.app.widgets.paging import open_tab

TABS = {
    "Redline": (show_redline, "What a new edition changes, the weightiest first."),
    "Impact": (show_impact, "What must be reviewed because of a change, and who has done so."),
    "Audit": (show_audit, "Conflicts, duplicates and faulty citations in the documents in force."),
    "Checklist": (show_checklist, "The obligations of a document, a topic or a project."),
}


def page(desk: Desk) -> None:
    """One of the four tabs."""
    if lacks_documents(desk):
        return
    heading = st.empty()
    draw, lead = TABS[open_tab(*TABS)]
    with heading:
        show("parts.heading", title="Changes", lead=lead)
    draw(desk)
