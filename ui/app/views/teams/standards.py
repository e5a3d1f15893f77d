"""The editions that a project's contract names."""

import streamlit as st

from graphdb.records.progress import Progress
from graphdb.records.staffing import Project
from graphdb.store.bindings import applied_docs, bind, unbind
from ui.app.desk import Desk
from ui.app.widgets.choices import choose_many, doc_choices
from ui.app.widgets.markup import show
from ui.app.widgets.work import carry_out


def show_standards(desk: Desk, project: Project) -> None:
    """Bind the project to editions, or release it."""
    bound = [doc.id for doc in applied_docs(desk.kb, project.id)]
    chosen = choose_many(
        "The editions that the contract names",
        doc_choices(desk.kb),
        default=bound,
        placeholder="None: the project follows the editions in force",
    )
    show("teams.bound", project=project)

    def save(_: Progress) -> None:
        if released := set(bound) - set(chosen):
            unbind(desk.kb, project.id, released)
        if added := set(chosen) - set(bound):
            bind(desk.kb, project.id, added)

    if st.button("Save the editions", type="primary", disabled=set(chosen) == set(bound)):
        carry_out(desk, "Saving", save)
