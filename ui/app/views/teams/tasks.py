"""Import a task graph, or edit it as a table."""

from dataclasses import replace
from typing import Any

import streamlit as st

from graphdb.records.progress import Progress
from graphdb.records.staffing import Need, Project, Task, loose
from graphdb.store.projects import list_projects, remove_project
from ingest.readers.notes import counted, some
from ingest.tasks.importing import TaskReport, import_tasks, save_project
from ingest.tasks.matrix import Dependent
from ui.app.desk import Desk
from ui.app.widgets.choices import topic_choices
from ui.app.widgets.feedback import Outcome
from ui.app.widgets.files import download_sheet, on_disk
from ui.app.widgets.markup import show
from ui.app.widgets.work import carry_out
from ui.reports.spreadsheet import Sheet

DIRECTIONS: dict[str, Dependent] = {"The row's task": "row", "The column's task": "column"}
COLUMNS = ("id", "name", "depends_on", "needs", "effort")


@st.dialog("Add a project", width="medium")
def import_project(desk: Desk) -> None:
    """From files or, with none, as one task to go on from."""
    name = st.text_input("Project name", live=True).strip()
    files = st.file_uploader(
        "A task list (id, name, depends_on), a matrix, Microsoft Project XML or Jira CSV",
        accept_multiple_files=True,
    )
    direction = st.radio(
        "In a matrix, which task depends on the other?", DIRECTIONS, horizontal=True
    )
    taken = {loose(project.id): project.id for project in list_projects(desk.kb)}.get(loose(name))
    if taken:
        show("parts.notice", tone="warn", text=f"This replaces the tasks of {name}.")

    def take_in(_: Progress) -> Outcome:
        if not files:
            return _outcome(save_project(desk.kb, Project(name, name, (Task("1", "First task"),))))
        with on_disk(files) as paths:
            return _outcome(import_tasks(desk.kb, paths, name, DIRECTIONS[direction]))

    label = "Import the tasks" if files else "Begin without a file"
    if st.button(label, type="primary", disabled=not name or bool(taken and not files)):
        carry_out(desk, "Importing", take_in, project=taken or name, team=None, pin=None)


def show_tasks(desk: Desk, project: Project) -> None:
    """The table, which is stored only when it is saved."""
    topics = topic_choices(desk.kb)
    rows = [_row(task, topics) for task in project.tasks]
    show(
        "parts.hint",
        text="Click a cell to edit it, or the last row to add a task. Part several entries with "
        "a semicolon. A task that states no needs gets some suggested from its text.",
    )
    edited = st.data_editor(
        rows,
        key=f"tasks {hash(project)}",
        num_rows="dynamic",
        disabled=["suggested"],
        placeholder="",
        column_config={
            "id": st.column_config.TextColumn("Id", width=60),
            "name": st.column_config.TextColumn("Task", width="large"),
            "depends_on": st.column_config.TextColumn("Depends on"),
            "needs": st.column_config.TextColumn("Needs (topics)", width="medium"),
            "effort": st.column_config.NumberColumn("Effort", min_value=0, default=1, width=70),
            "suggested": st.column_config.TextColumn("Suggested needs", width="medium"),
        },
    )

    def save(_: Progress) -> Outcome:
        before = {task.id: task for task in project.tasks}
        tasks = tuple(
            _task(row, before, topics) for row in edited if _text(row["id"]) or _text(row["name"])
        )
        return _outcome(save_project(desk.kb, replace(project, tasks=tasks)))

    with st.container(horizontal=True):
        saving = st.button("Save the tasks", type="primary", disabled=edited == rows)
        download_sheet(
            project.name,
            lambda: Sheet("Tasks", COLUMNS, [[row[c] for c in COLUMNS] for row in rows]),
        )
        st.space("stretch")
        if st.button("Remove the project", icon=":material/delete:"):
            _removal(desk, project)
    if saving:
        carry_out(desk, "Saving", save)


@st.dialog("Remove the project")
def _removal(desk: Desk, project: Project) -> None:
    show(
        "parts.hint",
        text=f"This removes {project.name} and its {counted(len(project.tasks), 'task')}.",
    )
    if st.button("Remove", type="primary"):
        carry_out(
            desk,
            "Removing",
            lambda _: remove_project(desk.kb, project.id),
            "Removed.",
            project=None,
            team=None,
            pin=None,
        )


def _row(task: Task, topics: dict[str, str]) -> dict[str, Any]:
    def needs(confirmed: bool) -> str:
        return "; ".join(
            topics.get(n.topic, n.topic) for n in task.needs if n.confirmed == confirmed
        )

    cells = (task.id, task.name, "; ".join(task.depends_on), needs(True), float(task.effort))
    return dict(zip(COLUMNS, cells, strict=True)) | {"suggested": needs(False)}


def _task(row: dict[str, Any], before: dict[str, Task], topics: dict[str, str]) -> Task:
    """The task of a row. What the table does not show, or the user left alone, stays exact."""
    old = before.get(_text(row["id"]), Task(_text(row["id"]), ""))
    shown = _row(old, topics)
    weights = {topics.get(need.topic): need.weight for need in old.needs if need.confirmed}
    needs = tuple(Need(name, weights.get(name, 1.0)) for name in _entries(row["needs"]))
    return replace(
        old,
        name=_text(row["name"]) or old.id,
        depends_on=old.depends_on
        if row["depends_on"] == shown["depends_on"]
        else _entries(row["depends_on"]),
        needs=old.needs if row["needs"] == shown["needs"] else needs,
        effort=1.0 if row["effort"] is None else row["effort"],
    )


def _text(cell: object) -> str:
    return cell.strip() if isinstance(cell, str) else ""


def _entries(cell: object) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _text(cell).replace("；", ";").split(";"))))


def _outcome(report: TaskReport) -> Outcome:
    new = [f"New topics: {some(report.new_topics)}."] if report.new_topics else []
    return Outcome(
        f"Saved {report.project} with {counted(report.tasks, 'task')}.", [*new, *report.notes]
    )
