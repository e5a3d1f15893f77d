"""Task lists, and node and edge lists."""

import re
from dataclasses import replace

from graphdb.errors import InputError
from graphdb.records.staffing import Need, Task, loose
from ingest.readers.cell_numbers import BLANKS, whole
from ingest.readers.notes import counted
from ingest.readers.table import Layout, Row, Table, unread_note
from ingest.tasks.drafts import Draft, Link
from ingest.tasks.effort import efforts

ALIASES = {
    "name": (
        "task name",
        "task",
        "title",
        "activity",
        "summary",
        "label",
        "任务名称",
        "名称",
        "任务",
    ),
    "id": ("task id", "key", "no", "number", "task", "wbs", "编号", "任务编号", "序号"),
    "depends_on": (
        *("depends", "dependencies", "dependency", "predecessors", "predecessor"),
        *("prerequisites", "blocked by", "after", "前置任务", "紧前任务", "依赖"),
    ),
    "successors": ("successor", "blocks", "后续任务"),
    "needs": ("need", "skills", "skill", "required skills", "topics", "topic", "技能", "所需技能"),
    "effort": (
        *("work", "estimate", "duration", "mean duration", "days", "hours"),
        *("effort days", "effort hours", "工作量", "工时", "工期"),
    ),
    "description": ("notes", "details", "描述", "说明"),
}
DETAILS = ("depends_on", "successors", "needs", "effort", "description", "kind")
NAMED_TASKS = Layout(("name",), ("id", *DETAILS), ALIASES)
UNNAMED_TASKS = Layout(("id",), DETAILS, ALIASES)
EDGES = Layout(
    ("source", "target"),
    ("kind",),
    {"source": ("from", "predecessor", "source id"), "target": ("to", "successor", "target id")},
)
# After a dot the year has four digits, or the outline number 1.2.10 would be a date.
DATE = re.compile(r"\d{4}[-/.年]\d\d?[-/.月]\d|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d")
# A matrix of several domains lists its people and parts beside its tasks.
OTHER_KINDS = frozenset(("people", "person", "role", "product", "component", "mapping"))


def read_task_list(table: Table) -> Draft:
    """A task for each row. Without an id column, the names serve as ids."""
    table = _tasks_only(table)
    _refuse_matrix(table)
    tasks, links = [], []
    for row, effort in zip(table.rows, efforts(table), strict=True):
        task = whole(row.required("id" if "id" in table.columns else "name"))
        tasks.append((task_of(row, task, effort), row.place))
        links += [Link(task, other, row.place) for other in row.values("depends_on")]
        links += [Link(other, task, row.place) for other in _entries(row, "successors")]
    return Draft(tuple(tasks), tuple(links), notes=(*table.notes, *unread_note(table)))


def read_edge_list(table: Table) -> Draft:
    """Each row's target depends on its source. A row with only one end is an isolated task."""
    table = _tasks_only(table)
    names: list[str] = []
    links: list[Link] = []
    for row in table.rows:
        source, target = whole(row.text("source")), whole(row.text("target"))
        names += filter(None, (source, target))
        if source and target:
            links.append(Link(target, source, row.place))
    direction = f"{table.name}: each target depends on its source"
    return Draft(
        links=tuple(links),
        implied=tuple(Task(name, name) for name in dict.fromkeys(names)),
        notes=(*table.notes, direction, *unread_note(table)),
    )


def is_schedule(table: Table) -> bool:
    """Whether what looks like an edge list has dates under "from" and "to"."""
    return table.layout is EDGES and any(DATE.match(row.text("source")) for row in table.rows)


def task_of(row: Row, task: str, effort: float) -> Task:
    """The task in a row, without its dependencies."""
    needs = tuple(Need(name) for name in _entries(row, "needs"))
    name = " ".join(row.text("name").split()) or task
    return Task(task, name, needs=needs, effort=effort, description=row.text("description"))


def _refuse_matrix(table: Table) -> None:
    names = {loose(row.text(column)) for row in table.rows for column in ("id", "name")}
    if len(names & {loose(header) for header in table.unread().values()}) > 1:
        raise InputError(
            f"{table.name} has tasks as column names, as a matrix does. "
            "Put the tasks' own column first, and nothing but the marks after it."
        )


def _entries(row: Row, column: str) -> list[str]:
    return [entry for entry in row.values(column) if entry.casefold() not in BLANKS]


def _tasks_only(table: Table) -> Table:
    rows = tuple(row for row in table.rows if row.text("kind").casefold() not in OTHER_KINDS)
    if len(rows) in (0, len(table.rows)):
        return table
    skipped = counted(len(table.rows) - len(rows), "row")
    note = f"{table.name}: skipped {skipped} whose kind is people, product or the like"
    return replace(table, rows=rows, notes=(*table.notes, note))
