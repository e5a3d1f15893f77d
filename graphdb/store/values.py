"""Turn the driver's values into plain JSON values, and gather the graph among them."""

import base64
import math
from typing import Any

from neo4j import graph, spatial, time, vector

from graphdb.records.queries import Node, Relationship

_NOT_FINITE = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}  # JSON has no such numbers
BYTES_A_VALUE = 32  # what Python spends on a number, or on a string besides its characters


class PlainValues:
    """Converts the values of one result. ``size`` is roughly the bytes that they take."""

    def __init__(self) -> None:
        self.nodes: dict[str, Node] = {}
        self.relationships: dict[str, Relationship] = {}
        self.size = 0

    def convert(self, value: Any) -> Any:
        """A value that ``json.dumps`` accepts."""
        self.size += BYTES_A_VALUE
        match value:
            case graph.Node():
                return self._node(value)
            case graph.Relationship():
                return self._relationship(value)
            case graph.Path():
                steps = zip(value.relationships, value.nodes[1:], strict=True)
                return self.convert([value.start_node, *(part for step in steps for part in step)])
            case list():
                return [self.convert(element) for element in value]
            case dict():
                return {key: self.convert(element) for key, element in value.items()}
        plain = plain_property(value)
        self.size += len(plain) if isinstance(plain, str) else 0
        return plain

    def missing_ends(self) -> list[str]:
        """The keys of the nodes that only a relationship has mentioned."""
        ends = {key for edge in self.relationships.values() for key in (edge.start, edge.end)}
        return sorted(ends - self.nodes.keys())

    def _node(self, node: graph.Node) -> dict[str, Any]:
        labels, properties = sorted(node.labels), self.convert(dict(sorted(node.items())))
        self.nodes[node.element_id] = Node(node.element_id, tuple(labels), properties)
        return {"_labels": labels, **properties}

    def _relationship(self, edge: graph.Relationship) -> dict[str, Any]:
        start, end = (node.element_id for node in edge.nodes if node is not None)
        properties = self.convert(dict(sorted(edge.items())))
        key = edge.element_id
        self.relationships[key] = Relationship(key, edge.type, start, end, properties)
        return {"_type": edge.type, **properties}


def plain_property(value: Any) -> Any:
    """A value that a node can hold, as JSON can hold it."""
    match value:
        case None | bool() | int() | str():
            return value
        case float():
            return value if math.isfinite(value) else _NOT_FINITE[str(value)]
        case list():
            return [plain_property(element) for element in value]
        case bytes() | bytearray():
            return base64.b64encode(value).decode()
        case time.Date() | time.Time() | time.DateTime() | time.Duration():
            return value.iso_format()
        case spatial.Point():
            return {"srid": value.srid, **dict(zip("xyz", plain_property([*value]), strict=False))}
        case vector.Vector():
            return plain_property(value.to_native())
    return str(value)
