"""``diff``."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ui.cli.exports import export, output_option
from ui.cli.options import json_option, open_kb
from ui.cli.output import notice, print_json, printable, say

if TYPE_CHECKING:
    from graphdb.records.changes import Change, Edit

CONTEXT = 60  # characters of unchanged text on each side of a change
COLOURS = {3: "red", 2: "yellow"}


@click.command("diff")
@click.argument("old")
@click.argument("new")
@click.option("--brief", is_flag=True, help="Leave out the redlines.")
@output_option(".html")
@json_option
def diff_command(old: str, new: str, brief: bool, outputs: tuple[Path, ...], as_json: bool) -> None:
    """Show what changed between two editions, the weightiest changes first."""
    from graphdb.review.diff import diff
    from ui.reports.review_sheets import changes_sheet

    kb = open_kb()
    comparison = diff(kb, old, new)
    for page in (path for path in outputs if path.suffix.lower() == ".html"):
        from ui.reports.redline import redline_html

        page.write_text(redline_html(comparison), encoding="utf-8")
        notice(f"Wrote {page}.")
    export((p for p in outputs if p.suffix.lower() != ".html"), changes_sheet(comparison.ranked))
    if as_json:
        print_json([_as_json(change) for change in comparison.ranked])
    else:
        for change in comparison.ranked:
            if change.noteworthy and not outputs:
                _print_change(change, brief)
        totals = Counter(change.change for change in comparison.changes)
        counts = ", ".join(
            f"{totals[what]} {what}" for what in ("changed", "added", "removed", "same")
        )
        say(f"{comparison.old.label} → {comparison.new.label}: {counts}.", bold=True)
    if comparison.newly_aligned:
        from ingest.topics.update import update_topics

        update_topics(kb)  # offers the old edition's labels to the new


def _as_json(change: "Change") -> dict[str, object]:
    return {
        "change": change.change,
        "kinds": change.kinds,
        "old": change.old and change.old.id,
        "new": change.new and change.new.id,
        "severity": change.severity,
        "old_number": change.old and change.old.number,
        "new_number": change.new and change.new.number,
        "title": change.clause.title,
        "details": change.details,
        "figures": change.figures,
    }


def _print_change(change: "Change", brief: bool) -> None:
    say(f"{change.heading}  [{change.verdict}]", bold=True, fg=COLOURS.get(change.severity))
    if brief or (change.old and change.new):
        for detail in change.details:
            say(f"  {detail.kind}: {detail}")
    if not brief and any(edit.state != "same" for edit in change.redline):
        last = len(change.redline) - 1
        marked = "".join(_marked(edit, n == 0, n == last) for n, edit in enumerate(change.redline))
        click.echo("    " + marked.strip().replace("\n", "\n    ") + "\n")


def _marked(edit: "Edit", first: bool, last: bool) -> str:
    """As ``git diff --word-diff`` marks it, so that it can be read without colour."""
    if edit.state == "same":
        text = printable(edit.new)
        if len(text) <= 3 * CONTEXT:
            return text
        head, tail = "" if first else text[:CONTEXT], "" if last else text[-CONTEXT:]
        return f"{head} … {tail}"
    moved = edit.state == "moved"
    marked = ""
    for text, marks, colour in ((edit.old, "[-%s-]", "red"), (edit.new, "{+%s+}", "green")):
        if words := printable(text).strip():
            space = "" if marked else text[: len(text) - len(text.lstrip())]
            marked += printable(space) + click.style(marks % words, fg="blue" if moved else colour)
    return marked


COMMANDS = [diff_command]
