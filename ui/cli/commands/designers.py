"""``designers``: import people, teams and skills, and keep their records right."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ingest.readers.notes import counted, some
from ui.cli.options import json_option, open_kb
from ui.cli.outcomes import print_outcome
from ui.cli.output import print_json, print_table, say

if TYPE_CHECKING:
    from ingest.people.importing import PeopleReport

MOST_TEAMS_SHOWN = 30


@click.group()
def designers() -> None:
    """Import, list, merge and erase designers."""


@designers.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.option("--team", metavar="NAME", help="The team that the files describe.")
@click.option("--me", metavar="DESIGNER", help="Who exported a WeChat chat.")
@click.option("--include-bots", is_flag=True, help="Keep bots and mailing lists.")
@click.option("--include-private", is_flag=True, help="Keep Slack's private and direct channels.")
@json_option
def import_command(
    files: tuple[Path, ...],
    team: str | None,
    me: str | None,
    include_bots: bool,
    include_private: bool,
    as_json: bool,
) -> None:
    """Read edge lists, skill tables, WeChat and Slack exports, mbox files and mail logs.

    Only who talked with whom and how much is stored, never a message.
    """
    from ingest.people.findings import Inclusions
    from ingest.people.importing import import_designers

    report = import_designers(open_kb(), files, team, Inclusions(include_bots, include_private), me)
    if as_json:
        print_json(report)
    else:
        _print_report(report)


def _print_report(report: "PeopleReport") -> None:
    say(
        f"Imported {counted(report.designers, 'designer')}, {counted(len(report.teams), 'team')} "
        f"and {counted(report.ties, 'tie')} ({report.working_ties:,} working)."
    )
    if 0 < len(report.teams) <= MOST_TEAMS_SHOWN:
        rows = (
            (team.name, team.members, team.working_ties, "replaced" if team.replaced else "new")
            for team in report.teams
        )
        print_table(("team", "members", "working ties", ""), rows)
    if report.ties and not report.teams:
        say("This is a network for `recommend --compose`. To make it a team, add --team NAME.")
    if report.removed_teams:
        say(f"Removed the teams that the file no longer holds: {some(report.removed_teams)}.")
    for skill, nearest in report.unmatched_skills.items():
        hint = f" Nearest: {', '.join(nearest)}." if nearest else ""
        say(
            f"The skill {skill!r} matches no topic; it will count once one does.{hint}", fg="yellow"
        )
    for note in report.notes:
        say(f"{note}.", fg="yellow")


@designers.command("list")
@json_option
def list_command(as_json: bool) -> None:
    """List the designers."""
    from graphdb.store.designers import list_designers

    found = list_designers(open_kb())
    if as_json:
        print_json(found)
    else:
        rows = ((d.id, d.name, f"{d.capacity:g}", list(d.skills), d.aliases) for d in found)
        print_table(("id", "name", "capacity", "skills", "aliases"), rows)


@designers.command()
@click.option("--remove", "unwanted", metavar="FILE", help="Take back what this file added.")
@json_option
def sources(unwanted: str | None, as_json: bool) -> None:
    """List the imported networks, skill tables and rosters, or remove one."""
    from graphdb.store.people_files import list_people_files, remove_people_file

    if unwanted:
        print_outcome("removed", remove_people_file(open_kb(), unwanted), as_json)
    elif as_json:
        print_json(list_people_files(open_kb()))
    else:
        rows = ((file.designers, file.ties, file.path) for file in list_people_files(open_kb()))
        print_table(("designers", "ties", "file"), rows)


@designers.command()
@click.argument("keep")
@click.argument("other")
@json_option
def merge(keep: str, other: str, as_json: bool) -> None:
    """Make two records of one person one, under the id of KEEP."""
    from graphdb.store.identities import merge_designers

    print_outcome("kept", merge_designers(open_kb(), keep, other), as_json)


@designers.command()
@click.argument("designer")
@json_option
def remove(designer: str, as_json: bool) -> None:
    """Remove a designer until an import names them again. To keep them out, use erase."""
    from graphdb.store.identities import remove_designer

    print_outcome("removed", remove_designer(open_kb(), designer), as_json)


@designers.command()
@click.argument("designer")
@json_option
def erase(designer: str, as_json: bool) -> None:
    """Erase a designer, and keep them out of every later import."""
    from graphdb.store.identities import erase_designer

    print_outcome("erased", erase_designer(open_kb(), designer), as_json)


@designers.command()
@click.argument("designer")
@json_option
def readmit(designer: str, as_json: bool) -> None:
    """Let the next import bring an erased designer back."""
    from graphdb.store.identities import readmit_designer

    readmit_designer(open_kb(), designer)
    print_outcome("readmitted", designer, as_json)


COMMANDS = [designers]
