"""The commands that change the topics, or how they are suggested."""

from pathlib import Path
from typing import Any

import click

from graphdb.records.labels import BERT_CHOICES, THRESHOLDS
from ingest.readers.notes import counted, some
from ui.cli.offers import offer_bert
from ui.cli.options import json_option, open_kb
from ui.cli.outcomes import print_result
from ui.cli.output import notice, print_json, print_table, progress_bars, say

scorer_option = click.option(
    "--scorer", type=click.Choice(list(THRESHOLDS)), help="How topics are suggested from now on."
)
threshold_option = click.option(
    "--threshold",
    type=click.FloatRange(0, 1),
    metavar="θ",
    help="The least weight of a suggestion from now on.  [default: 0.1, or 0.02 for paper]",
)
bert_option = click.option(
    "--bert",
    type=click.Choice(BERT_CHOICES),
    help="Whether Chinese clauses are read with BERT, a 412 MB download.  [default: auto]",
)


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@scorer_option
@threshold_option
@bert_option
@json_option
def import_command(files: tuple[Path, ...], as_json: bool, **scoring: Any) -> None:
    """Import tables of topics (name, description, parent, aliases) or labels (target, topic)."""
    from ingest.topics.importing import import_topics

    kb = open_kb()
    with progress_bars() as progress:
        report = import_topics(kb, files, progress, **scoring)
    offer_bert(kb)
    if as_json:
        print_json(report)
        return
    for note in report.notes:
        notice(note)
    for verb, names in (("Created", report.created), ("Updated", report.updated)):
        if names:
            say(f"{verb} {counted(len(names), 'topic')}: {some(names)}.")
    if report.gave_way:
        say(f"Removed {counted(len(report.gave_way), 'discovered topic')}.")
    if report.labels or not (report.created or report.updated):
        say(f"Added {counted(report.labels, 'label')}.")


@click.command()
@scorer_option
@threshold_option
@bert_option
@json_option
def update(scorer: str | None, threshold: float | None, bert: str | None, as_json: bool) -> None:
    """Bring every suggestion up to date, or change how they are made."""
    from ingest.topics.update import set_scoring

    kb = open_kb()
    with progress_bars() as progress:
        scoring = set_scoring(kb, scorer, threshold, progress, bert=bert)
    offer_bert(kb)
    aid = " with the Chinese BERT" if scoring.uses_bert else ""
    said = f"Up to date, by the {scoring.scorer} scorer{aid} at θ = {scoring.threshold}."
    print_result(scoring, said, as_json)


@click.command()
@click.option("--detail", type=float, default=1.0, help="Above 1, more and smaller topics.")
@click.option("--dry-run", is_flag=True, help="Only list them.")
@json_option
def discover(detail: float, dry_run: bool, as_json: bool) -> None:
    """Propose topics for the groups of similar texts that have none."""
    from ingest.topics.discovery import propose_topics
    from ingest.topics.editing import discover_topics

    kb = open_kb()
    with progress_bars() as progress:
        found = propose_topics(kb, detail) if dry_run else discover_topics(kb, detail, progress)
    if as_json:
        print_json(found)
    elif found:
        rows = ((proposal.name, len(proposal.members), proposal.description) for proposal in found)
        print_table(("topic", "found in", "description"), rows)
    else:
        notice("Found no group without a topic. A larger --detail looks at smaller groups.")


@click.command()
@click.argument("name")
@click.option("--description", default="")
@click.option("--alias", "aliases", multiple=True, help="Another name. May be repeated.")
@click.option("--parent", default="", metavar="TOPIC", help="The topic that it is part of.")
@json_option
def create(as_json: bool, **facts: Any) -> None:
    """Add a topic. Its name and description find clauses at once."""
    from ingest.topics.editing import create_topic

    with progress_bars() as progress:
        topic = create_topic(open_kb(), **facts, progress=progress)
    print_result(topic, f"Created {topic.name}.", as_json)


@click.command()
@click.argument("topic")
@click.option("--name")
@click.option("--description")
@click.option("--alias", "aliases", multiple=True, help="The aliases from now on; '' for none.")
@click.option("--parent", metavar="TOPIC", help="The topic that it is part of; '' for none.")
@json_option
def edit(topic: str, aliases: tuple[str, ...], as_json: bool, **facts: Any) -> None:
    """Rename, describe or move a TOPIC. A discovered one is then kept."""
    from ingest.topics.editing import edit_topic

    chosen = filter(None, aliases) if aliases else None
    with progress_bars() as progress:
        edited = edit_topic(open_kb(), topic, aliases=chosen, **facts, progress=progress)
    print_result(edited, f"Saved {edited.name}.", as_json)


@click.command()
@click.argument("topic")
@click.argument("into")
@json_option
def merge(topic: str, into: str, as_json: bool) -> None:
    """Merge a TOPIC INTO another, which takes its labels, and its name as an alias."""
    from ingest.topics.editing import merge_topics

    with progress_bars() as progress:
        heir = merge_topics(open_kb(), topic, into, progress)
    print_result(heir, f"Merged {topic} into {heir.name}.", as_json)


@click.command()
@click.argument("topic")
@json_option
def remove(topic: str, as_json: bool) -> None:
    """Remove a TOPIC. Its labels return if it is created again."""
    from ingest.topics.editing import remove_topic

    with progress_bars() as progress:
        gone = remove_topic(open_kb(), topic, progress)
    print_result(gone, f"Removed {gone.name}.", as_json)


COMMANDS = [import_command, update, discover, create, edit, merge, remove]
