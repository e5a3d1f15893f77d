"""Propose topics: the communities of the similarity graph, named by their keywords."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from graphdb.errors import InputError
from graphdb.records.progress import Progress, silent
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.label_edges import well_covered
from graphdb.store.label_texts import similarity_graph, take_census
from graphdb.store.labels import removed_names
from graphdb.store.links import DOCS, ITEMS, Level, read_signatures
from graphdb.store.topics import (
    TopicNames,
    delete_discovered,
    list_topics,
    name_key,
    save_topics,
    topic_names,
)
from ingest.topics.keywords import keywords

MANY_DOCS = 100  # from here documents are grouped, since clauses would group by their boilerplate
NEAREST = 6  # edges from each node
MOST = 40  # topics at the usual detail: as many as a person will look through
NAME_WORDS, DESCRIPTION_WORDS = 3, 12
COVERED = 0.3  # a text with an edge of this weight has a topic already
FINEST = 20


@dataclass(frozen=True, slots=True)
class Proposal:
    """A possible topic, and the clauses or documents that it was found in."""

    name: str
    description: str
    members: tuple[str, ...]


def propose_topics(kb: KnowledgeBase, detail: float = 1) -> list[Proposal]:
    """Topics for the groups that have none, largest first. More ``detail`` gives smaller ones."""
    if not 0 < detail <= FINEST:
        raise InputError(f"The detail must be above 0 and at most {FINEST}.")
    level: Level = DOCS if take_census(kb.graph).docs >= MANY_DOCS else ITEMS
    nearest = similarity_graph(kb.graph, level, NEAREST)
    covered = well_covered(kb.graph, level, COVERED)
    groups = [
        group
        for group in communities(nearest, detail)
        if 2 * len(covered.intersection(group)) < len(group)
    ][: round(MOST * max(detail, 1))]
    signatures = read_signatures(kb.graph, level, nearest)
    known, taken = topic_names(kb), set(removed_names(kb.graph))
    proposals = []
    for group, words in zip(groups, keywords(groups, signatures, DESCRIPTION_WORDS), strict=True):
        name = ", ".join(words[:NAME_WORDS]).capitalize()
        holder = known.get(name)
        if name_key(name) not in taken and (holder is None or holder.discovered):
            taken.add(name_key(name))
            proposals.append(Proposal(name, ", ".join(words[NAME_WORDS:]), tuple(group)))
    return proposals


def communities(nearest: Mapping[str, Sequence[str]], detail: float) -> list[list[str]]:
    """Louvain's communities, largest first: at least two, and no stragglers."""
    import networkx

    # WMD's weights are nearly even, so an edge counts by its rank.
    graph = networkx.Graph()
    graph.add_nodes_from(nearest)
    for id_, others in nearest.items():
        for rank, other in enumerate(others, 1):
            if other in nearest:
                back = graph.get_edge_data(other, id_, {"weight": 0})["weight"]
                graph.add_edge(id_, other, weight=back + 1 / rank)
    numbered = networkx.convert_node_labels_to_integers(graph)  # sets of strings have no order
    ids, groups = list(graph), list[set[int]]()
    while len(groups) < 2 <= len(ids):
        groups = networkx.community.louvain_communities(numbered, resolution=detail, seed=0)
        detail *= 2
    found = sorted((sorted(ids[k] for k in group) for group in groups), key=lambda g: (-len(g), g))
    return found[:2] + [group for group in found[2:] if len(group) > max(2, len(ids) / 500)]


def store_proposals(kb: KnowledgeBase, proposals: Sequence[Proposal]) -> list[Topic]:
    """Make these the discovered topics, in place of those that nobody has taken up."""
    known = TopicNames(list_topics(kb))
    topics = [
        replace(known.get(p.name) or known.new(p.name), description=p.description, discovered=True)
        for p in proposals
    ]
    with kb.graph.transaction() as tx:
        delete_discovered(tx, keep=(topic.id for topic in topics))
        save_topics(tx, topics)
    return topics


def discover_unasked(kb: KnowledgeBase, progress: Progress = silent) -> None:
    """Discover topics as long as nobody has made, taken up or removed any."""
    if all(topic.discovered for topic in list_topics(kb)) and not removed_names(kb.graph):
        progress("Discovering topics", 0, 1)
        store_proposals(kb, propose_topics(kb))
        progress("Discovering topics", 1, 1)
