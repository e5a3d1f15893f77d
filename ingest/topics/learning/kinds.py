"""Whether labels sort texts by subject, or by the kind of rule that they state."""

import numpy as np

from ingest.topics.learning import ridge
from ingest.topics.learning.features import Features, Matrix, rarity
from ingest.topics.learning.peers import trust_in_peers

LESS_ERROR = 0.94  # with many subjects, common terms bring the error down to 0.95 at best


def are_kinds(examples: Features, targets: Matrix) -> bool:
    """Whether alike examples often differ in topic, and common terms tell more than rare ones.

    Subjects can show either sign: the first if the queue chose the examples, the second if the
    topics are few.
    """
    rare = rarity(examples)
    similarities, by_rare = _left_out(examples.weighted(rare), targets)
    if trust_in_peers(similarities, by_rare, targets) == 1:
        return False
    _, by_all = _left_out(examples.weighted(np.ones_like(rare)), targets)
    return bool(((by_all - targets) ** 2).sum() < LESS_ERROR * ((by_rare - targets) ** 2).sum())


def _left_out(unit: Features, targets: Matrix) -> tuple[Matrix, Matrix]:
    similarities = unit.similarity(unit)
    return similarities, ridge.left_out(ridge.whitening(similarities), targets)[1]
