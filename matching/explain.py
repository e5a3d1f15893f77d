"""From positions in arrays back to names, with the reasons that a reader needs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from graphdb.records.governing import Governance
from graphdb.records.staffing import Designer
from matching.alignment.distance import EditDistance
from matching.alignment.fit import missing_links
from matching.brief import Brief
from matching.ranking import Staffing
from matching.results import Assignment, Member, MissingLink, Recommendation, Substitute
from matching.substitutes import stand_ins


@dataclass(frozen=True, eq=False)
class Explainer:
    """Turns the teams for one project into recommendations."""

    brief: Brief
    topic_names: Mapping[str, str]
    governing: Mapping[str, Governance]
    elsewhere: Mapping[str, float]

    def recommendation(
        self, name: str, team: str | None, score: float, distance: EditDistance, staffing: Staffing
    ) -> Recommendation:
        brief = self.brief
        members = [brief.people.designers[person] for person in staffing.members]
        graph = brief.people.graph(staffing.members)
        absent = brief.skills.absent(staffing.members)
        return Recommendation(
            team=name,
            team_id=team,
            score=float(score),
            distance=distance.value,
            distance_proven=distance.proven,
            fit=staffing.fit,
            assignment=tuple(self._assignments(staffing)),
            missing_links=tuple(
                self._missing_link(staffing, *pair)
                for pair in missing_links(brief.graph, graph, staffing.owner)
            ),
            used_skills=bool(brief.skills.topics) and any(member.skills for member in members),
            missing_skills=tuple(self.topic_names[topic] for topic in absent),
            members=tuple(self._member(staffing, *member) for member in enumerate(members)),
            ties=tuple((members[one].id, members[other].id) for one, other in graph.edges),
        )

    def _assignments(self, staffing: Staffing) -> Iterator[Assignment]:
        designers = self.brief.people.designers
        for index, others in enumerate(stand_ins(self.brief, staffing)):
            task, person = self.brief.project.tasks[index], staffing.members[staffing.owner[index]]
            governance = self.governing.get(task.id, Governance())
            substitutes = (
                Substitute(
                    designers[other.person].id,
                    designers[other.person].name,
                    other.in_team,
                    other.missing_links,
                    self._lacks(index, other.person),
                )
                for other in others
            )
            yield Assignment(
                task=task.id,
                designer=designers[person].id,
                task_name=task.name,
                designer_name=designers[person].name,
                pinned=index in self.brief.pins,
                lacks=self._lacks(index, person),
                substitutes=tuple(substitutes),
                clauses=governance.clauses,
                clause_count=governance.count,
            )

    def _missing_link(self, staffing: Staffing, first: int, second: int) -> MissingLink:
        tasks, designers = self.brief.project.tasks, self.brief.people.designers
        if tasks[first].id in tasks[second].depends_on:
            first, second = second, first
        one, other = staffing.members[staffing.owner[[first, second]]]
        return MissingLink(
            tasks[first].id, tasks[second].id, (designers[one].id, designers[other].id)
        )

    def _member(self, staffing: Staffing, position: int, designer: Designer) -> Member:
        owned = zip(self.brief.project.tasks, staffing.owner, strict=True)
        tasks = [task for task, owner in owned if owner == position]
        return Member(
            designer.id,
            designer.name,
            tuple(task.id for task in tasks),
            float(sum(task.effort for task in tasks)),
            self.elsewhere.get(designer.id, 0.0),
        )

    def _lacks(self, task: int, person: int) -> tuple[str, ...]:
        return tuple(self.topic_names[topic] for topic in self.brief.skills.lacking(task, person))
