"""``outline``: a file's clauses as ``load`` would find them, with no database."""

from pathlib import Path
from typing import Any

import click

from graphdb.errors import InputError
from graphdb.records.documents import Document, HeadingCorrection
from graphdb.text.clipping import clipped
from ingest.readers.notes import counted
from ui.cli.options import json_option
from ui.cli.output import notice, print_json, say

# Enough of an untitled clause's text to recognise it by.
PREVIEW = 70


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.option("--text", "with_text", is_flag=True, help="Print each clause's text too.")
@click.option("--add", multiple=True, metavar="LINE", help="Try out this line as a heading.")
@click.option("--drop", multiple=True, metavar="LINE", help="Try out this line as plain text.")
@json_option
def outline(
    files: tuple[Path, ...],
    with_text: bool,
    add: tuple[str, ...],
    drop: tuple[str, ...],
    as_json: bool,
) -> None:
    """Show the clauses of FILES without loading them. Exits with 1 if a file failed."""
    from ingest.document import read_file

    corrections = [HeadingCorrection(line, line in add) for line in (*add, *drop)]
    documents = []
    for file in files:
        try:
            documents.append((file, read_file(file, corrections)))
        except InputError as error:
            notice(f"Error: {file}: {error}")
    if as_json:
        print_json([_record(file, document) for file, document in documents])
    else:
        for file, document in documents:
            _print_outline(file, document, with_text)
    if len(documents) < len(files):
        raise SystemExit(1)


def _record(file: Path, document: Document) -> dict[str, Any]:
    identity = document.identity
    fields = ("number", "title", "text", "page", "kind", "parent")
    return {
        "file": str(file),
        **{name: getattr(identity, name) for name in ("title", "designation", "edition", "date")},
        "clauses": [
            {name: getattr(clause, name) for name in fields} for clause in document.clauses
        ],
        "doubts": document.doubts,
    }


def _print_outline(file: Path, document: Document, with_text: bool) -> None:
    say(
        f"{file}: {document.identity.title} ({counted(len(document.clauses), 'clause')})", bold=True
    )
    indents: list[str] = []
    for clause in document.clauses:
        indents.append("  " if clause.parent is None else indents[clause.parent] + "  ")
        start = clipped(clause.text, PREVIEW)
        heading = f"{clause.number or ''} {clause.title or ('' if with_text else start)}".strip()
        remarks = [clause.kind] * (clause.kind != "normative") + [f"p. {clause.page}"] * bool(
            clause.page
        )
        say(
            indents[-1] + heading + (f"  [{', '.join(remarks)}]" if remarks else ""), bold=with_text
        )
        for paragraph in clause.text.splitlines() if with_text else ():
            say(f"{indents[-1]}  {paragraph}")
    for doubt in document.doubts:
        say(f"  Check: {doubt}", fg="yellow")


COMMANDS = [outline]
