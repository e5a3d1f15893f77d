"""The clauses that are most worth a decision, worked out from the labels as they are now."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from graphdb.blas import single_threaded_blas
from graphdb.records.documents import Item
from graphdb.records.labels import Label, Weights
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.items import read_items
from graphdb.store.labels import Standing, standing_labels
from graphdb.store.links import ITEMS
from graphdb.store.topics import topic_names
from ingest.topics.edges import BATCH, OFFERED, batches
from ingest.topics.evidence import with_evidence
from ingest.topics.learning.questions import most_instructive
from ingest.topics.suggesting import clause_suggester

CHOICES = 3  # topics offered in a question
LEAST_WEIGHT = 0.001
SETTLED = 2  # a clause with this many rejections is not asked about again


@dataclass(frozen=True, slots=True)
class Question:
    """A clause, and its likeliest topics with their evidence, best first."""

    item: Item
    choices: tuple[Label, ...]


def review_queue(kb: KnowledgeBase, limit: int = 20, topic: str | None = None) -> list[Question]:
    """Labels that earlier editions offer, and then the clauses whose answer teaches most.

    With a ``topic``, only the questions that offer it.
    """
    known = topic_names(kb)
    only = known.find(topic).id if topic else None
    standing = standing_labels(kb, known)
    asked = {
        id_: offered
        for id_, said in sorted(standing.inherited.items())
        if (offered := {t: OFFERED for t in said if said[t] and only in (None, t)})
    }
    if len(asked) < limit:
        with single_threaded_blas():
            asked |= _doubtful(kb, list(known.by_id.values()), standing, only, limit)
    items = read_items(kb, list(asked)[:limit])
    labels = [
        Label(id_, items[id_].title, offered, round(weight, 3), confirmed=False)
        for id_ in asked
        if id_ in items
        for offered, weight in asked[id_].items()
    ]
    by_item: dict[str, list[Label]] = {}
    for label in with_evidence(kb, ITEMS, labels, known, standing):
        by_item.setdefault(label.target, []).append(label)
    return [Question(items[id_], tuple(found)) for id_, found in by_item.items()]


def _doubtful(
    kb: KnowledgeBase, topics: Sequence[Topic], standing: Standing, only: str | None, limit: int
) -> Weights:
    suggester = clause_suggester(kb, standing, topics)
    if not suggester.is_ready:
        return {}
    settled = {id_ for id_, said in standing.verdicts[ITEMS].items() if len(said) >= SETTLED}
    pool = suggester.unlabelled.without(settled | standing.inherited.keys())
    if not pool.ids:
        return {}
    if not only and len(pool.ids) > 2 * BATCH:  # a third is enough, if each takes its turn
        pool = pool.rows(range(len(standing.verdicts[ITEMS]) % 3, len(pool.ids), 3))
    parts = (pool.rows(rows) for rows in batches(range(len(pool.ids))))
    weights = np.vstack([suggester.weigh(part) for part in parts])
    best = np.argsort(-weights, axis=1, kind="stable")[:, :CHOICES]
    choices = [
        {topics[c].id: weight for c in columns if (weight := weights.item(row, c)) >= LEAST_WEIGHT}
        for row, columns in enumerate(best.tolist())
    ]
    rows = np.flatnonzero([only in offer if only else bool(offer) for offer in choices])
    chosen = rows[most_instructive(suggester.scorer, pool.features[rows], weights[rows], limit)]
    return {pool.ids[row]: choices[row] for row in chosen}
