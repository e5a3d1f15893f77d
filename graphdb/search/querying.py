"""Ask the graph in Cypher, read-only."""

import json
import re
from collections.abc import Mapping
from typing import Any

from graphdb.errors import QueryError
from graphdb.records.queries import QueryLimits, QueryResult
from graphdb.search.library import bind, named_query
from graphdb.search.schema import TEXT_PROPERTIES
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import find_doc
from graphdb.store.guard import skeleton
from graphdb.store.read_only import run_read_only

DEFAULT_LIMITS = QueryLimits()
DOCUMENT_PARAMETERS = ("doc", "old", "new")  # in the library these take a designation too


def run_cypher(
    kb: KnowledgeBase,
    text: str,
    parameters: Mapping[str, Any] | None = None,
    limits: QueryLimits = DEFAULT_LIMITS,
) -> QueryResult:
    """Run a query. One that is wrong, forbidden or too expensive raises a ``QueryError``."""
    if not skeleton(text):
        raise QueryError("The query is empty. Try: MATCH (d:Doc) RETURN d.id, d.title")
    return run_read_only(kb.graph.address, text, dict(parameters or {}), limits)


def run_named(
    kb: KnowledgeBase,
    name: str,
    parameters: Mapping[str, Any] | None = None,
    limits: QueryLimits = DEFAULT_LIMITS,
) -> QueryResult:
    """Run a query of the library. Values may be given as text: they take their declared types."""
    query = named_query(name)
    values = bind(query, parameters or {})
    values |= {key: find_doc(kb, values[key]).id for key in DOCUMENT_PARAMETERS if key in values}
    return run_cypher(kb, query.text, values, limits)


def typed_parameters(text: str, given: Mapping[str, str]) -> dict[str, Any]:
    """Values for a query's parameters, from what a user typed.

    What reads as JSON is that value. It stays text where the parameter is named after or compared
    with a text property (``i.number = $n``), and so does a number that would lose its spelling
    (``4.10``) unless it is compared with another property.
    """
    pairs = re.findall(r"\b(\w++) ?(?:[:=<>]+|CONTAINS|\w+ WITH) ?\$(\w+)", skeleton(text), re.I)
    compared = {name: key for key, name in pairs}
    return {name: _typed(typed, name, compared.get(name)) for name, typed in given.items()}


def _typed(typed: str, name: str, compared_with: str | None) -> Any:
    try:
        value = json.loads(typed, parse_constant=str)
    except (ValueError, RecursionError):
        return typed
    if isinstance(value, str | list | dict):
        return value
    respelled = json.dumps(value) != typed and compared_with is None
    return typed if respelled or (compared_with or name) in TEXT_PROPERTIES else value
