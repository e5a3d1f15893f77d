"""The commands that only read: the tree, one topic, and the review queue."""

from dataclasses import asdict

import click

from graphdb.records.labels import Label
from graphdb.text.clipping import clipped
from ingest.readers.notes import some
from ui.cli.options import json_option, open_kb
from ui.cli.output import notice, print_json, print_table, say

QUOTED = 300  # characters of a clause in the queue
AS_TITLE = 40  # characters of a clause that has no title

limit_option = click.option("--limit", type=click.IntRange(1, 1_000_000), default=20, metavar="N")


@click.command("list")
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


@click.command()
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
            rows = ((x.target, _name(x), x.topic, x.weight, _why(x)) for x in labels)
            print_table((noun, "title", "topic", "weight", "why"), rows)


@click.command()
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
        say(f"{question.item.id}  {question.item.title}".rstrip(), bold=True)
        say(f"  {clipped(question.item.text, QUOTED)}")
        for choice in question.choices:
            say(f"  {choice.weight:.2f} {choice.topic}  {_why(choice)}".rstrip())
    notice(
        "Answer with `normgraph topics confirm CLAUSE TOPIC`, or with `reject`."
        if questions
        else "There is nothing to ask."
    )


def _name(label: Label) -> str:
    return label.title or clipped(label.opening, AS_TITLE)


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


COMMANDS = [list_command, show, queue]
