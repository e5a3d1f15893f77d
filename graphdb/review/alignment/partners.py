"""Give each clause at most one partner in the other edition, by its text and its surroundings."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from graphdb.errors import LimitError
from graphdb.records.documents import Item
from graphdb.review.alignment.likeness import Matrix, Terms, cosines, terms_of

# A pair needs this score. Text alone reaches it at a cosine that unrelated clauses seldom have.
ENOUGH = 0.3
TITLE = 0.25
NEIGHBOUR = 0.1  # for each side on which the nearest paired clause agrees
FAMILY = 0.1  # the parents are partners, or children are
NUMBER = 0.03  # only breaks ties: an inserted clause takes its successor's number
# Surroundings count in full from this likeness on. Below it, a clause only took another's place.
RELATED = 0.25
ROUNDS = 3  # each lets the last round's pairs vouch for their neighbours
MOST_SCORES = 8_000**2  # about 2 GB in all; the longest standards have 3,000 clauses

Places = NDArray[np.intp]


class Edition:
    """An edition's clauses, with what they are compared by."""

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self.texts = [terms_of(item.text) for item in items]
        self.titles = [terms_of(item.title) or item.title.lower().split() for item in items]
        self.wholes = [title + text for title, text in zip(self.titles, self.texts, strict=True)]
        places = {item.id: place for place, item in enumerate(items)}
        self.parents = np.array([places.get(item.parent or "", -1) for item in items], np.intp)


def find_partners(old: Edition, new: Edition) -> dict[int, tuple[int, float]]:
    """For the place of each old clause that has a partner, the partner's place and likeness."""
    twins = _twins(old.wholes, new.wholes)
    rows = np.setdiff1d(np.arange(len(old.items)), list(twins))
    columns = np.setdiff1d(np.arange(len(new.items)), list(twins.values()))
    found = {place: (partner, 1.0) for place, partner in twins.items()}
    if len(rows) * len(columns) > MOST_SCORES:
        raise LimitError(
            "Over 8,000 clauses differ between these documents. Compare them in parts."
        )
    if not len(rows) or not len(columns):
        return found

    likeness = cosines([old.wholes[i] for i in rows], [new.wholes[j] for j in columns])
    titles = cosines([old.titles[i] for i in rows], [new.titles[j] for j in columns])
    own = likeness + TITLE * titles + NUMBER * _same_numbers(old, new, rows, columns)
    trust = np.minimum(np.maximum(likeness, titles / 2) / RELATED, 1)
    bare = np.outer([not old.wholes[i] for i in rows], [not new.wholes[j] for j in columns])
    own[bare], trust[bare] = ENOUGH - NEIGHBOUR / 2, 1  # a number with no words has only its place

    chosen = _best(own)
    for _ in range(ROUNDS):
        partners = twins | {int(rows[i]): int(columns[j]) for i, j in chosen}
        chosen, before = _best(own + trust * _support(old, new, partners, rows, columns)), chosen
        if chosen == before:
            break
    return found | {int(rows[i]): (int(columns[j]), float(likeness[i, j])) for i, j in chosen}


def _twins(old: Sequence[Terms], new: Sequence[Terms]) -> dict[int, int]:
    """The texts that occur once in each edition."""
    olds, news = ([" ".join(terms) for terms in texts] for texts in (old, new))
    counts = Counter(olds)
    once = {text for text, count in Counter(news).items() if text and count == counts[text] == 1}
    places = {text: place for place, text in enumerate(news) if text in once}
    return {place: places[text] for place, text in enumerate(olds) if text in places}


def _same_numbers(old: Edition, new: Edition, rows: Places, columns: Places) -> Matrix:
    olds = np.array([old.items[i].number or "none" for i in rows])
    return np.asarray(olds[:, None] == [new.items[j].number or "" for j in columns], np.float32)


def _best(scores: Matrix) -> list[tuple[int, int]]:
    """The pairs with the greatest total gain over leaving their clauses alone."""
    gains = np.maximum(scores - ENOUGH, 0)
    pairs = zip(*linear_sum_assignment(gains, maximize=True), strict=True)
    return [(int(i), int(j)) for i, j in pairs if gains[i, j] > 0]


def _support(
    old: Edition, new: Edition, partners: Mapping[int, int], rows: Places, columns: Places
) -> Matrix:
    """How well each possible pair fits among the pairs around it."""
    paired = np.array([-1, *sorted(partners), len(old.items)])
    partner = np.array([-1, *(partners[i] for i in paired[1:-1]), len(new.items)])
    above, below = np.searchsorted(paired, rows) - 1, np.searchsorted(paired, rows, side="right")
    support = np.zeros((len(rows), len(columns)), np.float32)
    for side, direction in ((above, 1), (below, -1)):
        ahead = (direction * (columns - partner[side][:, None])).astype(np.float32)
        slip = np.abs(ahead - (direction * (rows - paired[side]))[:, None].astype(np.float32))
        support += NEIGHBOUR * (ahead > 0) / (1 + slip / 4)

    new_parent = np.array([partners.get(parent, -2) for parent in old.parents[rows]])
    family = new_parent[:, None] == new.parents[columns]
    row_of, column_of = ({int(p): n for n, p in enumerate(ps)} for ps in (rows, columns))
    for child, its_partner in partners.items():
        i, j = row_of.get(old.parents[child]), column_of.get(new.parents[its_partner])
        if i is not None and j is not None:
            family[i, j] = True
    return np.asarray(support + FAMILY * family, np.float32)
