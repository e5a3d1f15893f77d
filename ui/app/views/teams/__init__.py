"""Teams: a project's tasks, the people, and who should do what."""

import streamlit as st

from graphdb.store.projects import read_project
from ui.app.desk import Desk
from ui.app.views.teams.advice import show_advice
from ui.app.views.teams.people import import_people, show_people
from ui.app.views.teams.standards import show_standards
from ui.app.views.teams.tasks import import_project, show_tasks
from ui.app.widgets.choices import pick, project_choices
from ui.app.widgets.markup import show
from ui.app.widgets.paging import open_tab


def page(desk: Desk) -> None:
    """The chosen project under one of the tabs."""
    projects = project_choices(desk.kb)
    with st.container(horizontal=True, vertical_alignment="center"):
        show("parts.heading", title="Teams", lead="Find the team whose ties fit a project's tasks.")
        chosen = projects and pick(
            "Project",
            "project",
            projects,
            next(iter(projects)),
            resets=("page", "team", "pin"),
            label_visibility="collapsed",
            icon=":material/account_tree:",
            width=240,
        )
        if st.button("Add a project", icon=":material/add:"):
            import_project(desk)
        if st.button("Import people", icon=":material/group_add:"):
            import_people(desk)
    tab = open_tab("Recommend", "Tasks", "Standards", "People")
    if tab == "People":
        show_people(desk)
    elif not chosen:
        show(
            "parts.empty",
            symbol="account_tree",
            title="No project yet",
            text="Add a project with its tasks and their dependencies, then import the people "
            "and who works with whom. Both buttons are above.",
        )
    else:
        draw = {"Recommend": show_advice, "Tasks": show_tasks, "Standards": show_standards}[tab]
        draw(desk, read_project(desk.kb, chosen))
