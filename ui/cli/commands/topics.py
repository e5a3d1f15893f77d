"""``topics``: what clauses and documents are about."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from graphdb.records.labels import THRESHOLDS, Label
from ingest.readers.notes import counted, some
from ui.cli.options import json_option, open_kb
from ui.cli.output import notice, print_json, print_table, progress_bars, say

if TYPE_CHECKING:
    from graphdb.records.decisions import Decision
    from graphdb.store.base import KnowledgeBase

QUOTED = 300  # characters of a clause in the queue

limit_option = click.option("--limit", type=click.IntRange(1, 1_000_000), default=20, metavar="N")
scorer_option = click.option(
    "--scorer", type=click.Choice(list(THRESHOLDS)), help="How topics are suggested from now on."
)
threshold_option = click.option(
    "--threshold",
    type=click.FloatRange(0, 1),
    metavar="θ",
    help="The least weight of a suggestion from now on.  [default: 0.1, or 0.02 for paper]",
)


@click.group()
def topics() -> None:
    """Topics, and the labels on clauses and documents."""


@topics.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@scorer_option
@threshold_option
@json_option
def import_command(
    files: tuple[Path, ...], scorer: str | None, threshold: float | None, as_json: bool
) -> None:
    """Import tables of topics (name, description, parent, aliases) or labels (target, topic)."""
    from ingest.topics.importing import import_topics
    from ingest.topics.update import set_scoring

    kb = open_kb()
    with progress_bars() as progress:
        report = import_topics(kb, files, progress)
        if scorer or threshold is not None:
            set_scoring(kb, scorer, threshold, progress)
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


@topics.command("list")
@json_option
def list_command(as_json: bool) -> None:
    """List the topics as a tree, with their confirmed + suggested clauses and documents."""
    from ingest.topics.reports import topic_tree

    tree = topic_tree(open_kb())
    if as_json:
        print_json([asdict(row.topic) | asdict(row.usage) for row in tree])
    elif not tree:
        notice("There are no topics. Load documents, or run `normgraph topics import FILE`.")
    else:
        print_table(
            ("topic", "clauses", "documents", "description"),
            (
                (
                    "· " * row.depth + row.topic.name + " (discovered)" * row.topic.discovered,
                    f"{row.usage.confirmed_clauses} + {row.usage.suggested_clauses}",
                    f"{row.usage.confirmed_docs} + {row.usage.suggested_docs}",
                    row.topic.description,
                )
                for row in tree
            ),
        )


@topics.command()
@click.argument("topic")
@limit_option
@json_option
def show(topic: str, limit: int, as_json: bool) -> None:
    """Show a TOPIC's documents and clauses, its subtopics' included, and why each is suggested."""
    from ingest.topics.reports import describe_topic

    report = describe_topic(open_kb(), topic, limit)
    if as_json:
        print_json(asdict(report.topic) | {k: v for k, v in asdict(report).items() if k != "topic"})
        return
    say(report.topic.name + " (discovered)" * report.topic.discovered, bold=True)
    facts = {
        "Description": report.topic.description,
        "Also called": "; ".join(report.topic.aliases),
        "Part of": " < ".join(whole.name for whole in report.part_of),
        "Subtopics": "; ".join(part.name for part in report.subtopics),
        "Similar": "; ".join(f"{id_} {weight:.2f}" for id_, weight in report.similar.items()),
    }
    for fact in filter(facts.get, facts):
        say(f"{fact}: {facts[fact]}")
    for noun, labels in (("document", report.docs), ("clause", report.clauses)):
        if labels:
            say()
            rows = ((x.target, x.title, x.topic, x.weight, _why(x)) for x in labels)
            print_table((noun, "title", "topic", "weight", "why"), rows)


@topics.command()
@click.option("--topic", help="Only the questions that offer this topic.")
@limit_option
@json_option
def queue(topic: str | None, limit: int, as_json: bool) -> None:
    """List the clauses whose topic it would help most to know."""
    from ingest.topics.queue import review_queue

    questions = review_queue(open_kb(), limit, topic)
    if as_json:
        print_json(
            [
                asdict(q.item) | {"topic": q.choices[0].topic, "choices": q.choices}
                for q in questions
            ]
        )
        return
    for question in questions:
        text = " ".join(question.item.text.split())
        say(f"{question.item.id}  {question.item.title}".rstrip(), bold=True)
        say(f"  {text[:QUOTED]}{'…' * (len(text) > QUOTED)}")
        for choice in question.choices:
            say(f"  {choice.weight:.2f} {choice.topic}  {_why(choice)}".rstrip())
    notice(
        "Answer with `normgraph topics confirm CLAUSE TOPIC`, or with `reject`."
        if questions
        else "There is nothing to ask."
    )


@topics.command()
@click.argument("target")
@click.argument("topic", nargs=-1, required=True)
@json_option
def confirm(target: str, topic: tuple[str, ...], as_json: bool) -> None:
    """Label a clause or a document with each TOPIC."""
    from ingest.topics import labelling

    kb = open_kb()
    _report(kb, "Recorded", labelling.confirm(kb, target, *topic), as_json)


@topics.command()
@click.argument("target")
@click.argument("topic", nargs=-1, required=True)
@json_option
def reject(target: str, topic: tuple[str, ...], as_json: bool) -> None:
    """Say that a clause or a document is not about a TOPIC."""
    from ingest.topics import labelling

    kb = open_kb()
    _report(kb, "Recorded", labelling.reject(kb, target, *topic), as_json)


@topics.command()
@json_option
def undo(as_json: bool) -> None:
    """Take back your last confirmation, rejection or import of labels."""
    from ingest.topics import labelling

    kb = open_kb()
    _report(kb, "Took back", labelling.undo(kb), as_json)


@topics.command()
@scorer_option
@threshold_option
@json_option
def update(scorer: str | None, threshold: float | None, as_json: bool) -> None:
    """Bring every suggestion up to date, or change how they are made."""
    from ingest.topics.update import set_scoring

    with progress_bars() as progress:
        scoring = set_scoring(open_kb(), scorer, threshold, progress)
    _done(
        scoring, f"Up to date, by the {scoring.scorer} scorer at θ = {scoring.threshold}.", as_json
    )


@topics.command()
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


@topics.command()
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
    _done(topic, f"Created {topic.name}.", as_json)


@topics.command()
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
    _done(edited, f"Saved {edited.name}.", as_json)


@topics.command()
@click.argument("topic")
@click.argument("into")
@json_option
def merge(topic: str, into: str, as_json: bool) -> None:
    """Merge a TOPIC INTO another, which takes its labels, and its name as an alias."""
    from ingest.topics.editing import merge_topics

    with progress_bars() as progress:
        heir = merge_topics(open_kb(), topic, into, progress)
    _done(heir, f"Merged {topic} into {heir.name}.", as_json)


@topics.command()
@click.argument("topic")
@json_option
def remove(topic: str, as_json: bool) -> None:
    """Remove a TOPIC. Its labels return if it is created again."""
    from ingest.topics.editing import remove_topic

    with progress_bars() as progress:
        gone = remove_topic(open_kb(), topic, progress)
    _done(gone, f"Removed {gone.name}.", as_json)


def _done(result: object, message: str, as_json: bool) -> None:
    if as_json:
        print_json(result)
    else:
        say(message)


def _report(kb: "KnowledgeBase", verb: str, decisions: Sequence["Decision"], as_json: bool) -> None:
    from ingest.topics.update import is_behind

    made = some([f"the {d.kind} {d.value} on {d.target}" for d in decisions])
    _done(decisions, f"{verb} {made}.", as_json)
    if is_behind(kb):
        notice("The queue and nearby suggestions are updated; `normgraph topics update` does all.")


def _why(label: Label) -> str:
    if not (evidence := label.evidence):
        return "confirmed"
    neighbours = [edge.neighbour for edge in evidence.neighbours]
    reasons = {
        "revises": evidence.revises,
        "neighbour of": some(neighbours),
        "most like": None if neighbours else evidence.example,
        "has the words": ", ".join(evidence.words),
    }
    return "; ".join(f"{reason} {what}" for reason, what in reasons.items() if what)


COMMANDS = [topics]
