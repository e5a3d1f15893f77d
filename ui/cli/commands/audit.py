"""``audit``."""

from itertools import groupby
from pathlib import Path
from typing import get_args

import click

from graphdb.records.findings import Finding, FindingKind
from ingest.readers.notes import counted
from ui.cli.exports import export, output_option
from ui.cli.options import json_option, open_kb
from ui.cli.output import print_json, progress_bars, say

KINDS = {kind.replace(" ", "-"): kind for kind in get_args(FindingKind)}


@click.command("audit")
@click.argument("documents", nargs=-1)
@click.option("--project", help="Audit its documents, in the editions that it applies.")
@click.option("--kind", "kinds", multiple=True, type=click.Choice(list(KINDS)), default=list(KINDS))
@click.option(
    "--limit",
    type=click.IntRange(0),
    default=20,
    show_default=True,
    help="Findings of each kind to print. Files and JSON have all.",
)
@output_option()
@json_option
def audit_command(
    documents: tuple[str, ...],
    project: str | None,
    kinds: tuple[str, ...],
    limit: int,
    outputs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Find conflicts, duplicates and faulty citations, in all documents in force or in some."""
    from graphdb.review.audit.checks import audit
    from ui.reports.review_sheets import findings_sheet

    kb, wanted = open_kb(), [KINDS[kind] for kind in kinds]
    with progress_bars() as progress:
        findings = audit(kb, documents, project=project, kinds=wanted, progress=progress)
    export(outputs, findings_sheet(findings))
    if as_json:
        print_json(findings)
        return
    for kind, group in groupby(findings, lambda finding: finding.kind):
        found = list(group)
        say(f"{kind.capitalize()}: {len(found):,}", bold=True)
        for finding in () if outputs else found[:limit]:
            _print_finding(finding)
        if len(found) > limit and not outputs:
            say(f"  and {len(found) - limit:,} more", dim=True)
    say(f"{counted(len(findings), 'finding')}.", bold=True)


def _print_finding(finding: Finding) -> None:
    say(f"  {finding.message}")
    say(f"    {finding.where}: {finding.text}", dim=True)
    if finding.other_text:
        say(f"    {finding.other_where}: {finding.other_text}", dim=True)
    if more := len(finding.clauses) - 1 - bool(finding.other_text):
        say(f"    and {counted(more, 'other clause')}", dim=True)


COMMANDS = [audit_command]
