"""A project as the aligner sees it, with the user's wishes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from graphdb.errors import InputError, LimitError
from graphdb.records.staffing import Project
from matching.alignment.fit import Terms
from matching.graphs import Floats, Graph, Indices
from matching.skills import Skills
from matching.subgraphs import People, task_graph

MOST_TASKS = 2000  # alignment is cubic in them; a published task network has at most a few hundred


@dataclass(frozen=True, eq=False)
class Brief:
    """Tasks are known by their position in the project, and people by theirs in the network."""

    project: Project
    people: People
    graph: Graph
    skills: Skills
    effort: Floats  # an average task is 1
    busy: Floats  # what each person holds on other projects, in the same unit
    pins: Mapping[int, int]
    excluded: Indices  # by the user, or for having no capacity

    @classmethod
    def of(
        cls,
        project: Project,
        people: People,
        *,
        parents: Mapping[str, str] | None = None,
        elsewhere: Mapping[str, float] | None = None,
        pins: Mapping[str, str] | None = None,
        exclude: Collection[str] = (),
    ) -> Self:
        """Everything is named by id. ``parents`` gives the Topic that each is part of."""
        tasks = {task.id: index for index, task in enumerate(project.tasks)}
        if not tasks:
            raise InputError(f"Project {project.name} has no tasks. Import its task list again.")
        if len(tasks) > MOST_TASKS:
            raise LimitError(
                f"Project {project.name} has {len(tasks):,} tasks, and at most {MOST_TASKS:,} "
                "can be matched. Staff it in parts."
            )
        if both := set((pins or {}).values()) & set(exclude):
            raise InputError(f"{min(both)} is both pinned and excluded. Drop one of the two.")
        effort = np.array([task.effort for task in project.tasks], np.float64)
        effort = effort if effort.any() else np.ones(len(tasks))
        busy = np.zeros(len(people))
        for designer, held in (elsewhere or {}).items():
            busy[people.position[designer]] = held
        pinned = {tasks[task]: people.position[one] for task, one in (pins or {}).items()}
        excluded = {*(people.position[one] for one in exclude), *people.unavailable.tolist()}
        return cls(
            project,
            people,
            task_graph(project),
            Skills.of(project, people, parents or {}),
            effort / effort.mean(),
            busy / effort.mean(),
            pinned,
            np.array(sorted(excluded - set(pinned.values())), np.int64),
        )

    @property
    def pinned(self) -> Indices:
        """The people who must be in the team."""
        return np.array(sorted(set(self.pins.values())), np.int64)

    def terms(self, members: Indices) -> Terms:
        """The terms for these people, who include all the pinned ones."""
        pins = {task: int((members == person).argmax()) for task, person in self.pins.items()}
        capacity, busy = self.people.capacity[members], self.busy[members]
        [unqualified] = self.skills.unqualified(members, np.array([0, len(members)])).tolist()
        return Terms(self.skills.gaps(members), self.effort, capacity, busy, pins, unqualified)
