"""The Topics that a short text is near: for tasks that state no needs, and for unknown skills."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from rapidfuzz import fuzz

from graphdb.records.staffing import Need, Task, loose
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.topics import list_topics

MOST_NEAREST = 3
LEAST_CLOSENESS = 0.4  # unrelated short texts seldom reach this cosine
LEAST_SHARE_OF_BEST = 0.8  # a clear winner stands alone
NAMED_OUTRIGHT = 0.7  # as close as a good paraphrase
LEAST_SPELLING_RATIO = 80  # a slip or two of the keyboard


def with_suggested_needs(kb: KnowledgeBase, tasks: Sequence[Task]) -> list[Task]:
    """The tasks, with unconfirmed needs for those that state none."""
    bare = [task for task in tasks if not task.needs]
    texts = [f"{task.name}. {task.description}".removesuffix(". ") for task in bare]
    suggested = {}
    for task, nearest in zip(bare, nearest_topics(kb, texts), strict=True):
        least = max([LEAST_CLOSENESS, *(LEAST_SHARE_OF_BEST * score for _, score in nearest)])
        needs = (Need(t.id, score, confirmed=False) for t, score in nearest if score >= least)
        suggested[task.id] = replace(task, needs=tuple(needs))
    return [suggested.get(task.id, task) for task in tasks]


def nearest_topics(kb: KnowledgeBase, texts: Sequence[str]) -> list[list[tuple[Topic, float]]]:
    """For each text, its nearest Topics and how close they are, in meaning or in spelling.

    Spelling also serves Chinese, which the default encoder cannot read.
    """
    topics = list_topics(kb)
    if not topics or not texts:
        return [[] for _ in texts]
    scores = kb.encoder.encode(texts) @ kb.encoder.encode([topic.text for topic in topics]).T
    plain = [loose(text) for text in texts]
    for column, topic in zip(scores.T, topics, strict=True):
        for name in map(loose, (topic.name, *topic.aliases)):
            np.maximum(column, [_spelling(name, text) for text in plain], out=column)
    best = np.argsort(-scores, kind="stable")[:, :MOST_NEAREST]
    return [
        [(topics[i], min(1.0, float(row[i]))) for i in order if row[i] > 0]
        for row, order in zip(scores, best, strict=True)
    ]


def _spelling(name: str, text: str) -> float:
    is_named = name in text and re.search(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])", text)
    ratio = fuzz.ratio(name, text, score_cutoff=LEAST_SPELLING_RATIO) / 100
    return max(ratio, NAMED_OUTRIGHT if is_named else 0.0)
