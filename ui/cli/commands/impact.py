"""``impact``."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

import click

from ingest.readers.notes import counted
from ui.cli.exports import export, output_option
from ui.cli.options import json_option, open_kb
from ui.cli.output import print_json, say

if TYPE_CHECKING:
    from graphdb.records.impacts import ImpactRow

COLOURS = {"signed off": "green", "reopened": "yellow"}
LONGEST_SUMMARY = 160


@click.command("impact")
@click.argument("old", metavar="OLD|CLAUSE")
@click.argument("new", required=False)
@click.option("--depth", type=click.IntRange(1), help="Follow at most so many citations in a row.")
@click.option("--sign-off", "signed", multiple=True, metavar="ROW", help="A row's or target's id.")
@click.option("--reopen", "reopened", multiple=True, metavar="ROW", help="Take a sign-off back.")
@click.option("--by", metavar="NAME", help="The reviewer.  [default: your user name]")
@click.option("--note", default="", help="What the reviewer found.")
@click.option("--open", "only_open", is_flag=True, help="Leave out the rows that are signed off.")
@output_option()
@json_option
def impact_command(
    old: str,
    new: str | None,
    depth: int | None,
    signed: tuple[str, ...],
    reopened: tuple[str, ...],
    by: str | None,
    note: str,
    only_open: bool,
    outputs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """List what must be reviewed after a revision, or if one clause were to change."""
    from graphdb.review.impact.sign_offs import reopen, sign_off
    from graphdb.review.impact.tracing import clause_impact, impact
    from ui.reports.review_sheets import impact_sheet

    if (by is not None or note) and not (signed or reopened):
        raise click.UsageError("--by and --note go with --sign-off or --reopen.")
    kb = open_kb()
    if new is None:
        result = clause_impact(kb, old, depth)
    else:
        from graphdb.review.diff import diff

        comparison = diff(kb, old, new)
        if comparison.newly_aligned:
            from ingest.topics.update import update_topics

            update_topics(kb)  # offers the old edition's labels to the new
        result = impact(kb, comparison, depth)
    for decide, rows in ((sign_off, signed), (reopen, reopened)):
        if rows:
            result = decide(kb, result, rows, by, note)
    totals = Counter(row.status for row in result.rows)
    summary = f"{counted(len(result.rows), 'row')}, {totals['signed off']} signed off"
    if only_open:
        result = replace(result, rows=tuple(r for r in result.rows if r.status != "signed off"))
    export(outputs, impact_sheet(result))
    if as_json:
        print_json([_as_json(row) for row in result.rows])
        return
    for row in () if outputs else result.rows:
        _print_row(row)
    say(f"{result.title}: {summary}.", bold=True)


def _as_json(row: "ImpactRow") -> dict[str, object]:
    return {
        "id": row.id,
        "reason": row.reason,
        "target": row.target.id,
        "name": row.target.name,
        "severity": row.severity,
        "path": [step.id for step in row.path],
        "route": row.route,
        "causes": [
            {"old": c.old and c.old.id, "new": c.new and c.new.id, "summary": c.summary}
            for c in row.causes
        ],
        "status": row.status,
        "sign_off": row.sign_off,
    }


def _print_row(row: "ImpactRow") -> None:
    say(f"{row.id}  {row.reason}: {row.target.name}", bold=True)
    more = f" (and {counted(len(row.causes) - 1, 'other clause')})" if row.causes[1:] else ""
    say(f"  {row.route}")
    say(f"  {shorten(row.causes[0].summary, LONGEST_SUMMARY, placeholder=' …')}{more}", dim=True)
    if last := row.sign_off:
        when = last.at[:16].replace("T", " ")
        note = f": {last.note}" if last.note else ""
        say(f"  {row.status} ({last.by}, {when} UTC{note})", fg=COLOURS[row.status])


COMMANDS = [impact_command]
