"""``docs`` and ``show``: list and read what is stored."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from ui.cli.options import json_option, open_kb
from ui.cli.output import notice, print_json, print_table, say

if TYPE_CHECKING:
    from graphdb.records.documents import Doc, Item
    from graphdb.store.base import KnowledgeBase


@click.command()
@json_option
def docs(as_json: bool) -> None:
    """List the documents."""
    from graphdb.store.documents import list_docs

    held = list_docs(open_kb())
    if as_json:
        print_json(held)
    elif not held:
        notice("There are no documents yet. Load some with `normgraph load FOLDER`.")
    else:
        print_table(
            ("id", "designation", "status", "clauses", "title"),
            ((d.id, d.designation and d.label, d.status, d.clauses, d.title) for d in held),
        )


@click.command()
@click.argument("name", nargs=-1, required=True, metavar="DOCUMENT|CLAUSE")
@click.option("--text", is_flag=True, help="Print a document's whole text, not only its outline.")
@json_option
def show(name: tuple[str, ...], text: bool, as_json: bool) -> None:
    """Read a document's outline, or a clause with its citations and topics."""
    from graphdb.records.documents import Doc
    from graphdb.store.items import find_doc_or_item

    kb = open_kb()
    subject = find_doc_or_item(kb, " ".join(name))
    if isinstance(subject, Doc):
        _show_doc(kb, subject, text, as_json)
    else:
        _show_item(kb, subject, as_json)


def _show_doc(kb: "KnowledgeBase", doc: "Doc", text: bool, as_json: bool) -> None:
    from graphdb.store.catalogue import read_lineage
    from graphdb.store.items import items_of

    items, lineage = items_of(kb.graph, doc.id), asdict(read_lineage(kb, doc.id))
    if as_json:
        print_json(asdict(doc) | lineage | {"items": items})
        return
    say(f"{doc.label}  {doc.title}", bold=True)
    say(", ".join(filter(None, (doc.id, doc.status, doc.date, doc.source))), dim=True)
    for relation in ("supersedes", "superseded_by", "amends", "amended_by", "copies"):
        _list(relation.replace("_", " ").capitalize(), lineage[relation])
    for doubt in doc.doubts:
        say(doubt, fg="yellow")
    say()
    depths: dict[str | None, int] = {None: -1}
    for item in items:
        depths[item.id] = depths.get(item.parent, -1) + 1
        heading = item.heading if item.number else f"{item.title}  ({item.id})".lstrip()
        if text:
            say(heading, bold=True)
            say(f"{item.text}\n" if item.text else "")
        else:
            say("  " * depths[item.id] + heading + (f"  p. {item.page}" if item.page else ""))


def _show_item(kb: "KnowledgeBase", item: "Item", as_json: bool) -> None:
    from graphdb.search.reading import read_clause

    clause = read_clause(kb, item)
    if as_json:
        print_json(asdict(item) | {k: v for k, v in asdict(clause).items() if k != "item"})
        return
    say(f"{clause.citation}  {item.title if item.number else ''}".rstrip(), bold=True)
    page = item.page and f"page {item.page}"
    say(", ".join(filter(None, (item.id, item.kind, page or None, clause.status))), dim=True)
    say(f"\n{item.text}\n" if item.text else "")
    _list("Subclauses", clause.subclauses)
    _list(
        "Cites",
        [cited.item or cited.doc or f"{cited.citation.quote} (not held)" for cited in clause.cites],
    )
    _list("Cited by", [cited.source for cited in clause.cited_by])
    _list(
        "Topics",
        [topic.name + ("" if topic.confirmed else " (suggested)") for topic in clause.topics],
    )


def _list(name: str, values: list[str] | tuple[str, ...]) -> None:
    if values:
        say(f"{name}: {', '.join(dict.fromkeys(values))}")


COMMANDS = [docs, show]
