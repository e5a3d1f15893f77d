"""``teams``: list, show and remove the stored teams."""

import click

from ui.cli.options import json_option, open_kb
from ui.cli.outcomes import print_outcome
from ui.cli.output import print_json, print_table


@click.group()
def teams() -> None:
    """List, show and remove teams. `designers import` adds them."""


@teams.command("list")
@json_option
def list_command(as_json: bool) -> None:
    """List the teams."""
    from graphdb.store.teams import read_teams

    found = read_teams(open_kb())
    if as_json:
        print_json(found)
    else:
        rows = ((team.id, team.name, len(team.members), len(team.ties)) for team in found)
        print_table(("id", "team", "members", "working ties"), rows)


@teams.command()
@click.argument("team")
@json_option
def show(team: str, as_json: bool) -> None:
    """Show a team's members and whom each works with."""
    from graphdb.store.designers import list_designers
    from graphdb.store.teams import find_team

    kb = open_kb()
    found = find_team(kb, team)
    if as_json:
        print_json(found)
        return
    names = {designer.id: designer.name for designer in list_designers(kb)}
    partners: dict[str, list[str]] = {member: [] for member in found.members}
    for one, other in found.ties:
        partners[one].append(names[other])
        partners[other].append(names[one])
    print_table(("id", "name", "works with"), ((m, names[m], partners[m]) for m in partners))


@teams.command()
@click.argument("team")
@json_option
def remove(team: str, as_json: bool) -> None:
    """Remove a team with its own ties, and those members who appear nowhere else."""
    from graphdb.store.teams import remove_team

    print_outcome("removed", remove_team(open_kb(), team), as_json)


COMMANDS = [teams]
