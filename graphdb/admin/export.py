"""The public graph as a stream of plain values, for other tools."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager

from graphdb.admin.key_map import KeyMap
from graphdb.records.progress import Progress, silent
from graphdb.records.queries import Node, Relationship
from graphdb.search.schema import describe_schema
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import own_labels
from graphdb.store.graph import Row
from graphdb.store.values import plain_property
from graphdb.store.whole import stream_nodes, stream_relationships
from graphdb.threads import chunks

BATCH = 1000
UNLABELLED = "Node"

Columns = dict[str, dict[str, set[str]]]
"""For each label or relationship type: its properties, and the Cypher types of their values."""


class PublicGraph:
    """Our public nodes, the user's nodes that touch them, and the relationships of the former.

    A node's key is its first label and its id, such as ``Doc:rfc9110.txt``. Read the nodes before
    the relationships.
    """

    def __init__(self, kb: KnowledgeBase, keys: KeyMap, progress: Progress) -> None:
        self._graph = kb.graph
        self._keys = keys
        self._progress = progress
        self._public = [element.name for element in describe_schema().nodes]
        self._private = set(own_labels()) - set(self._public)
        self.node_columns = self._columns("whole/node_properties")
        self.relationship_columns = self._columns("whole/relationship_properties")
        self.node_count = self.relationship_count = 0

    def nodes(self) -> Iterator[Node]:
        """The nodes, each with our label first."""
        stored = stream_nodes(self._graph, self._public)
        for nodes in chunks((n for n in stored if self._private.isdisjoint(n.labels)), BATCH):
            named = {node.key: self._named(node) for node in nodes}
            self._keys.update({old: node.key for old, node in named.items()})
            self.node_count += len(nodes)
            self._progress("Exporting nodes", self.node_count, 0)
            yield from named.values()

    def relationships(self) -> Iterator[Relationship]:
        """The relationships between those nodes."""
        for edges in chunks(stream_relationships(self._graph, self._public), BATCH):
            for edge in edges:
                if (start := self._keys.get(edge.start)) and (end := self._keys.get(edge.end)):
                    self.relationship_count += 1
                    yield Relationship(edge.key, edge.type, start, end, _plain(edge.properties))
            self._progress("Exporting relationships", self.relationship_count, 0)

    def _named(self, node: Node) -> Node:
        labels = self._ordered(node.labels)
        own = node.properties if labels[0] in self._public else {}
        name = own.get("key" if labels[0] == "Task" else "id", node.key)  # ids repeat in projects
        return Node(f"{labels[0]}:{name}", labels, _plain(node.properties))

    def _ordered(self, labels: Iterable[str]) -> tuple[str, ...]:
        return (*sorted(labels, key=lambda x: (x not in self._public, x)),) or (UNLABELLED,)

    def _columns(self, statement: str) -> Columns:
        columns: Columns = defaultdict(lambda: defaultdict(set))
        rows = self._graph.read(statement, labels=self._public)
        for row in sorted(rows, key=lambda row: (row["key"] != "id", row["key"])):
            columns[self._ordered(row["labels"])[0]][row["key"]].add(row["type"].split()[0])
        return columns


@contextmanager
def public_graph(kb: KnowledgeBase, progress: Progress = silent) -> Iterator[PublicGraph]:
    """The graph to export. No load changes it meanwhile."""
    with kb.graph.exclusive(), closing(KeyMap()) as keys:
        yield PublicGraph(kb, keys, progress)


def _plain(properties: Row) -> Row:
    return {key: plain_property(value) for key, value in properties.items()}
