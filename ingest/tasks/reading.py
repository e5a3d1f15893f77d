"""Tell the task formats apart, by what a file holds and not by its name."""

import math
from collections.abc import Iterable

from graphdb.errors import InputError
from graphdb.records.staffing import Task
from ingest.readers.grids import read_grids
from ingest.readers.table_reader import find_table, fullest, no_header
from ingest.sources.files import SourceFile
from ingest.tasks.drafts import Draft, assemble
from ingest.tasks.jira import JIRA, read_jira
from ingest.tasks.lists import (
    EDGES,
    NAMED_TASKS,
    UNNAMED_TASKS,
    is_schedule,
    read_edge_list,
    read_task_list,
)
from ingest.tasks.matrix import Dependent, find_matrix, read_matrix
from ingest.tasks.msproject import read_msproject

LAYOUTS = (JIRA, EDGES, NAMED_TASKS, UNNAMED_TASKS)


def read_tasks(
    sources: Iterable[SourceFile], dependent: Dependent = "row"
) -> tuple[tuple[Task, ...], tuple[str, ...]]:
    """The one task graph that the files make together, and notes on how they were read."""
    return assemble([d for source in sources for d in _drafts(source.name, source.data, dependent)])


def _drafts(name: str, data: bytes, dependent: Dependent) -> list[Draft]:
    if name.lower().endswith(".mpp"):
        raise InputError(f"{name} is in Microsoft Project's own format. Save it as XML there.")
    if name.lower().endswith(".xml") or b"<?xml" in data[:8]:
        return [read_msproject(name, data)]
    drafts, lists = [], []
    for ways in read_grids(name, data):
        table = find_table(ways, LAYOUTS)
        if table and is_schedule(table):
            table = find_table(ways, (NAMED_TASKS, UNNAMED_TASKS)) or table
        # A matrix's corner may well say "Task", so a matrix is looked for first.
        if matrix := find_matrix(ways, table.rows[0].number if table and table.rows else math.inf):
            drafts.append(read_matrix(matrix, dependent))
        elif table and table.layout is EDGES:
            drafts.append(read_edge_list(table))
        elif table:
            lists.append(table)
    if lists:
        table = fullest(lists)  # a sheet of resources has names too
        drafts.append(read_jira(table) if table.layout is JIRA else read_task_list(table))
    if not drafts:
        raise no_header(name, (NAMED_TASKS, EDGES))
    return drafts
