"""Unlabelled texts that are very alike are about the same thing, so they pool their scores."""

import numpy as np

from ingest.topics.learning.features import Matrix

MOST_PEERS = 15  # counted among labelled and unlabelled texts alike
PULL = 3  # a peer's say, as a multiple of its similarity
MOST_SAY = 2  # of all peers together, beside the text's own of 1


def kinship(among: Matrix, to_examples: Matrix, topics: int) -> Matrix:
    """The say that each text has in each other's scores, from their similarities."""
    among = among - np.diag(among.diagonal())
    everyone = np.hstack([among, to_examples])
    # In a small collection the fifteenth nearest is already about something else.
    count = min(MOST_PEERS, everyone.shape[1] // (3 * max(topics, 3)))
    if not count:
        return np.zeros_like(among)
    horizon = np.partition(everyone, -count, axis=1)[:, -count, None].clip(0)
    near = among * (among >= horizon)
    say = (near + near.T) * (PULL / 2)
    capped: Matrix = say / (say.sum(axis=1, keepdims=True) / MOST_SAY).clip(1)
    return capped


def pooled(scores: Matrix, say: Matrix) -> Matrix:
    """The weighted mean of each text's scores and those of its peers."""
    together: Matrix = (scores + say @ scores) / (1 + say.sum(axis=1, keepdims=True))
    return together


def trust_in_peers(similarities: Matrix, unseen: Matrix, targets: Matrix) -> float:
    """From 0 to 1: how well, beside the scorer, an example's nearest other tells its topic.

    Where topics are subjects it does nine tenths as well. Where they are kinds of rule it does
    two thirds as well: alike texts often differ, and pooling would do harm.
    """
    rows = np.arange(len(targets))
    nearest = (similarities - 2 * np.eye(len(targets), dtype=np.float32)).argmax(axis=1)
    by_neighbour = (targets * targets[nearest]).any(axis=1).sum()
    by_scorer = targets[rows, unseen.argmax(axis=1)].sum()
    return float(np.clip(((by_neighbour + 5) / (by_scorer + 5) - 0.75) / 0.1, 0, 1))
