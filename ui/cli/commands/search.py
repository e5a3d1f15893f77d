"""``search`` and ``similar``."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, BinaryIO, get_args

import click

from graphdb.records.documents import Status
from ui.cli.options import json_option, open_kb
from ui.cli.output import print_json, printable, say

if TYPE_CHECKING:
    from graphdb.records.hits import Evidence, Hit

limit_option = click.option("--limit", default=10, show_default=True, help="How many hits.")
from_option = click.option(
    "--from", "source", type=click.File("rb"), metavar="FILE", help="Take one a line; - is stdin."
)


# A query may well begin with a hyphen: -40 °C.
@click.command(
    "search", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]}
)
@click.argument("query", nargs=-1)
@from_option
@limit_option
@click.option("--doc", "docs", multiple=True, help="Only in this document. May be repeated.")
@click.option("--topic", "topics", multiple=True, help="Only on this topic or its subtopics.")
@click.option("--status", "statuses", multiple=True, type=click.Choice(get_args(Status), False))
@click.option("--project", help="Only in the project's documents, in the editions that it applies.")
@json_option
def search_command(
    query: tuple[str, ...],
    source: BinaryIO | None,
    limit: int,
    docs: tuple[str, ...],
    topics: tuple[str, ...],
    statuses: tuple[str, ...],
    project: str | None,
    as_json: bool,
) -> None:
    """Find clauses by keywords, meaning, "a phrase" or a citation such as RFC 9110 8.3."""
    mistyped = [word for word in query if re.match("--[a-z]", word)]
    if mistyped and len(query) > 1:
        raise click.NoSuchOption(mistyped[0])
    queries = _queries(query, source)
    from graphdb.search.hybrid import Filters, search

    kb = open_kb()
    filters = Filters(docs, topics, statuses, project)
    _answer(lambda text: search(kb, text, limit, filters), queries, bool(source), as_json)


@click.command("similar")
@click.argument("name", nargs=-1, metavar="ID")
@from_option
@limit_option
@click.option("--other-docs", is_flag=True, help="Leave out the clause's own document.")
@click.option("--why", is_flag=True, help="Show each WMD, and the words that stay and move.")
@json_option
def similar_command(
    name: tuple[str, ...],
    source: BinaryIO | None,
    limit: int,
    other_docs: bool,
    why: bool,
    as_json: bool,
) -> None:
    """Find the clauses related to a clause, or the documents related to a document."""
    from graphdb.search.similar import similar

    names, kb = _queries(name, source), open_kb()
    _answer(
        lambda id_: similar(kb, id_, limit, other_docs=other_docs, why=why),
        names,
        bool(source),
        as_json,
    )


def _queries(words: tuple[str, ...], source: BinaryIO | None) -> list[str]:
    if bool(words) == bool(source):
        raise click.UsageError("Give either what to look for, or --from FILE.")
    if source is None:
        return [" ".join(words)]
    from ingest.readers.decoding import decode

    lines = decode(source.read()).replace("\r", "\n").split("\n")
    return [line.strip() for line in lines if line.strip()]


def _answer(
    ask: Callable[[str], list["Hit"]], queries: list[str], many: bool, as_json: bool
) -> None:
    from graphdb.threads import in_threads

    answers = zip(queries, in_threads(ask, queries) if many else map(ask, queries), strict=True)
    if as_json:
        results = [{"query": query, "hits": hits} for query, hits in answers]
        print_json(results if many else results[0]["hits"])
        return
    for query, hits in answers:
        if many:
            say(query, underline=True)
        for hit in hits:
            _print_hit(hit)
        if not hits:
            say("Nothing was found.")


def _print_hit(hit: "Hit") -> None:
    title = "" if hit.citation.endswith(hit.title) else f"  {hit.title}"
    say(f"{hit.citation}{title}", bold=True)
    standing: list[str] = [hit.status] if hit.status != "in force" else []
    if hit.superseded_by:
        standing = [f"superseded by {', '.join(hit.superseded_by)}"]
    if hit.amended_by:
        standing.append(f"amended by {', '.join(hit.amended_by)}")
    if standing:
        say(f"  {'; '.join(standing)}", fg="yellow")
    if hit.snippet:
        marked, text = "  ", printable(hit.snippet)
        done = 0
        for start, end in hit.highlights:
            marked += text[done:start] + click.style(text[start:end], fg="cyan", bold=True)
            done = end
        click.echo(marked + text[done:])
    if hit.evidence:
        _print_evidence(hit.evidence)
    page = f", page {hit.page}" if hit.page else ""
    distance = "" if hit.distance is None else f", WMD {hit.distance:.3f}"
    say(f"  {hit.id}{page}, score {hit.score:.3f}{distance}\n", dim=True)


def _print_evidence(evidence: "Evidence") -> None:
    moves = (f"{flow.source} → {flow.target} {flow.share:.0%}" for flow in evidence.flows[:5])
    say(f"  shared: {', '.join(evidence.shared) or 'no word'}")
    say(f"  moved: {', '.join(moves) or 'no word'}")


COMMANDS = [search_command, similar_command]
