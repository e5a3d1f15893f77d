"""Write the graph as GraphML, which Gephi, yEd, Cytoscape and NetworkX read."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from graphdb.admin.export import Columns, PublicGraph, public_graph
from graphdb.admin.transfers import Transfer, refuse_existing
from graphdb.drafts import drafted
from graphdb.records.progress import Progress, silent
from graphdb.store.base import KnowledgeBase
from graphdb.store.graph import Row

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_TYPES = {"BOOLEAN": "boolean", "INTEGER": "long", "FLOAT": "double", "FLOAT INTEGER": "double"}


def export_graphml(
    kb: KnowledgeBase, path: str | Path, *, overwrite: bool = False, progress: Progress = silent
) -> Transfer:
    """Write one file. Lists and points become JSON text."""
    path = Path(path)
    refuse_existing(path, overwrite)
    with public_graph(kb, progress) as graph, drafted(path) as file:
        file.writelines(f"{_NOT_XML.sub(chr(0xFFFD), line)}\n".encode() for line in _lines(graph))
    return Transfer(str(path), graph.node_count, graph.relationship_count, files=1)


def _lines(graph: PublicGraph) -> Iterator[str]:
    of_nodes = _Keys("node", "_labels", graph.node_columns)
    of_edges = _Keys("edge", "_type", graph.relationship_columns)
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    yield from (*of_nodes.declarations, *of_edges.declarations)
    yield '<graph edgedefault="directed">'
    for node in graph.nodes():
        data = of_nodes.data(node.properties | {"_labels": ":".join(node.labels)})
        yield f"<node id={quoteattr(node.key)}>{data}</node>"
    for edge in graph.relationships():
        data = of_edges.data(edge.properties | {"_type": edge.type})
        yield f"<edge source={quoteattr(edge.start)} target={quoteattr(edge.end)}>{data}</edge>"
    yield "</graph></graphml>"


class _Keys:
    """GraphML declares each property once, with one type. One whose values differ is text."""

    def __init__(self, domain: str, kind: str, columns: Columns) -> None:
        types: dict[str, set[str]] = defaultdict(set, {kind: {"STRING"}})
        for properties in columns.values():
            for name, found in properties.items():
                types[name] |= found
        self._ids = {name: f"{domain[0]}{n}" for n, name in enumerate(types)}
        self.declarations = [
            f'<key id="{self._ids[name]}" for="{domain}" attr.name={quoteattr(name)} '
            f'attr.type="{_TYPES.get(" ".join(sorted(found)), "string")}"/>'
            for name, found in types.items()
        ]

    def data(self, properties: Row) -> str:
        return "".join(
            f'<data key="{self._ids[name]}">{_text(value)}</data>'
            for name, value in properties.items()
            if name in self._ids
        )


def _text(value: object) -> str:
    if type(value) is float and math.isfinite(value):  # most values are, and need no escaping
        return repr(value)
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return escape(text, {"\r": "&#13;"})
