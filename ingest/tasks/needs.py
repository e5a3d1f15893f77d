"""The Topics that a short text is near: for tasks that state no needs, and for unknown skills."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from graphdb.records.staffing import Need, Task, loose
from graphdb.store.base import KnowledgeBase
from graphdb.store.skills import all_topics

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
        least = max([LEAST_CLOSENESS, *(LEAST_SHARE_OF_BEST * score for _, _, score in nearest)])
        needs = (
            Need(topic, score, confirmed=False) for topic, _, score in nearest if score >= least
        )
        suggested[task.id] = replace(task, needs=tuple(needs))
    return [suggested.get(task.id, task) for task in tasks]


def nearest_topics(kb: KnowledgeBase, texts: Sequence[str]) -> list[list[tuple[str, str, float]]]:
    """For each text, the id, name and closeness of its nearest Topics, by meaning or by spelling.

    Spelling also serves Chinese, which the default encoder cannot read.
    """
    topics = all_topics(kb.graph)
    if not topics or not texts:
        return [[] for _ in texts]
    meanings = kb.encoder.encode(
        [f"{t['name']}. {t['description']}".removesuffix(". ") for t in topics]
    )
    names = [[loose(name) for name in (t["name"], *t["aliases"])] for t in topics]
    nearest = []
    for text, cosines in zip(map(loose, texts), kb.encoder.encode(texts) @ meanings.T, strict=True):
        scores = [
            (t["id"], t["name"], min(1.0, max(float(cosine), *(_spelling(n, text) for n in own))))
            for t, own, cosine in zip(topics, names, cosines, strict=True)
        ]
        scores.sort(key=lambda entry: (-entry[2], entry[0]))
        nearest.append([entry for entry in scores[:MOST_NEAREST] if entry[2] > 0])
    return nearest


def _spelling(name: str, text: str) -> float:
    is_named = name in text and re.search(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])", text)
    ratio = fuzz.ratio(name, text, score_cutoff=LEAST_SPELLING_RATIO) / 100
    return max(ratio, NAMED_OUTRIGHT if is_named else 0.0)
