"""Read the parts of the graph that are drawn."""

from collections.abc import Sequence

from cypher import statement
from graphdb.records.neighbourhoods import Holdings, Neighbourhood, Statement
from graphdb.store.base import KnowledgeBase
from graphdb.store.values import PlainValues


def read_neighbourhood(
    kb: KnowledgeBase, label: str, id_: str, types: Sequence[str], each: int
) -> Neighbourhood | None:
    """The part of the graph around a node, if there is such a node."""
    parameters = {"label": label, "id": id_, "types": list(types), "each": each}
    rows = kb.graph.read("neighbourhood/around", **parameters)
    if not rows:
        return None
    values = PlainValues()
    values.convert(rows)
    nodes = tuple(values.nodes.values())
    degrees = kb.graph.read("neighbourhood/degrees", key=nodes[0].key)
    return Neighbourhood(
        nodes,
        tuple(values.relationships.values()),
        {row["type"]: row["neighbours"] for row in degrees},
        Statement(statement("read/neighbourhood/around"), parameters),
    )


def read_topic_holdings(
    kb: KnowledgeBase, each: int
) -> tuple[dict[str | None, Holdings], Statement]:
    """What is held on each topic, by its id, and under ``None`` on no topic."""
    holdings = {
        row["topic"]: Holdings(row["docs"], row["clauses"], tuple(map(tuple, row["largest"])))
        for row in kb.graph.read("neighbourhood/topic_map", each=each)
    }
    return holdings, Statement(statement("read/neighbourhood/topic_map"), {"each": each})
