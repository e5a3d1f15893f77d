"""``cypher``: read-only queries, the library and the schema."""

import json
import sys
from typing import TYPE_CHECKING

import click

from graphdb.records.queries import DEFAULT_ROWS, DEFAULT_SECONDS, QueryLimits
from ui.cli.options import json_option, open_kb
from ui.cli.output import notice, print_json, print_table, say

if TYPE_CHECKING:
    from graphdb.records.queries import NamedQuery, QueryResult


def _pairs(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for pair in given:
        if "=" not in pair:
            raise click.BadParameter(f"write NAME=VALUE, not {pair!r}.")
    return {name.strip().lstrip("$"): value for name, value in (p.split("=", 1) for p in given)}


@click.command("cypher")
@click.argument("query", required=False)
@click.option("--name", metavar="NAME", help="Run this query of the library.")
@click.option("--param", "given", multiple=True, metavar="K=V", callback=_pairs, help="Set $K.")
@click.option("--limit", type=click.IntRange(1), default=DEFAULT_ROWS, show_default=True)
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=DEFAULT_SECONDS,
    metavar="SECONDS",
    show_default=True,
)
@click.option("--list", "listing", is_flag=True, help="List the library.")
@click.option("--show", metavar="NAME", help="Print a library query's parameters and text.")
@click.option("--schema", is_flag=True, help="List the labels, relationships and properties.")
@json_option
def cypher_command(
    query: str | None,
    name: str | None,
    given: dict[str, str],
    limit: int,
    timeout: float,
    listing: bool,
    show: str | None,
    schema: bool,
    as_json: bool,
) -> None:
    """Run a read-only QUERY (- reads it from stdin), or one of the library."""
    from graphdb.search.library import library, named_query

    if sum(choice not in (None, False) for choice in (query, name, show, listing, schema)) != 1:
        raise click.UsageError("Give one of QUERY, --name, --list, --show and --schema.")
    if listing:
        _print_library(library(), as_json)
    elif show is not None:
        _print_query(named_query(show), as_json)
    elif schema:
        _print_schema(as_json)
    else:
        _print_result(_run(query or "", name, given, QueryLimits(limit, timeout)), as_json)


def _run(query: str, name: str | None, given: dict[str, str], limits: QueryLimits) -> "QueryResult":
    from graphdb.search.querying import run_cypher, run_named, typed_parameters
    from ingest.readers.decoding import decode

    if name is not None:
        return run_named(open_kb(), name, given, limits)
    text = decode(sys.stdin.buffer.read()) if query == "-" else query
    return run_cypher(open_kb(), text, typed_parameters(text, given), limits)


def _print_result(result: "QueryResult", as_json: bool) -> None:
    if as_json:
        print_json(result.rows)
    elif result.rows:
        print_table(result.columns, ([*map(_cell, row.values())] for row in result.rows))
    else:
        notice("No rows.")
    if result.cut:
        notice(result.cut)


def _cell(value: object) -> object:
    """Floats keep their digits, and lists and maps their brackets."""
    return (
        value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    )


def _print_library(queries: list["NamedQuery"], as_json: bool) -> None:
    if as_json:
        print_json(queries)
        return
    print_table(
        ("Name", "Parameters", "Answers"),
        ((q.name, [p.name for p in q.parameters], q.description) for q in queries),
    )


def _print_query(query: "NamedQuery", as_json: bool) -> None:
    import cypher

    if as_json:
        print_json(query)
    else:
        say(cypher.statement(f"library/{query.name}").rstrip())


def _print_schema(as_json: bool) -> None:
    from graphdb.search.schema import describe_schema

    schema = describe_schema()
    if as_json:
        print_json(schema)
        return
    print_table(
        ("Pattern", "Properties", "Meaning"),
        ((e.pattern, e.properties, e.meaning) for e in (*schema.nodes, *schema.relationships)),
    )


COMMANDS = [cypher_command]
