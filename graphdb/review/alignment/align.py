"""Align two editions through renumbering, moves, splits and merges."""

from collections.abc import Sequence

from graphdb.records.changes import Pair
from graphdb.records.documents import Item
from graphdb.review.alignment.moves import moved_clauses
from graphdb.review.alignment.partners import Edition, find_partners
from graphdb.review.alignment.regrouping import offshoots

LEAST_LIKENESS = 0.01  # a pair that only its place vouches for still needs a weight


def align(old_items: Sequence[Item], new_items: Sequence[Item]) -> list[Pair]:
    """The pairs of clauses, given each edition's in reading order. Main partners come first."""
    old, new = Edition(old_items), Edition(new_items)
    found = find_partners(old, new)
    partners = {place: partner for place, (partner, _) in found.items()}
    origins = {partner: place for place, partner in partners.items()}
    moved = moved_clauses(old, new, partners)

    links = {(place, partner): likeness for place, (partner, likeness) in sorted(found.items())}
    links |= {(whole, part): share for part, whole, share in offshoots(new, old, partners)}
    links |= {(part, whole): share for part, whole, share in offshoots(old, new, origins)}
    return [
        Pair(
            old_items[i],
            new_items[j],
            round(min(max(likeness, LEAST_LIKENESS), 1), 4),
            moved=i in moved and partners[i] == j,
        )
        for (i, j), likeness in links.items()
    ]
