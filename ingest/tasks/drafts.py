"""Tasks and dependencies as files state them, and the checks that make one graph of them."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from graphdb.errors import InputError, LimitError
from graphdb.records.staffing import Task, loose
from ingest.readers.cell_numbers import BLANKS, whole
from ingest.readers.notes import some

MOST_TASKS = 50_000  # the largest real schedules have a few tens of thousands
LINK_TYPE = re.compile(r"(?<=\d)\s*(FS|SS|FF|SF)\s*([+-].*)?$")  # Microsoft Project's "4SS+2 days"


@dataclass(frozen=True, slots=True)
class Link:
    """A dependency. Either end is a task's id or its name."""

    task: str
    depends_on: str
    place: str


@dataclass(frozen=True, slots=True)
class Draft:
    """What one table or file adds to a project."""

    tasks: tuple[tuple[Task, str], ...] = ()  # each with its place
    links: tuple[Link, ...] = ()
    implied: tuple[Task, ...] = ()  # these are the tasks if no file lists any
    notes: tuple[str, ...] = ()


def assemble(drafts: Sequence[Draft]) -> tuple[tuple[Task, ...], tuple[str, ...]]:
    """The tasks with their dependencies as ids, and the notes."""
    tasks = _tasks(drafts)
    finder = _Finder(tasks)
    depends_on: dict[str, dict[str, None]] = {task.id: {} for task in tasks}
    selfish = []
    for link in (link for draft in drafts for link in draft.links):
        task = finder.one(link.task, link.place)
        for other in finder.all(link.depends_on, link.place):
            if other == task:
                selfish.append(task)
            else:
                depends_on[task][other] = None
    notes = [note for draft in drafts for note in draft.notes]
    if selfish:
        notes.append(f"Left out the dependency of a task on itself: {some(selfish)}")
    return tuple(replace(t, depends_on=tuple(depends_on[t.id])) for t in tasks), tuple(notes)


def _tasks(drafts: Sequence[Draft]) -> list[Task]:
    places: dict[str, str] = {}
    tasks = []
    for task, place in (entry for draft in drafts for entry in draft.tasks):
        if task.id in places:
            raise InputError(
                f"{place}: duplicate id {task.id!r}, first used in {places[task.id]}. "
                "Give each task an id of its own."
            )
        if not math.isfinite(task.effort):
            raise InputError(f"{place}: the effort is too large. Correct it.")
        places[task.id] = place
        tasks.append(task)
    if not tasks:
        implied: dict[str, Task] = {}
        for task in (task for draft in drafts for task in draft.implied):
            implied.setdefault(_key(task.id), task)
        tasks = list(implied.values())
    if not tasks:
        raise InputError("The project is empty: there are no tasks to import.")
    if len(tasks) > MOST_TASKS:
        raise LimitError(f"The project has more than {MOST_TASKS:,} tasks. Split it.")
    return tasks


def _key(text: str) -> str:
    return loose(whole(text))


class _Finder:
    """Finds a task by its exact id, then by its id in any letter case, then by its name."""

    def __init__(self, tasks: Sequence[Task]) -> None:
        self.ids = {task.id for task in tasks}
        self.by_id: dict[str, list[str]] = {}
        self.by_name: dict[str, list[str]] = {}
        for task in tasks:
            self.by_id.setdefault(_key(task.id), []).append(task.id)
            self.by_name.setdefault(_key(task.name), []).append(task.id)

    def one(self, text: str, place: str) -> str:
        found = self._matches(text) or self._matches(LINK_TYPE.sub("", text))
        if not found:
            raise InputError(
                f"{place}: unknown dependency {text!r}: no task has that id or name. "
                "Add the task, or correct the entry."
            )
        if len(found) > 1:
            raise InputError(f"{place}: {text!r} fits the tasks {some(found)}. Use one's id.")
        return found[0]

    def all(self, text: str, place: str) -> list[str]:
        """A name may hold commas, so they only split a text that is no task as a whole."""
        if self._matches(text):
            return [self.one(text, place)]
        parts = (part.strip() for part in re.split("[,，、]", text))
        return [self.one(part, place) for part in parts if part.casefold() not in BLANKS]

    def _matches(self, text: str) -> list[str]:
        if text in self.ids:
            return [text]
        return self.by_id.get(_key(text)) or self.by_name.get(_key(text), [])
