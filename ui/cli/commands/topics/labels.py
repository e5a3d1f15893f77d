"""The commands that record a decision on a label, or take it back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from ingest.readers.notes import some
from ui.cli.offers import offer_bert
from ui.cli.options import json_option, open_kb
from ui.cli.outcomes import print_result
from ui.cli.output import notice

if TYPE_CHECKING:
    from graphdb.records.decisions import Decision
    from graphdb.store.base import KnowledgeBase


@click.command()
@click.argument("target")
@click.argument("topic", nargs=-1, required=True)
@json_option
def confirm(target: str, topic: tuple[str, ...], as_json: bool) -> None:
    """Label a clause or a document with each TOPIC."""
    from ingest.topics import labelling

    kb = open_kb()
    _report(kb, "Recorded", labelling.confirm(kb, target, *topic), as_json)


@click.command()
@click.argument("target")
@click.argument("topic", nargs=-1, required=True)
@json_option
def reject(target: str, topic: tuple[str, ...], as_json: bool) -> None:
    """Say that a clause or a document is not about a TOPIC."""
    from ingest.topics import labelling

    kb = open_kb()
    _report(kb, "Recorded", labelling.reject(kb, target, *topic), as_json)


@click.command()
@json_option
def undo(as_json: bool) -> None:
    """Take back your last confirmation, rejection or import of labels."""
    from ingest.topics import labelling

    kb = open_kb()
    _report(kb, "Took back", labelling.undo(kb), as_json)


def _report(kb: "KnowledgeBase", verb: str, decisions: Sequence["Decision"], as_json: bool) -> None:
    from ingest.topics.update import is_behind

    made = some([f"the {d.kind} {d.value} on {d.target}" for d in decisions])
    print_result(decisions, f"{verb} {made}.", as_json)
    if is_behind(kb):
        notice("The queue and nearby suggestions are updated; `normgraph topics update` does all.")
    offer_bert(kb)


COMMANDS = [confirm, reject, undo]
