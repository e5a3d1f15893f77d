"""ABOUT and COVERS. Ours are marked ``derived``; edges that users made are left alone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from graphdb.records.labels import Label, Similarity, Usage, Weights
from graphdb.store.graph import Graph
from graphdb.store.links import Level

Edges = dict[str, tuple[float, bool]]
"""The weight of one node's edge to each topic, and whether it is confirmed."""


def write_edges(graph: Graph, level: Level, wanted: Mapping[str, Edges]) -> None:
    """Give these nodes exactly these edges, writing only the differences."""
    stored: dict[str, Edges] = defaultdict(dict)
    [row] = graph.read(f"labels/{level}/edges", ids=list(wanted))
    for id_, topic, weight, confirmed in row["edges"]:
        stored[id_][topic] = weight, confirmed
    changes = [
        (id_, topic, *edges.get(topic, (None, None)))
        for id_, edges in wanted.items()
        if edges != stored[id_]
        for topic in edges | stored[id_]
        if edges.get(topic) != stored[id_].get(topic)
    ]
    if changes:
        graph.write(f"labels/{level}/edges", changes=changes)


def labelled_ids(graph: Graph, level: Level) -> list[str]:
    """The nodes that have any edge of ours to a topic."""
    ids: list[str] = graph.read(f"labels/{level}/holders")[0]["ids"]
    return ids


def similarities_to(graph: Graph, level: Level, ids: Iterable[str]) -> list[Similarity]:
    """The similarity edges that end at these nodes."""
    [row] = graph.read(f"labels/{level}/similarities", ids=list(ids))
    return sorted((Similarity(*edge) for edge in row["edges"]), key=lambda edge: edge.neighbour)


def clause_shares(graph: Graph, doc_ids: Sequence[str]) -> Weights:
    """For each document, Σ HAS_ITEM.weight × ABOUT.weight over its clauses."""
    shares: Weights = defaultdict(dict)
    for doc, topic, share in graph.read("labels/clause_shares", ids=doc_ids)[0]["shares"]:
        shares[doc][topic] = min(share, 1.0)
    return shares


def labels_of_topics(
    graph: Graph, level: Level, topic_ids: Sequence[str], limit: int
) -> list[Label]:
    """The strongest edges to these topics: up to ``limit`` confirmed, and as many suggested."""
    rows = graph.read(f"labels/{level}/of_topics", topics=topic_ids, limit=limit)
    return [Label(**row) for row in rows]


def topic_usage(graph: Graph) -> dict[str, Usage]:
    """The counts of each topic's edges."""
    return {row.pop("id"): Usage(**row) for row in graph.read("labels/usage")}


def well_covered(graph: Graph, level: Level, weight: float) -> set[str]:
    """The nodes with an edge of this weight to a topic that was not merely discovered."""
    return set(graph.read(f"labels/{level}/covered", weight=weight)[0]["ids"])
