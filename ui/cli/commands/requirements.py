"""``requirements``, and ``bind`` and ``unbind``, which choose a project's editions."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from graphdb.records.requirements import STRENGTHS, Strength
from ingest.readers.notes import counted
from ui.cli.exports import export, output_option
from ui.cli.options import json_option, open_kb
from ui.cli.output import print_json, print_table, say

if TYPE_CHECKING:
    from graphdb.records.documents import Doc

note_option = click.option("--note", default="", help="Why, such as the contract's number.")


@click.command("requirements")
@click.argument("documents", nargs=-1)
@click.option("--topic", help="The clauses about this topic or its subtopics.")
@click.option("--project", help="What the project applies, and what governs its tasks.")
@click.option(
    "--strength", "strengths", multiple=True, type=click.Choice(STRENGTHS), default=STRENGTHS
)
@output_option()
@json_option
def requirements_command(
    documents: tuple[str, ...],
    topic: str | None,
    project: str | None,
    strengths: tuple[Strength, ...],
    outputs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """List the obligations of documents, a topic or a project, one a row."""
    from graphdb.review.requirements.checklist import requirements
    from ui.reports.review_sheets import checklist_sheet

    rows = requirements(open_kb(), documents, topic=topic, project=project, strengths=strengths)
    export(outputs, checklist_sheet(rows))
    if as_json:
        print_json(rows)
        return
    for row in () if outputs else rows:
        say(f"{row.id}  {row.document}, {row.number or row.title}  [{row.verb}]", bold=True)
        say("  " + row.text.replace("\n", "\n    "))
        if row.quantities:
            say(f"  {'; '.join(amount.text for amount in row.quantities)}", fg="cyan")
    say(f"{counted(len(rows), 'requirement')}.", bold=True)


@click.command("bind")
@click.argument("project")
@click.argument("documents", nargs=-1)
@note_option
@json_option
def bind_command(project: str, documents: tuple[str, ...], note: str, as_json: bool) -> None:
    """Bind a project to the editions that its contract names, and list all that it applies."""
    from graphdb.store.bindings import applied_docs, bind

    kb = open_kb()
    _print_docs(
        bind(kb, project, documents, note) if documents else applied_docs(kb, project), as_json
    )


@click.command("unbind")
@click.argument("project")
@click.argument("documents", nargs=-1, required=True)
@note_option
@json_option
def unbind_command(project: str, documents: tuple[str, ...], note: str, as_json: bool) -> None:
    """Release a project from editions, so that it follows those in force again."""
    from graphdb.store.bindings import unbind

    _print_docs(unbind(open_kb(), project, documents, note), as_json)


def _print_docs(docs: list["Doc"], as_json: bool) -> None:
    if as_json:
        print_json(docs)
    elif docs:
        print_table(("id", "edition", "status"), ((doc.id, doc.label, doc.status) for doc in docs))
    else:
        say("The project is bound to no edition: it follows those in force.")


COMMANDS = [requirements_command, bind_command, unbind_command]
