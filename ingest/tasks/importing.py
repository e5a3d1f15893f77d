"""Put a task graph into the store, from files or from records. All of it goes in, or none."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from graphdb.errors import InputError
from graphdb.records.staffing import Project, Task, loose
from graphdb.records.topics import Topic
from graphdb.store.assignments import derive_assignments
from graphdb.store.base import KnowledgeBase
from graphdb.store.bindings import derive_bindings
from graphdb.store.projects import list_projects, write_project
from graphdb.store.skills import derive_skills
from graphdb.store.staffing_revision import staffing_change
from graphdb.store.topics import ensure_topics, topic_names
from ingest.readers.grids import TABLE_SUFFIXES
from ingest.sources.walk import walk_or_fail
from ingest.tasks.drafts import Draft, Link, assemble
from ingest.tasks.matrix import Dependent
from ingest.tasks.needs import with_suggested_needs
from ingest.tasks.reading import read_tasks


@dataclass(frozen=True, slots=True)
class TaskReport:
    """What was stored."""

    project: str
    tasks: int
    dependencies: int
    replaced: bool
    new_topics: tuple[str, ...]  # stated needs that named no Topic
    suggested: tuple[str, ...]  # the tasks whose needs come from their text
    notes: tuple[str, ...]


def import_tasks(
    kb: KnowledgeBase, paths: Sequence[Path], project: str, dependent: Dependent = "row"
) -> TaskReport:
    """Make the files' tasks those of the project. ``dependent`` is a matrix's direction."""
    sources = walk_or_fail(paths, lambda name: name.lower().endswith((*TABLE_SUFFIXES, ".xml")))
    tasks, notes = read_tasks(sources, dependent)
    return _store(kb, Project(project.strip(), project.strip(), tasks), notes)


def save_project(kb: KnowledgeBase, project: Project) -> TaskReport:
    """Store a task graph that was built or edited elsewhere, with the same checks as a file's.

    Unconfirmed needs are suggested afresh.
    """
    tasks, links = [], []
    for row, task in enumerate(project.tasks, 1):
        place = f"{project.name}, row {row}"
        if not task.id.strip():
            raise InputError(f"{place}: the task has no id.")
        if not 0 <= task.effort < math.inf:
            raise InputError(f"{place}: the effort must be a number, 0 or more.")
        if not all(need.topic.strip() and 0 < need.weight <= 1 for need in task.needs):
            raise InputError(f"{place}: a need takes a topic, and a weight above 0 and up to 1.")
        tasks.append((replace(task, needs=tuple(n for n in task.needs if n.confirmed)), place))
        links += [Link(task.id, other, place) for other in task.depends_on]
    checked, notes = assemble([Draft(tuple(tasks), tuple(links))])
    return _store(kb, replace(project, tasks=checked), notes)


def _store(kb: KnowledgeBase, project: Project, notes: tuple[str, ...]) -> TaskReport:
    if not project.id.strip():
        raise InputError("The project needs a name.")
    stored = {loose(summary.id): summary.id for summary in list_projects(kb)}
    project = replace(project, id=stored.get(loose(project.id), project.id))
    known = topic_names(kb)
    stated = dict.fromkeys(need.topic for task in project.tasks for need in task.needs)
    topics = ensure_topics(kb, stated) if stated else {}
    new_topics = tuple({t.name: None for t in topics.values() if t.id not in known.by_id})
    tasks = with_suggested_needs(kb, [_by_topic_id(task, topics) for task in project.tasks])
    with staffing_change(kb) as tx:
        write_project(tx, replace(project, tasks=tuple(tasks)))
        derive_assignments(tx)
        derive_bindings(tx)
        derive_skills(tx)
    if new_topics:
        from ingest.topics.update import update_topics  # SciPy takes a while to import

        update_topics(kb)
    return TaskReport(
        project.id,
        len(tasks),
        sum(len(task.depends_on) for task in tasks),
        loose(project.id) in stored,
        new_topics,
        tuple(task.id for task in tasks if any(not need.confirmed for need in task.needs)),
        notes,
    )


def _by_topic_id(task: Task, topics: dict[str, Topic]) -> Task:
    return replace(task, needs=tuple(replace(n, topic=topics[n.topic].id) for n in task.needs))
