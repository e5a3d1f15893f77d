"""The paper's scorer. Only confirmed labels, whose weight is 1, propagate."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from graphdb.records.labels import Similarity, Weights

Confirmed = Mapping[str, Collection[str]]


def by_neighbours(similarities: Iterable[Similarity], confirmed: Confirmed) -> Weights:
    """Eq. 8: W(Iᵢ, Tₖ) = Σ W(Iᵢ, Iⱼ) · W(Iⱼ, Tₖ) / |S|, over the neighbours S of Iᵢ."""
    weights: Weights = defaultdict(dict)
    for edge in similarities:
        own = weights[edge.source]
        for topic in confirmed.get(edge.neighbour, ()):
            own[topic] = own.get(topic, 0.0) + edge.weight / edge.neighbours
    return dict(weights)


def by_similar_topics(similar: Weights, confirmed: Confirmed) -> Weights:
    """Eq. 9: W(Iᵢ, Tₖ) = Σ W(Iᵢ, Tₚ) · W(Tₚ, Tₖ) / |S|, for each Tₖ that has no label yet."""
    in_use = {topic for topics in confirmed.values() for topic in topics}
    shares: Weights = defaultdict(dict)
    for new in similar.keys() - in_use:
        for topic, weight in similar[new].items():
            shares[topic][new] = weight / len(similar[new])
    weights: Weights = {}
    for id_, topics in confirmed.items():
        own = weights[id_] = {}
        for topic in sorted(topics):
            for new, share in shares[topic].items():
                own[new] = own.get(new, 0.0) + share
    return weights
