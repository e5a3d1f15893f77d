"""Stream the whole graph out and in. Properties are the driver's own values."""

from collections.abc import Iterator, Sequence
from typing import Any

import neo4j
import numpy as np

from cypher import statement
from graphdb.records.queries import Node, Relationship
from graphdb.store.format import own_labels
from graphdb.store.graph import Graph, Transaction
from graphdb.threads import chunks

ROWS_A_FETCH, NODES_A_QUERY = 1000, 250
SERVER_LABELS = ("NormgraphLock", "NormgraphStore")  # each database keeps its own


def content_labels() -> list[str]:
    """The labels of the nodes that make up a knowledge base."""
    return [label for label in own_labels() if label not in SERVER_LABELS]


def count_nodes(graph: Graph) -> tuple[int, int]:
    """How many nodes are the knowledge base's, and how many are others'."""
    [row] = graph.read("whole/counts", labels=content_labels())
    return row["ours"], row["nodes"] - row["ours"] - len(SERVER_LABELS)


def stream_nodes(graph: Graph, labels: Sequence[str]) -> Iterator[Node]:
    """The nodes with one of these labels, and the nodes that they touch."""
    return _nodes(graph, _stream(graph, "nodes", labels=list(labels)))


def stream_nodes_labelled(graph: Graph, label_sets: Sequence[Sequence[str]]) -> Iterator[Node]:
    """The nodes whose labels are exactly one of these sets."""
    return _nodes(graph, _stream(graph, "foreign_nodes", label_sets=[[*s] for s in label_sets]))


def stream_relationships(graph: Graph, labels: Sequence[str]) -> Iterator[Relationship]:
    """The relationships that touch a node with one of these labels."""
    for start, edges in _stream(graph, "relationships", labels=list(labels)):
        for key, type_, end, properties in edges:
            yield Relationship(key, type_, start, end, properties)


def erase(graph: Graph) -> None:
    """Delete the knowledge base's nodes and what touches them, in many transactions."""
    with graph.session() as session:
        for name in ("whole/erase_relationships", "whole/erase_nodes"):
            Transaction(session).write(name, labels=content_labels())


def create_nodes(graph: Graph, nodes: Sequence[Node]) -> dict[str, str]:
    """Create nodes, and give the new key for each old one. Never retried: it is not repeatable."""
    rows = []
    for node in nodes:
        held = node.properties.items()
        vectors = {key: value.tolist() for key, value in held if isinstance(value, np.ndarray)}
        plain = {key: value for key, value in held if key not in vectors}
        rows.append(
            {"key": node.key, "labels": list(node.labels), "properties": plain, "vectors": vectors}
        )
    with graph.transaction() as tx:
        return {row["key"]: row["created"] for row in tx.write("whole/nodes", rows=rows)}


def create_relationships(graph: Graph, edges: Sequence[Relationship]) -> None:
    """Create relationships between the nodes that now have these keys."""
    with graph.transaction() as tx:
        tx.write(
            "whole/relationships", rows=[[e.type, e.start, e.end, e.properties] for e in edges]
        )


def _stream(graph: Graph, name: str, **parameters: Any) -> Iterator[neo4j.Record]:
    query = neo4j.Query("CYPHER 5 " + statement(f"read/whole/{name}"), timeout=0)
    with graph.session(default_access_mode=neo4j.READ_ACCESS, fetch_size=ROWS_A_FETCH) as session:
        yield from session.run(query, parameters)


def _nodes(graph: Graph, keys: Iterator[neo4j.Record]) -> Iterator[Node]:
    """In many queries: once one has read a long text, Neo4j reads each further value slowly."""
    for some in chunks((key for (key,) in keys), NODES_A_QUERY):
        for row in graph.read("whole/nodes_by_key", keys=some):
            yield Node(row["key"], tuple(sorted(row["labels"])), row["properties"])
