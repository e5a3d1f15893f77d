"""A checklist of obligations, to read here or to take away."""

import streamlit as st

from graphdb.records.requirements import STRENGTHS
from graphdb.review.requirements.checklist import requirements
from ui.app.desk import Desk
from ui.app.widgets.choices import doc_choices, pick, pick_many, pick_project, switch, topic_choices
from ui.app.widgets.files import download_sheet
from ui.app.widgets.markup import show
from ui.app.widgets.paging import paged
from ui.app.widgets.work import recalled
from ui.reports.review_sheets import checklist_sheet


def show_checklist(desk: Desk) -> None:
    """Documents, a topic and a project narrow each other."""
    with st.container(horizontal=True, gap="xsmall"):
        docs = pick_many("Documents", "doc", doc_choices(desk.kb), placeholder="Any")
        topic = pick("Topic", "topic", topic_choices(desk.kb), placeholder="Any", width=260)
        project = pick_project(desk.kb)
    if not (docs or topic or project):
        show(
            "parts.empty",
            symbol="checklist",
            title="Choose what to check against",
            text="You get one row for each shall, should and may, with its clause and its values.",
        )
        return
    found = recalled(
        desk,
        "Reading the clauses",
        (docs, topic, project),
        lambda _: requirements(desk.kb, docs, topic=topic, project=project),
    )
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        title = st.empty()
        wanted = switch(
            "Strength", "strength", {"all": "All"} | {s: s.capitalize() for s in STRENGTHS}
        )
        rows = [row for row in found if wanted in ("all", row.strength)]
        with title:
            show("parts.section", title="Checklist", count=len(rows), noun="requirement")
        download_sheet("Checklist", lambda: checklist_sheet(rows))
    with paged(rows) as shown:
        show("changes.checklist", rows=shown)
