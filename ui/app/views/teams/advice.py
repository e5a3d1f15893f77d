"""The ranked teams, and for one of them who does what."""

import json
from contextlib import suppress

import streamlit as st

from graphdb.records.progress import Progress
from graphdb.records.staffing import Project
from graphdb.store.assignments import read_assignment, save_assignment
from graphdb.store.overview import read_places
from matching.results import Advice, Rank, Recommendation
from ui.app.desk import Desk
from ui.app.views.teams.matched_graphs import colours_of, show_graphs
from ui.app.views.teams.people import NO_PEOPLE, people_choices
from ui.app.widgets.addresses import go, number_in_address
from ui.app.widgets.choices import choose, pick, pick_many, told_apart
from ui.app.widgets.files import download_sheet
from ui.app.widgets.markup import show
from ui.app.widgets.paging import paged
from ui.app.widgets.work import carry_out, recalled
from ui.reports.spreadsheet import Sheet

WAYS = {
    "fit": "Stored teams, by fit",
    "distance": "Stored teams, by edit distance",
    "score": "Stored teams, by GCN score",
    "compose": "New teams from everybody",
}
RANKS: dict[str | None, Rank] = {"distance": "distance", "score": "score"}


def show_advice(desk: Desk, project: Project) -> None:
    """The user's wishes, the ranking, and the chosen team."""
    people = people_choices(desk.kb)
    if not people:
        show("parts.empty", **NO_PEOPLE)
        return
    tasks = told_apart({task.id: task.name for task in project.tasks})
    pins = {task: one for task, one in _pins().items() if task in tasks and one in people}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        way = pick("Look for", "way", WAYS, "fit", resets=("team",), width=260)
        excluded = pick_many("Leave out", "exclude", people, placeholder="Nobody")
        if st.button("Pin a person to a task", icon=":material/keep:"):
            _pinning(tasks, people)
    show("teams.pins", pins=pins, tasks=tasks, people=people)

    def advise(_: Progress) -> Advice:
        from matching.recommend import recommend  # it brings torch, which takes seconds

        rank, compose = RANKS.get(way, "fit"), way == "compose"
        return recommend(
            desk.kb, project.id, rank=rank, compose=compose, pins=pins, exclude=excluded
        )

    advice = recalled(desk, "Matching teams", (project, way, pins, excluded), advise)
    team = advice.teams[number_in_address("team", 1, len(advice.teams)) - 1]
    show("teams.ranking", advice=advice, chosen=team)
    _team(desk, project, team)


def _team(desk: Desk, project: Project, team: Recommendation) -> None:
    is_saved = read_assignment(desk.kb, project.id) == team.owners
    with st.container(horizontal=True, vertical_alignment="center"):
        show("teams.title", team=team, is_saved=is_saved)
        download_sheet(f"{project.name} assignment", lambda: _sheet(team))
        saving = st.button("Save this assignment", type="primary", disabled=is_saved)
    if saving:
        carry_out(desk, "Saving", lambda _: save_assignment(desk.kb, project.id, team.owners))
    show_graphs(project, team)
    show("teams.gaps", team=team)
    with paged(team.assignment) as entries:
        places = read_places(desk.kb, (clause.id for e in entries for clause in e.clauses))
        show("teams.assignment", entries=entries, places=places, colours=colours_of(team))


def _pins() -> dict[str, str]:
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        return {task: str(one) for task, one in json.loads(st.query_params.get("pin", "")).items()}
    return {}


@st.dialog("Pin a person to a task")
def _pinning(tasks: dict[str, str], people: dict[str, str]) -> None:
    task, person = choose("Task", tasks), choose("Person", people)
    show("parts.hint", text="Only teams that have this person are considered.")
    if st.button("Pin", type="primary", disabled=not (task and person)):
        go(pin=json.dumps({**_pins(), task: person}), team=None)
        st.rerun()


def _sheet(team: Recommendation) -> Sheet:
    headers = ("task", "name", "designer", "lacks", "substitutes", "no tie to", "governing clauses")
    rows = [
        (
            entry.task,
            entry.task_name,
            entry.designer_name,
            entry.lacks,
            [other.name for other in entry.substitutes],
            [link.designers[1] for link in team.missing_links if link.task == entry.task],
            [clause.id for clause in entry.clauses],
        )
        for entry in team.assignment
    ]
    return Sheet(team.team, headers, rows)
