"""Tell the clauses that moved from those that were only pushed along."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from graphdb.review.alignment.partners import Edition


def moved_clauses(old: Edition, new: Edition, partners: Mapping[int, int]) -> set[int]:
    """The old places of the clauses that went to another parent, or out of the common order."""
    origins = {partner: place for place, partner in partners.items()}
    adopted = {
        place
        for place, partner in partners.items()
        if _left(old.parents[place], partners, new, partner)
        and _left(new.parents[partner], origins, old, place)
    }
    others = sorted(partners.keys() - adopted)
    in_order = _longest_rise([partners[place] for place in others])
    return partners.keys() - {origins[partner] for partner in in_order}


def _left(parent: int, partners: Mapping[int, int], other: Edition, clause: int) -> bool:
    """Whether the parent is in the other edition too, and the clause there is not under it."""
    return parent in partners and partners[parent] not in _ancestors(other, clause)


def _ancestors(edition: Edition, place: int) -> Iterator[int]:
    while (place := edition.parents[place]) >= 0:
        yield place


def _longest_rise(numbers: Sequence[int]) -> Iterator[int]:
    """A longest increasing subsequence, from its end."""
    tails: list[int] = []
    before: dict[int, int] = {}
    for number in numbers:
        length = bisect_left(tails, number)
        before[number] = tails[length - 1] if length else -1
        tails[length : length + 1] = [number]
    number = tails[-1] if tails else -1
    while number >= 0:
        yield number
        number = before[number]
