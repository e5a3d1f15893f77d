"""What the tasks need against what people can do, through the Topics that both point to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from graphdb.records.staffing import Project
from matching.graphs import Floats, Indices
from matching.subgraphs import People

NEARBY_CREDIT = 0.5  # for a skill in a Topic that contains the needed one, or is part of it


@dataclass(frozen=True, eq=False)
class Skills:
    """A need's weight is the level that it asks for, and a gap is how far a person falls short."""

    topics: tuple[str, ...]  # the ids of those that the project needs
    needs: Floats  # [task, topic]
    stated: Floats  # [topic]: its highest need that a person stated, and was not just suggested
    levels: Floats  # [topic, person]

    @classmethod
    def of(cls, project: Project, people: People, parents: Mapping[str, str]) -> Self:
        """With no skill on record for anybody, the needs are left out: all would fail alike."""
        needed = {need.topic for task in project.tasks for need in task.needs}
        topics = tuple(sorted(needed)) if people.holders else ()
        asked = [{need.topic: need.weight for need in task.needs} for task in project.tasks]
        needs = np.array([[weights.get(topic, 0.0) for topic in topics] for weights in asked])
        firm = [need for task in project.tasks for need in task.needs if need.confirmed]
        highest = {need.topic: need.weight for need in sorted(firm, key=lambda need: need.weight)}
        stated = np.array([highest.get(topic, 0.0) for topic in topics])
        levels = np.zeros((len(topics), len(people)))
        above = {topic: _ancestors(topic, parents) for topic in (*topics, *people.holders)}
        for row, topic in zip(levels, topics, strict=True):
            for held, (holders, level) in people.holders.items():
                if held == topic or held in above[topic] or topic in above[held]:
                    credit = 1 if held == topic else NEARBY_CREDIT
                    row[holders] = np.maximum(row[holders], credit * level)
        return cls(topics, needs, stated, levels)

    def gaps(self, people: Indices) -> Floats:
        """[task, person]: the shortfalls, summed over the task's needs."""
        gaps = np.zeros((len(self.needs), len(people)))
        levels = self.levels[:, people]
        for task, topic in zip(*self.needs.nonzero(), strict=True):
            gaps[task] += np.maximum(0, self.needs[task, topic] - levels[topic])
        return gaps

    def unqualified(self, members: Indices, bounds: Indices) -> Floats:
        """For the members between each two bounds: the largest share of a stated need that even
        the best of them lacks. It is 1 if a task calls for a skill that none of them has.
        """
        stated = np.flatnonzero(self.stated)
        best = np.maximum.reduceat(self.levels[np.ix_(stated, members)], bounds[:-1], axis=1)
        return np.asarray((1 - best / self.stated[stated, None]).max(axis=0, initial=0))

    def lacking(self, task: int, person: int) -> list[str]:
        """The task's needs that this person falls short of."""
        short = np.flatnonzero(self.needs[task] > self.levels[:, person])
        return [self.topics[topic] for topic in short]

    def absent(self, people: Indices) -> list[str]:
        """The project's needs of which none of these people knows anything."""
        unknown = np.flatnonzero(~self.levels[:, people].any(axis=1))
        return [self.topics[topic] for topic in unknown]


def _ancestors(topic: str, parents: Mapping[str, str]) -> set[str]:
    found: set[str] = set()
    while topic in parents and parents[topic] not in found:
        topic = parents[topic]
        found.add(topic)
    return found
