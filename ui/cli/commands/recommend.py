"""``recommend``: teams for a project, and who does what."""

from pathlib import Path
from typing import Any, get_args

import click

from graphdb.errors import InputError
from ingest.readers.notes import counted
from matching.results import CLAUSES, COMPOSED_TEAMS, STORED_TEAMS, Advice, Rank, Recommendation
from matching.scorers.catalogue import DEFAULT_SCORER, SCORERS
from ui.cli.options import json_option, open_kb
from ui.cli.output import notice, print_json, print_table, say

CLAUSES_IN_A_LINE = 3


def _split_pins(_: click.Context, __: click.Parameter, pins: tuple[str, ...]) -> dict[str, str]:
    owners: dict[str, str] = {}
    for pin in pins:
        task, _equals, person = (part.strip() for part in pin.partition("="))
        if not task or not person:
            raise click.BadParameter(f"{pin!r} is not TASK=PERSON.")
        if owners.setdefault(task, person) != person:
            raise click.BadParameter(f"{task!r} is pinned to two people.")
    return owners


@click.command()
@click.argument("project")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    help=f"Teams to list.  [default: {STORED_TEAMS}, or {COMPOSED_TEAMS} with --compose]",
)
@click.option(
    "--rank",
    type=click.Choice(get_args(Rank)),
    default="fit",
    show_default=True,
    help="By structure, skills and load together; by edit distance; or by the GCN's score.",
)
@click.option("--compose", is_flag=True, help="Draw new teams from the whole network.")
@click.option(
    "--pin",
    "pins",
    metavar="TASK=PERSON",
    multiple=True,
    callback=_split_pins,
    help="Give this task to this person. Repeatable.",
)
@click.option("--exclude", metavar="PERSON", multiple=True, help="Leave out. Repeatable.")
@click.option("--team", metavar="NAME|N", help="Explain this team of the list, not the first.")
@click.option("--save", is_flag=True, help="Save the explained team's assignment.")
@click.option("--scorer", type=click.Choice(SCORERS), default=DEFAULT_SCORER, show_default=True)
@click.option(
    "--weights",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Use the scorer in this file from `train`.",
)
@click.option(
    "--clauses",
    type=click.IntRange(0, 1_000_000),
    default=CLAUSES,
    show_default=True,
    help="Governing clauses for each task, in JSON.",
)
@json_option
def recommend(project: str, team: str | None, save: bool, as_json: bool, **wishes: Any) -> None:
    """Rank the teams for a project, and say who takes which task."""
    from graphdb.store.assignments import save_assignment
    from matching.recommend import recommend as recommend_teams

    kb = open_kb()
    advice = recommend_teams(kb, project, **wishes)
    chosen = _chosen(advice, team)
    if as_json:
        print_json(advice.teams)
    else:
        _print_ranking(advice)
        _print_team(chosen)
    for note in advice.notes:
        notice(note)
    if save:
        save_assignment(kb, advice.project.id, chosen.owners)
        notice(f"Saved the assignment of {chosen.team} for {advice.project.name}.")


def _chosen(advice: Advice, name: str | None) -> Recommendation:
    if name is None:
        return advice.teams[0]
    places = {str(place): team for place, team in enumerate(advice.teams, 1)}
    named = [team for team in advice.teams if name.casefold() == team.team.casefold()]
    if len(named) == 1 or name in places:
        return named[0] if len(named) == 1 else places[name]
    listed = ", ".join(f"{place} ({team.team})" for place, team in places.items())
    raise InputError(
        f"{name!r} is not one team of this list. Raise --limit, or pick from {listed}."
    )


def _print_ranking(advice: Advice) -> None:
    print_table(
        ("#", "team", "people", "fit", "missing links", "skill gaps", "distance", "score"),
        (
            (
                place,
                team.team,
                len(team.members),
                f"{team.fit.cost:.1f}",
                team.fit.missing_links,
                f"{team.fit.skill_gaps:.1f}" if team.used_skills else "unknown",
                team.distance if team.distance_proven else f"at most {team.distance}",
                team.score,
            )
            for place, team in enumerate(advice.teams, 1)
        ),
    )


def _print_team(team: Recommendation) -> None:
    say(f"\n{team.team}", bold=True)
    print_table(
        ("task", "name", "designer", "lacks", "substitutes (* not in the team)"),
        (
            (
                entry.task,
                entry.task_name,
                entry.designer_name + " (pinned)" * entry.pinned,
                entry.lacks,
                [other.name + "*" * (not other.in_team) for other in entry.substitutes],
            )
            for entry in team.assignment
        ),
    )
    names = {member.id: member.name for member in team.members}
    say("\nMissing links" if team.missing_links else "\nNo missing links", bold=True)
    for link in team.missing_links:
        one, other = (names[designer] for designer in link.designers)
        say(f"  {link.task} depends on {link.depends_on}, but {one} has no tie to {other}")
    if team.missing_skills:
        say(f"Nobody has: {', '.join(team.missing_skills)}")
    if idle := [member.name for member in team.members if not member.tasks]:
        say(f"Without a task: {', '.join(idle)}")
    if governed := [entry for entry in team.assignment if entry.clause_count]:
        say("\nGoverning clauses", bold=True)
    for entry in governed:
        first = ", ".join(clause.id for clause in entry.clauses[:CLAUSES_IN_A_LINE])
        more = ", …" * (entry.clause_count > CLAUSES_IN_A_LINE)
        say(f"  {entry.task}: {counted(entry.clause_count, 'clause')}: {first}{more}")


COMMANDS = [recommend]
