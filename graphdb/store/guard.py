"""Decide whether a user's Cypher only reads this graph.

A READ transaction stops writes, yet it runs ``TERMINATE TRANSACTION``, ``LOAD CSV`` and many
procedures. The plan names those, except in a subquery inside an expression, which it shows as one
opaque step. So the query's words are checked as well as its plan.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from graphdb.errors import LimitError, QueryError

MAX_QUERY_CHARACTERS = 100_000  # fifty pages; longer lists belong in parameters

PROCEDURES = frozenset(
    {
        "db.index.fulltext.queryNodes",
        "db.index.fulltext.queryRelationships",
        "db.index.vector.queryNodes",
        "db.index.vector.queryRelationships",
        "db.labels",
        "db.propertyKeys",
        "db.relationshipTypes",
        "db.schema.nodeTypeProperties",
        "db.schema.relTypeProperties",
        "db.schema.visualization",
    }
)

_FILES = "read files or URLs"
_SERVER = "inspect or manage the server"
_QUERY_TYPES = {"w": "write", "rw": "write", "s": f"change the schema, or {_SERVER}"}
_OPERATORS = {
    "LoadCSV": _FILES,
    "ShowSettings": _SERVER,
    "ShowTransactions": _SERVER,
    "TerminateTransactions": _SERVER,
}
_PHRASES = {
    r"LOAD CSV": _FILES,
    r"(?:SHOW|TERMINATE) (?:SETTING|TRANSACTION)S?": _SERVER,
    r"(?<![.$])(?<!\bAS )USE(?: (?!AS )\w| ?\()": "choose another database",
    r"s'": "interpolate strings (join them with +)",  # their braces could hold a subquery
}

_ESCAPE = re.compile(r"\\\\|\\u([0-9a-fA-F]{4})?")
_NOT_CODE = re.compile(
    r"""//[^\r\n]* | /\*.*?(?:\*/|\Z) | `[^`]*`
    | '(?:[^'\\]|\\.)*+(?:'|\\?\Z) | "(?:[^"\\]|\\.)*+(?:"|\\?\Z)""",
    re.DOTALL | re.VERBOSE,
)


def check_text(text: str, plug_in_functions: Collection[str] = ()) -> None:
    """Refuse a query for its words."""
    code = skeleton(text)
    for phrase, deed in _PHRASES.items():
        if re.search(rf"\b{phrase}", code, re.IGNORECASE):
            raise _refusal(deed)
    for name, bracket in re.findall(r"\bCALL (?=([\w.]+) ?(\(?))", code, re.IGNORECASE):
        if bracket or "." in name:  # or else `call` is a variable
            _check_procedure(name)
    barred = {name.lower() for name in plug_in_functions}
    for name in re.findall(r"(?<![\w.])([\w.]++) ?\(", code):
        if name.lower().rpartition("..")[2] in barred:  # `..` is a slice's, not a name's
            raise _refusal(f"call {name}, which is a plug-in's function")


def check_plan(query_type: str | None, plan: Mapping[str, Any] | None) -> None:
    """Refuse a query for what ``EXPLAIN`` says of it."""
    if query_type != "r" or plan is None:
        raise _refusal(_QUERY_TYPES.get(query_type or "", _SERVER))
    for operator, details in _steps(plan):
        if operator in _OPERATORS:
            raise _refusal(_OPERATORS[operator])
        if operator == "ProcedureCall":
            _check_procedure(details.partition("(")[0])


def skeleton(text: str) -> str:
    """The query without comments, escapes, backticks, spare spaces and its strings' contents."""
    code = _NOT_CODE.sub(_blanked, unescaped(text))
    return re.sub(r" ?\. ?", ".", re.sub(r"[^\w!-~]+", " ", code)).strip()


def unescaped(text: str) -> str:
    """Cypher replaces ``\\uXXXX`` everywhere, before it reads a single word.

    The server gets this text too, since 5.26 misplaces a query's start after such an escape.
    """
    if len(text) > MAX_QUERY_CHARACTERS:
        raise LimitError(
            f"The query has {len(text):,} characters, and the limit is {MAX_QUERY_CHARACTERS:,}. "
            "Pass long values as parameters."
        )
    units = _ESCAPE.sub(_character, text).encode("utf-16-le", "surrogatepass")
    return units.decode("utf-16-le", "surrogatepass")  # joins the halves of a pair


def _character(escape: re.Match[str]) -> str:
    if escape[0] == r"\\":
        return escape[0]
    if escape[1] is None or escape[1].lower() == "005c":
        raise QueryError(r"\u needs four hexadecimal digits. Write a backslash as \\.")
    return chr(int(escape[1], 16))


def _blanked(found: re.Match[str]) -> str:
    if found[0][0] == "`":
        return " " + re.sub(r"[^\w.]", "_", found[0][1:-1]) + " "
    return " " if found[0][0] == "/" else "''"


def _steps(plan: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    waiting = [plan]
    while waiting:
        step = waiting.pop()
        waiting += step.get("children", ())
        yield step["operatorType"].partition("@")[0], step.get("args", {}).get("Details", "")


def _check_procedure(name: str) -> None:
    if name not in PROCEDURES:
        raise _refusal(f"call {name}. It can call {', '.join(sorted(PROCEDURES))}")


def _refusal(deed: str) -> QueryError:
    return QueryError(f"Cypher is read-only here: a query cannot {deed}.")
