"""The named queries in ``cypher/library/``. Each file's header documents it::

// What the query answers, on one line or several.
// $doc (text, e.g. nms-1200-2021.pdf): A required parameter.
// $limit (integer, default 20): An optional one.
"""

import math
import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

import cypher
from graphdb.errors import InputError, NotFoundError
from graphdb.records.queries import NamedQuery, Parameter

_PARAMETER = re.compile(r"\$(\w+) \((text|integer|number), (e\.g\.|default) (.+?)\): (.+)")


def library() -> list[NamedQuery]:
    """Every named query, by name."""
    return [_read(path) for path in cypher.names("library")]


def named_query(name: str) -> NamedQuery:
    """The query of this name."""
    queries = {query.name: query for query in library()}
    wanted = name.strip().lower().replace("_", "-")
    if wanted not in queries:
        close = "".join(f" Did you mean {n}?" for n in get_close_matches(wanted, queries, n=1))
        raise NotFoundError(
            f"The library has no query {name!r}.{close} `normgraph cypher --list` lists them."
        )
    return queries[wanted]


def bind(query: NamedQuery, given: Mapping[str, Any]) -> dict[str, Any]:
    """A value of the declared type for each parameter: the given one, or else its default."""
    names = [parameter.name for parameter in query.parameters]
    if unknown := sorted(given.keys() - set(names)):
        raise InputError(
            f"{query.name} has no parameter {unknown[0]!r}. It takes {', '.join(names) or 'none'}."
        )
    values = {}
    for parameter in query.parameters:
        value = given.get(parameter.name)
        if value in (None, ""):
            value = parameter.default
        if value is None:
            raise InputError(
                f"{query.name} needs a value for {parameter.name}, such as {parameter.example}."
            )
        values[parameter.name] = _typed(parameter.name, parameter.type, str(value))
    return values


def _read(path: str) -> NamedQuery:
    header = cypher.header(path)
    return NamedQuery(
        name=path.removeprefix("library/"),
        description=" ".join(line for line in header if not line.startswith("$")),
        parameters=tuple(_parameter(line) for line in header if line.startswith("$")),
        text="\n".join(cypher.statement(path).splitlines()[len(header) :]),
    )


def _parameter(line: str) -> Parameter:
    declared: Any = _PARAMETER.fullmatch(line)
    name, type_, role, shown, description = declared.groups()
    value = _typed(name, type_, shown)
    return Parameter(name, type_, description, value if role == "default" else None, value)


def _typed(name: str, type_: str, value: str) -> str | int | float:
    if type_ == "text":
        return value
    try:
        number = float(value)
    except ValueError:
        number = math.nan
    if type_ == "integer" and number.is_integer() and number >= 0:
        return int(number)
    if type_ == "number" and math.isfinite(number):
        return number
    wanted = "a whole number" if type_ == "integer" else "a number"
    raise InputError(f"The parameter {name} must be {wanted}, not {value!r}.")
