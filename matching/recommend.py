"""Recommend teams for a stored project: score all, align the best, and say who does what."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import get_args

from graphdb.errors import InputError, NotFoundError
from graphdb.records.staffing import Project
from graphdb.store.assignments import load_elsewhere
from graphdb.store.base import KnowledgeBase
from graphdb.store.governing import governing_clauses
from graphdb.store.naming import the_one
from graphdb.store.projects import read_project
from graphdb.store.topics import list_topics
from matching.alignment.distance import edit_distance
from matching.brief import Brief
from matching.candidates import MOST_MEMBERS, candidates
from matching.compose import compose_teams
from matching.explain import Explainer
from matching.graphs import GraphSet
from matching.ranking import rank_teams
from matching.results import CLAUSES, COMPOSED_TEAMS, STORED_TEAMS, Advice, Rank, Recommendation
from matching.scorers.base import Scorer
from matching.scorers.catalogue import DEFAULT_SCORER
from matching.scoring import chosen_scorer, score_teams
from matching.stored import stored_roster
from matching.subgraphs import People


def recommend(
    kb: KnowledgeBase,
    project: str,
    limit: int | None = None,
    *,
    rank: Rank = "fit",
    scorer: str = DEFAULT_SCORER,
    weights: Path | None = None,
    compose: bool = False,
    pins: Mapping[str, str] | None = None,
    exclude: Collection[str] = (),
    clauses: int = CLAUSES,
) -> Advice:
    """The best stored teams or, with ``compose``, new ones from the whole network.

    ``pins`` gives the person for a task. Projects, tasks and people go by id or by name.
    """
    limit = (COMPOSED_TEAMS if compose else STORED_TEAMS) if limit is None else limit
    if limit < 1 or clauses < 0 or rank not in get_args(Rank):
        raise InputError("Ask for at least one team, ranked by fit, distance or score.")
    stored, roster, topics = read_project(kb, project), stored_roster(kb), list_topics(kb)
    people, elsewhere = roster.people, load_elsewhere(kb, stored.id)
    brief = Brief.of(
        stored,
        people,
        parents={topic.id: topic.parent for topic in topics if topic.parent},
        elsewhere=elsewhere,
        pins=_pins(stored, people, pins or {}),
        exclude=[_designer(people, name) for name in exclude],
    )
    model = chosen_scorer(kb.home.models, scorer, weights)
    names = {topic.id: topic.name for topic in topics}
    explainer = Explainer(brief, names, governing_clauses(kb, stored.id, clauses), elsewhere)
    if compose:
        teams = _composed(explainer, model, rank, limit)
        return Advice(stored, teams, len(people) - len(brief.excluded), tuple(_notes(brief, teams)))

    field = candidates(brief, roster, model)
    ranked = []
    for index, staffing, distance in rank_teams(brief, field.roster, field.predicted, rank, limit):
        team, score = field.roster.teams[index], field.predicted["score"][index]
        ranked.append(explainer.recommendation(team.name, team.id, score, distance, staffing))
    left_out = (f"{name} has over {MOST_MEMBERS:,} members: left out." for name in field.too_large)
    return Advice(stored, tuple(ranked), len(field.roster), (*_notes(brief, ranked), *left_out))


def _composed(
    explainer: Explainer, scorer: Scorer, rank: Rank, limit: int
) -> tuple[Recommendation, ...]:
    brief = explainer.brief
    if not len(brief.people):
        raise NotFoundError("There are no designers. Add some with `normgraph designers import`.")
    if rank != "fit":
        raise InputError(f"New teams are composed for fit, and cannot be ranked by {rank}.")
    teams = compose_teams(brief, limit)
    graphs = [brief.people.graph(team.members) for team in teams]
    scores = score_teams(scorer, brief.graph, GraphSet.of(graphs))["score"]
    return tuple(
        explainer.recommendation(
            f"Composed {number}", None, score, edit_distance(brief.graph, graph), team
        )
        for number, (team, graph, score) in enumerate(zip(teams, graphs, scores, strict=True), 1)
    )


def _designer(people: People, name: str) -> str:
    if name in people.position:
        return name
    return the_one("designer", name, {one.id: (one.name, *one.aliases) for one in people.designers})


def _pins(project: Project, people: People, pins: Mapping[str, str]) -> dict[str, str]:
    tasks = {task.id: [task.name] for task in project.tasks}
    by_id = {the_one("task", task, tasks): _designer(people, one) for task, one in pins.items()}
    if len(by_id) < len(pins):
        raise InputError("A task is pinned twice, and it can have only one owner.")
    return by_id


def _notes(brief: Brief, teams: Sequence[Recommendation]) -> Iterator[str]:
    if not brief.people.holders:
        yield "No skills to go on: no designer has a skill that matches a Topic."
    elif not brief.skills.topics:
        yield "No skills to go on: no task needs a Topic."
    elif unknown := [team.team for team in teams if not team.used_skills]:
        yield f"No skills to go on for {', '.join(unknown)}: no member has one on record."
    if not brief.graph.edge_count:
        yield "No task depends on another, so working ties made no difference to the fit."
