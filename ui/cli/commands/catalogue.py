"""``catalogue``: correct what documents say of themselves, and how they follow each other."""

from pathlib import Path

import click

from graphdb.records.catalogue import Relation
from ingest.readers.notes import counted
from ui.cli.options import json_option, open_kb
from ui.cli.outcomes import print_result
from ui.cli.output import notice, print_json, say

note_option = click.option("--note", default="", help="Why. It is kept with the decision.")


@click.group()
def catalogue() -> None:
    """Set documents' titles, designations, editions, status and successors."""


@catalogue.command("import")
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@json_option
def import_command(file: Path, as_json: bool) -> None:
    """Import a table: doc, title, designation, edition, date, status, supersedes, amends."""
    from ingest.catalogue.importing import import_catalogue

    report = import_catalogue(open_kb(), file)
    if as_json:
        print_json(report)
        return
    for note in report.notes:
        notice(note)
    say(f"Catalogued {counted(len(report.docs), 'document')}.")


@catalogue.command("set")
@click.argument("document")
@click.option("--title")
@click.option("--designation", help='Such as "ISO 898-1". An empty text clears it.')
@click.option("--edition", help='Such as 2013 or "C Rev.2".')
@click.option("--date", help="Such as 2013-01-15, 2013-01 or 2013.")
@click.option("--status", help='draft, "in force", superseded or withdrawn.')
@click.option("--reset", multiple=True, metavar="FIELD", help="Go by the document again.")
@note_option
@json_option
def set_command(
    document: str, reset: tuple[str, ...], note: str, as_json: bool, **fields: str | None
) -> None:
    """Set fields of a DOCUMENT. They survive reloading."""
    from ingest.catalogue.editing import set_fields

    given = {name: text for name, text in fields.items() if text is not None}
    doc = set_fields(open_kb(), document, {**dict.fromkeys(reset), **given}, note)
    print_result(doc, f"{doc.id}: {doc.label}, {doc.title} ({doc.status})", as_json)


def _link_command(relation: Relation) -> click.Command:
    @click.command(relation, help=f"State that the document NEW {relation} the document OLD.")
    @click.argument("new")
    @click.argument("old")
    @click.option("--retract", is_flag=True, help="State that it does not, whatever they say.")
    @note_option
    @json_option
    def command(new: str, old: str, retract: bool, note: str, as_json: bool) -> None:
        from ingest.catalogue.editing import state_link

        link = state_link(open_kb(), new, relation, old, not retract, note)
        if as_json:
            print_json({"new": link.source, relation: link.target, "holds": not retract})
        else:
            say(f"{link.source} {'no longer ' * retract}{relation} {link.target}.")

    return command


catalogue.add_command(_link_command("supersedes"))
catalogue.add_command(_link_command("amends"))

COMMANDS = [catalogue]
