"""SIMILAR_TOPIC, and the private nodes that hold each topic's sentence vector."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from graphdb.records.labels import Weights
from graphdb.records.links import Neighbours, weight
from graphdb.store.graph import Graph
from graphdb.store.vectors import CODE, decoded
from graphdb.text.encoder import Vectors


@dataclass(frozen=True, slots=True)
class TopicLinks:
    """What was worked out from the topics' texts. Vectors are in the order of the ids."""

    vectors: Vectors
    similar: Weights


def read_topic_links(graph: Graph, ids: Iterable[str]) -> TopicLinks:
    """The vectors of these topics, and their similar ones. Before any update there are none."""
    rows = graph.read("topics/links", ids=list(ids))
    similar = {row["id"]: dict(sorted(row["similar"])) for row in rows}
    return TopicLinks(decoded([row["code"] for row in rows]), similar)


def write_topic_links(
    graph: Graph, vectors: Mapping[str, Vectors], found: Iterable[Neighbours]
) -> None:
    """Store a vector for each topic, and change the edges that differ from these."""
    nearest = {topic.id: topic.nearest for topic in found}
    rows = [
        {
            "id": id_,
            "code": vector.astype(CODE).tobytes(),
            "nearest": [(other, weight(far), far) for other, far in nearest.get(id_, ())],
        }
        for id_, vector in vectors.items()
    ]
    graph.write("topics/links", rows=rows)
