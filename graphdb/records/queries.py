"""Users' own Cypher: its limits, its results, and the library's named queries."""

from dataclasses import dataclass
from typing import Any, Literal

from graphdb.errors import InputError

DEFAULT_ROWS = 10_000
DEFAULT_SECONDS = 30.0


@dataclass(frozen=True, slots=True)
class QueryLimits:
    """What one query may cost."""

    rows: int = DEFAULT_ROWS
    seconds: float = DEFAULT_SECONDS
    megabytes: float = 100  # of the whole result: about four times 10,000 long clauses
    row_megabytes: float = 16  # on the wire; a list of small numbers grows tenfold in memory

    def __post_init__(self) -> None:
        if not all(v > 0 for v in (self.rows, self.seconds, self.megabytes, self.row_megabytes)):
            raise InputError("A query's limits must be above zero.")


@dataclass(frozen=True, slots=True)
class Node:
    """A node of a result. Its key is Neo4j's element id, which a restore changes."""

    key: str
    labels: tuple[str, ...]
    properties: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Relationship:
    """A relationship of a result, between the nodes with these keys."""

    key: str
    type: str
    start: str
    end: str
    properties: dict[str, Any]


@dataclass(frozen=True, slots=True)
class QueryResult:
    """Rows of plain JSON values, and the graph that they hold."""

    columns: tuple[str, ...]
    rows: list[dict[str, Any]]
    nodes: tuple[Node, ...]  # both ends of every relationship are among them
    relationships: tuple[Relationship, ...]
    cut: str | None = None  # says why, if the query has more rows than these


@dataclass(frozen=True, slots=True)
class Parameter:
    """A parameter of a named query. One without a default is required."""

    name: str
    type: Literal["text", "integer", "number"]
    description: str
    default: str | int | float | None = None
    example: str | int | float | None = None


@dataclass(frozen=True, slots=True)
class NamedQuery:
    """A query of the library."""

    name: str
    description: str
    parameters: tuple[Parameter, ...]
    text: str  # without the header
