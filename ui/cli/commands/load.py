"""``load``, ``remove``, ``rebuild`` and ``heading``: the commands that change the documents."""

import os
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graphdb.records.recipe import SCREENS
from ingest.readers.notes import counted
from ui.cli.offers import offer_bert
from ui.cli.options import json_option, open_kb
from ui.cli.outcomes import print_result
from ui.cli.output import notice, print_json, progress_bars, say

if TYPE_CHECKING:
    from ingest.jobs.reports import LoadReport


@click.command("load")
@click.argument("paths", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.option("--cluster", metavar="ADDRESS", help="A Dask scheduler whose workers do the work.")
@json_option
def load_command(paths: tuple[Path, ...], cluster: str | None, as_json: bool) -> None:
    """Load files, folders, archives and clause tables. Exits with 1 if a file failed."""
    from ingest.load import load

    kb = open_kb()
    with progress_bars() as progress:
        report = load(kb, paths, progress, cluster=cluster)
    if as_json:
        print_json(report)
    else:
        print_load_report(report)
    offer_bert(kb)
    if report.failed:
        raise SystemExit(1)


def print_load_report(report: "LoadReport") -> None:
    """A line for each file, failures last, and the totals."""
    here = f"{Path.cwd()}{os.sep}"
    for file in sorted(report.files, key=lambda file: file.status == "failed"):
        clauses = f"{counted(file.clauses, 'clause')}. " if file.clauses else ""
        message = "" if file.doubts else file.message
        line = f"{file.status:<9} {file.path.removeprefix(here)}: {clauses}{message}".rstrip()
        say(line, fg="red" if file.status == "failed" else None)
        for doubt in file.doubts:
            say(f"{'':<9}   {doubt}", fg="yellow")
    totals = Counter(file.status for file in report.files)
    summary = ", ".join(f"{count:,} {status}" for status, count in totals.items())
    if len(report.files) > 1:
        say(f"{counted(len(report.files), 'file')}: {summary}.", bold=True)
    if totals["loaded"] or totals["replaced"]:
        notice(_stage_times(report.seconds))


@click.command("remove")
@click.argument("documents", nargs=-1, required=True)
@click.option("--forget", is_flag=True, help="Also erase the labels and other decisions on them.")
@json_option
def remove_command(documents: tuple[str, ...], forget: bool, as_json: bool) -> None:
    """Remove documents. Decisions on them return when they are loaded again."""
    from ingest.remove import remove

    kb = open_kb()
    with progress_bars() as progress:
        removed = remove(kb, documents, forget=forget, progress=progress)
    print_result({"removed": removed}, f"Removed {', '.join(removed)}.", as_json)


@click.command("rebuild")
@click.option("--screen", type=click.Choice(SCREENS), help="How candidates for WMD are picked.")
@click.option(
    "--word-vectors",
    metavar="encoder|word2vec|FILE",
    help="The encoder's, word2vec trained on the collection, or a word2vec file.",
)
@click.option("--encoder", metavar="MODEL", help="A sentence-transformers model's name or folder.")
@click.option("--doc-neighbours", type=int, metavar="N", help="SIMILAR_DOC edges a document.")
@click.option("--item-neighbours", type=int, metavar="N", help="SIMILAR_ITEM edges a clause.")
@click.option("--reread", is_flag=True, help="First split the kept original files again.")
@json_option
def rebuild_command(as_json: bool, **settings: Any) -> None:
    """Compute every edge again. Settings given here are kept for later loads."""
    from ingest.rebuild import rebuild

    kb = open_kb()
    with progress_bars() as progress:
        seconds = rebuild(kb, **settings, progress=progress)
    if as_json:
        print_json({"recipe": kb.recipe, "seconds": seconds})
    else:
        say("Rebuilt the edges.")
        notice(_stage_times(seconds))


@click.command()
@click.argument("action", type=click.Choice(["add", "drop"]))
@click.argument("document")
@click.argument("line")
def heading(action: str, document: str, line: str) -> None:
    """Make a LINE of a DOCUMENT a heading, or none. The correction survives reloading."""
    from graphdb.records.documents import HeadingCorrection
    from ingest.reread import correct_heading

    kb = open_kb()
    with progress_bars() as progress:
        doc = correct_heading(kb, document, HeadingCorrection(line, action == "add"), progress)
    say(f"{doc.id} now has {counted(doc.clauses, 'clause')}.")


def _stage_times(seconds: dict[str, float]) -> str:
    stages = ", ".join(f"{stage} {took:.1f}" for stage, took in seconds.items())
    return f"Seconds: {stages}."


COMMANDS = [load_command, remove_command, rebuild_command, heading]
