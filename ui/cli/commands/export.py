"""``export``: the graph for other tools."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ingest.readers.notes import counted
from ui.cli.options import json_option, open_kb
from ui.cli.output import notice, print_json, progress_bars, say

if TYPE_CHECKING:
    from graphdb.admin.transfers import Transfer

overwrite_option = click.option("--overwrite", is_flag=True, help="Replace an earlier one.")


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "kind",
    type=click.Choice(["csv", "graphml"], case_sensitive=False),
    help="[default: graphml if PATH ends so, or else csv]",
)
@overwrite_option
@json_option
def export(path: Path, kind: str | None, overwrite: bool, as_json: bool) -> None:
    """Write the graph to PATH: a GraphML file, or a folder of CSV files."""
    from graphdb.admin.graphml import export_graphml
    from ui.reports.graph_csv import export_csv

    graphml = kind == "graphml" if kind else path.suffix.lower() == ".graphml"
    kb = open_kb()
    with progress_bars() as progress:
        write = export_graphml if graphml else export_csv
        written = write(kb, path, overwrite=overwrite, progress=progress)
    print_transfer("Wrote", written, as_json)


def print_transfer(verb: str, transfer: "Transfer", as_json: bool) -> None:
    """What was carried, and what was left out."""
    if as_json:
        print_json(transfer)
        return
    say(
        f"{verb} {transfer.path}: {counted(transfer.nodes, 'node')}, "
        f"{counted(transfer.relationships, 'relationship')}, {counted(transfer.files, 'file')}."
    )
    for note in transfer.notes:
        notice(note)


COMMANDS = [export]
