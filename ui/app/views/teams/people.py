"""Import people, see them and their teams, and keep their records right."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import PurePath

import streamlit as st

from graphdb.records.progress import Progress
from graphdb.store.base import KnowledgeBase
from graphdb.store.designers import list_designers
from graphdb.store.identities import erase_designer, merge_designers, remove_designer
from graphdb.store.people_files import list_people_files, remove_people_file
from graphdb.store.teams import read_memberships, remove_team
from ingest.people.findings import Inclusions
from ingest.people.importing import PeopleReport, import_designers
from ingest.people.uploaded import people_folders
from ingest.readers.notes import counted, some
from ui.app.desk import Desk
from ui.app.widgets.choices import choose, told_apart, topic_choices
from ui.app.widgets.feedback import Outcome
from ui.app.widgets.files import on_disk
from ui.app.widgets.markup import show
from ui.app.widgets.paging import paged
from ui.app.widgets.work import carry_out

NO_PEOPLE = {
    "symbol": "groups",
    "title": "No people yet",
    "text": "Use Import people above: a list of who works with whom, a table of skills, or a "
    "Slack, WeChat or mail export.",
}


@st.dialog("Import people", width="medium")
def import_people(desk: Desk) -> None:
    """Edge lists, skill tables, chats and mail."""
    show("parts.hint", text="Only who talked with whom and how much is stored, never a message.")
    files = st.file_uploader(
        "Ties (source, target, team), skills (designer, skill), Slack, WeChat or mail exports",
        accept_multiple_files=True,
    )
    replacing = st.checkbox("These replace earlier uploads of the same file names")
    with st.expander("More choices"):
        team = st.text_input("The team that the files describe", placeholder="As the files say")
        me = st.text_input("Who exported the WeChat chat")
        bots = st.checkbox("Keep bots, mailing lists and mass mail")
        private = st.checkbox("Keep Slack's private and direct channels")

    def take_in(_: Progress) -> Outcome:
        names = [file.name for file in files]
        with people_folders(desk.kb, names, replacing) as places, on_disk(files, places) as paths:
            include = Inclusions(bots, private)
            return _outcome(import_designers(desk.kb, paths, team or None, include, me or None))

    label = f"Import {counted(len(files), 'file')}" if files else "Import"
    if st.button(label, type="primary", disabled=not files):
        carry_out(desk, "Importing", take_in)


def show_people(desk: Desk) -> None:
    """The designers, and beside them the teams."""
    designers, teams = list_designers(desk.kb), read_memberships(desk.kb.graph)
    if not designers:
        show("parts.empty", **NO_PEOPLE)
        return
    teams_of = defaultdict(list)
    for team in teams:
        for member in team.members:
            teams_of[member].append(team.name)
    left, right = st.columns([13, 7], gap="large")
    with left:
        with st.container(horizontal=True, vertical_alignment="center"):
            show("parts.section", title="People", count=len(designers))
            action = st.menu_button(
                "Tidy up", ["Merge two records", *REMOVALS], icon=":material/edit:"
            )
        with paged(designers) as shown:
            show("teams.people", designers=shown, teams=teams_of, topics=topic_choices(desk.kb))
    with right:
        show("parts.section", title="Teams", count=len(teams))
        with paged(teams, parameter="teams") as some_teams:
            show("teams.teams", teams=some_teams)
    if action:
        _tidy(desk, action)


def people_choices(kb: KnowledgeBase) -> dict[str, str]:
    """A name for each designer's id."""
    return told_apart({one.id: one.name for one in list_designers(kb)})


def _team_choices(kb: KnowledgeBase) -> dict[str, str]:
    return told_apart({team.id: team.name for team in read_memberships(kb.graph)})


def _file_choices(kb: KnowledgeBase) -> dict[str, str]:
    return told_apart(
        {
            file.path: f"{PurePath(file.path).name} · "
            f"{counted(file.designers, 'designer')}, {counted(file.ties, 'tie')}"
            for file in list_people_files(kb)
        }
    )


Choices = Callable[[KnowledgeBase], dict[str, str]]
REMOVALS: dict[str, tuple[Choices, Callable[[KnowledgeBase, str], str], str]] = {
    "Remove a person": (people_choices, remove_designer, "An import can bring them back."),
    "Erase a person": (
        people_choices,
        erase_designer,
        "This cannot be undone. They leave past decisions too, and stay out of later imports.",
    ),
    "Remove a team": (_team_choices, remove_team, "Members who appear nowhere else go with it."),
    "Take back a file": (
        _file_choices,
        remove_people_file,
        "Its ties and skills are removed, and so are people who appear nowhere else.",
    ),
}


@st.dialog("Tidy up", width="medium")
def _tidy(desk: Desk, action: str) -> None:
    if action in REMOVALS:
        choices, remove, consequence = REMOVALS[action]
        chosen = choose("Which", choices(desk.kb))
        show("parts.hint", text=consequence)
        if st.button(action, type="primary", disabled=not chosen) and chosen:
            carry_out(desk, "Removing", lambda _: remove(desk.kb, chosen), "Done.")
        return
    people = people_choices(desk.kb)
    keep, other = choose("The record to keep", people), choose("The same person again", people)
    if st.button(action, type="primary", disabled=not (keep and other)) and keep and other:
        carry_out(desk, "Merging", lambda _: merge_designers(desk.kb, keep, other), "Merged.")


def _outcome(report: PeopleReport) -> Outcome:
    notes = [
        f"The skill {skill} matches no topic yet." + (f" Nearest: {some(near)}." if near else "")
        for skill, near in report.unmatched_skills.items()
    ]
    if report.removed_teams:
        notes.append(f"Removed, as the file no longer holds them: {some(report.removed_teams)}.")
    held = (counted(report.designers, "designer"), counted(len(report.teams), "team"))
    return Outcome(
        f"Imported {held[0]}, {held[1]} and {counted(report.ties, 'tie')}.", [*notes, *report.notes]
    )
