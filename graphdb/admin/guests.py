"""Find or make the user's own nodes that a backup's relationships lead to.

They are never changed or deleted. One that is still in the database is used again.
"""

import json
from collections import defaultdict
from collections.abc import Mapping

from graphdb.errors import ServerError
from graphdb.records.queries import Node
from graphdb.store.graph import Graph
from graphdb.store.portable import from_portable, to_portable
from graphdb.store.whole import create_nodes, stream_nodes_labelled

CONSTRAINT_FAILED = "Neo.ClientError.Schema.ConstraintValidationFailed"


def place_guests(graph: Graph, guests: Mapping[str, Node]) -> dict[str, str]:
    """The key in this database for each guest's key in the backup.

    ``guests`` holds portable nodes by the element id that they had. One that a constraint of the
    user's keeps out gets no key.
    """
    if not guests:
        return {}
    placed: dict[str, str] = {}
    wanted = {_content(guest) for guest in guests.values()}
    equals = defaultdict(list)
    for stored in stream_nodes_labelled(graph, sorted({g.labels for g in guests.values()})):
        node = Node(stored.key, stored.labels, to_portable(stored.properties))
        if node.key in guests and _is_still(guests[node.key], node):
            placed[guests[node.key].key] = node.key
        elif _content(node) in wanted:
            equals[_content(node)].append(node.key)
    for guest in guests.values():
        if guest.key not in placed:
            found = equals[_content(guest)]
            placed |= {guest.key: found.pop()} if found else _create(graph, guest)
    return placed


def _is_still(guest: Node, node: Node) -> bool:
    """Whether a node was at most edited: Neo4j also gives a deleted node's id to a new one."""
    kept = sum(node.properties.get(key) == value for key, value in guest.properties.items())
    return node.labels == guest.labels and 2 * kept >= len(guest.properties)


def _content(node: Node) -> str:
    return json.dumps([node.labels, node.properties], sort_keys=True)


def _create(graph: Graph, guest: Node) -> dict[str, str]:
    try:
        return create_nodes(graph, [Node(guest.key, guest.labels, from_portable(guest.properties))])
    except ServerError as error:
        if getattr(error.__cause__, "code", None) != CONSTRAINT_FAILED:
            raise
        return {}
