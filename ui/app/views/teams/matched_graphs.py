"""The task graph beside the team's: a task and its owner share a colour and a place."""

from itertools import cycle

import streamlit as st

from graphdb.records.staffing import Project
from matching.results import Recommendation
from ui.app.widgets.markup import show
from ui.app.widgets.network import COLOURS, GREY, MOST_DRAWN, RED, Point, dot, draw, spread

HEIGHT = 380
WRAPPED = {"show": True, "position": "bottom", "width": 105, "overflow": "break"}
MISSING: dict[str, object] = {
    "name": "Missing link",
    "lineStyle": {"color": RED, "type": "dashed", "width": 2, "opacity": 1},
}


def colours_of(team: Recommendation) -> dict[str, str]:
    """A colour for each member who has a task."""
    return dict(zip(dict.fromkeys(team.owners.values()), cycle(COLOURS), strict=False))


def show_graphs(project: Project, team: Recommendation) -> None:
    """Both graphs, with the missing links dashed in red."""
    if max(len(project.tasks), len(team.members)) > MOST_DRAWN:
        show("parts.hint", text=f"Graphs of more than {MOST_DRAWN} nodes are not drawn.")
        return
    owners, colours = team.owners, colours_of(team)
    dependencies = [(task.id, other) for task in project.tasks for other in task.depends_on]
    places = dict(zip(owners, spread(list(owners), dependencies), strict=True))
    missing = {frozenset((link.task, link.depends_on)) for link in team.missing_links}
    left, right = st.columns(2, border=True)
    with left:
        show("parts.hint", text="The tasks, each pointing at those that it depends on")
        tasks = [dot(t.name, places[t.id], colours[owners[t.id]], id=t.id) for t in project.tasks]
        lines = [
            {"source": a, "target": b, "name": "Depends on"}
            | (MISSING if {a, b} in missing else {})
            for a, b in dependencies
        ]
        draw(tasks, lines, "task graph", HEIGHT, edgeSymbol=["none", "arrow"], label=WRAPPED)
    with right:
        show("parts.hint", text="The people and their working ties, in the places of their tasks")
        seats = _seats(team, places)
        people = [dot(m.name, seats[m.id], colours.get(m.id, GREY), id=m.id) for m in team.members]
        ties: list[dict[str, object]] = [
            {"source": a, "target": b, "name": "Works with"} for a, b in team.ties
        ]
        lacking = {tuple(sorted(link.designers)) for link in team.missing_links}
        ties += [{"source": a, "target": b, **MISSING} for a, b in sorted(lacking)]
        draw(people, ties, "team graph", HEIGHT)


def _seats(team: Recommendation, places: dict[str, Point]) -> dict[str, Point]:
    """Each person at their first task, and the idle in a row below."""
    idle = [member.id for member in team.members if not member.tasks]
    below = max(y for _, y in places.values()) + 0.45
    seats = {one: ((2 * place + 1) / len(idle) - 1, below) for place, one in enumerate(idle)}
    return seats | {member.id: places[member.tasks[0]] for member in team.members if member.tasks}
