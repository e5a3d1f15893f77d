"""A part of the graph around one node, and the whole collection by topic."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from graphdb.records.queries import Node, Relationship
from graphdb.records.topics import Topic

LABELS = ("Doc", "Item", "Topic", "Reference", "Project", "Task", "Designer", "Team")
THE_SIX = ("SIMILAR_DOC", "SIMILAR_ITEM", "SIMILAR_TOPIC", "HAS_ITEM", "ABOUT", "COVERS")


@dataclass(frozen=True, slots=True)
class Statement:
    """The Cypher behind a result. Running it gives the same rows."""

    text: str
    parameters: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Neighbourhood:
    """A node with its strongest neighbours."""

    nodes: tuple[Node, ...]  # the centre comes first
    relationships: tuple[Relationship, ...]
    degrees: Mapping[str, int]  # the centre's neighbours by type, shown or not
    statement: Statement


@dataclass(frozen=True, slots=True)
class Holdings:
    """What the collection holds on one topic, leaving out its subtopics."""

    docs: int = 0
    clauses: float = 0
    largest: tuple[tuple[str, float], ...] = ()  # documents' ids, with their part of the clauses


@dataclass(frozen=True, slots=True)
class Region:
    """A topic on the map. The region without one holds the documents that cover none."""

    topic: Topic | None
    own: Holdings
    parts: tuple["Region", ...] = ()

    @property
    def clauses(self) -> float:
        """Its own and its parts'."""
        return self.own.clauses + sum(part.clauses for part in self.parts)


@dataclass(frozen=True, slots=True)
class TopicMap:
    """The top topics, largest first. Their clauses add up to the collection's."""

    regions: tuple[Region, ...]
    statement: Statement
