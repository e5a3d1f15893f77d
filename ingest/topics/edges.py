"""Turn verdicts and suggestions into ABOUT and COVERS edges."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Protocol, TypeVar

from graphdb.records.labels import Weights
from graphdb.records.progress import Progress
from graphdb.store.base import KnowledgeBase
from graphdb.store.label_edges import Edges, clause_shares, write_edges
from graphdb.store.labels import Standing
from graphdb.store.links import DOCS, ITEMS, Level
from graphdb.threads import in_threads

OFFERED = 0.9  # a label of the clause that this one revises: likely, but somebody must look
BATCH = 1000  # unlabelled texts weighed together; the time for pooling grows with its square
DIGITS = 6  # sums may differ beyond these with the order of their terms


Entry = TypeVar("Entry")


class Suggester(Protocol):
    """A scorer at work on one level of the store."""

    def suggest(self, ids: Sequence[str]) -> Weights:
        """The suggestions for these, whatever was decided on them."""


def write_labels(
    kb: KnowledgeBase,
    level: Level,
    ids: Sequence[str],
    standing: Standing,
    suggester: Suggester,
    threshold: float,
    progress: Progress,
) -> None:
    """Bring the edges of these clauses or documents up to date. Clauses must come first."""
    verdicts, done = standing.verdicts[level], 0
    stage = f"Finding the topics of {'clauses' if level == ITEMS else 'documents'}"
    labelled = standing.confirmed(level)  # kept apart, so that the others meet more peers
    groups = [id_ for id_ in ids if id_ in labelled], [id_ for id_ in ids if id_ not in labelled]

    def edges_for(batch: Sequence[str]) -> dict[str, Edges]:
        suggested = suggester.suggest(batch)
        shares = clause_shares(kb.graph, batch) if level == DOCS else {}
        wanted = {}
        for id_ in batch:
            weights = _either(suggested.get(id_, {}), shares.get(id_, {}))
            if level == ITEMS:
                weights = with_inherited(weights, standing.inherited.get(id_, {}))
            wanted[id_] = edges_of(weights, verdicts.get(id_, {}), threshold)
        return wanted

    due = [*chain.from_iterable(map(batches, groups))]
    progress(stage, done, len(ids))
    # The first batch comes alone, since the scorer is fitted in it.
    for wanted in chain(map(edges_for, due[:1]), in_threads(edges_for, due[1:], ahead=2)):
        write_edges(kb.graph, level, wanted)
        done += len(wanted)
        progress(stage, done, len(ids))


def batches(entries: Sequence[Entry]) -> Iterator[Sequence[Entry]]:
    """As few batches as will do, of even size."""
    count = -(-len(entries) // BATCH)
    for k in range(count):
        yield entries[k * len(entries) // count : (k + 1) * len(entries) // count]


def with_inherited(weights: Mapping[str, float], inherited: Mapping[str, bool]) -> dict[str, float]:
    """The weights with an earlier edition's labels offered, and its rejections kept."""
    return dict(weights) | {
        topic: max(OFFERED, weights.get(topic, 0.0)) if confirmed else 0.0
        for topic, confirmed in inherited.items()
    }


def edges_of(weights: Mapping[str, float], verdicts: Mapping[str, bool], threshold: float) -> Edges:
    """An edge for each confirmed topic, and for each undecided one that reaches θ."""
    rounded = {topic: round(weight, DIGITS) for topic, weight in weights.items()}
    return {
        topic: (weight, False)
        for topic, weight in rounded.items()
        if topic not in verdicts and weight >= threshold and weight > 0
    } | {topic: (1.0, True) for topic, confirmed in verdicts.items() if confirmed}


def _either(first: Mapping[str, float], second: Mapping[str, float]) -> dict[str, float]:
    return {
        topic: max(first.get(topic, 0.0), second.get(topic, 0.0)) for topic in {*first, *second}
    }
