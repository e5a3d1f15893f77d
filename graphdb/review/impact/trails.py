"""The ways from changed clauses to the clauses that cite them, directly or through others."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from graphdb.records.documents import Item
from graphdb.records.impacts import Cause
from graphdb.store.base import KnowledgeBase
from graphdb.store.impact import citing

Hop = tuple[str, str]  # how a clause follows from the one before it, and its id


class Trail(NamedTuple):
    """A way from a cause to a clause, and all the causes that are as near to that clause."""

    hops: tuple[Hop, ...]
    causes: frozenset[int]  # places in a list that has the weightiest first

    @property
    def end(self) -> str:
        """The id of the clause that it leads to."""
        return self.hops[-1][1]

    @property
    def distance(self) -> int:
        """Its length. To cite a clause is to cite its subclauses, so those hops are free."""
        return sum(link not in ("", "part of", "now") for link, _ in self.hops)

    def onward(self, link: str, clause: str) -> "Trail":
        """The trail with one more hop."""
        return Trail((*self.hops, (link, clause)), self.causes)


def nearest(trails: Iterable[Trail]) -> Trail:
    """The shortest of some trails to one place, with the causes of all that are as short."""
    ranked = sorted(trails, key=lambda t: (t.distance, min(t.causes), len(t.hops), t.hops))
    tied = (trail.causes for trail in ranked if trail.distance == ranked[0].distance)
    return Trail(ranked[0].hops, frozenset().union(*tied))


def start(clause: Item, cause: int) -> Trail:
    """The trail of no length at a clause."""
    return Trail((("", clause.id),), frozenset([cause]))


def starts(causes: Sequence[Cause]) -> list[Trail]:
    """A trail at each clause, old and new, whose text has changed."""
    return [
        start(item, place)
        for place, cause in enumerate(causes)
        for item in {cause.old, cause.new}
        if item and cause.reworded
    ]


def with_parents(trails: Iterable[Trail], items: Mapping[str, Item]) -> dict[str, list[Trail]]:
    """The trails by their ends, and their continuations to each clause that holds the end."""
    found = defaultdict(list)
    for trail in trails:
        found[trail.end].append(trail)
        clause = items[trail.end]
        while clause.parent is not None and clause.parent in items:
            clause = items[clause.parent]
            found[clause.id].append(trail.onward("part of", clause.id))
    return found


def follow_citations(
    kb: KnowledgeBase, sources: Mapping[str, list[Trail]], known: Iterable[Trail], depth: int | None
) -> dict[str, Trail]:
    """The nearest trail to each citing clause. `known` are citations that CITES does not show."""
    reached: dict[str, Trail] = {}
    arrivals = list(known)
    while sources and depth != 0:
        for cited, clause in citing(kb, sources):
            ways = (
                trail for trail in sources[cited] if all(clause != id_ for _, id_ in trail.hops)
            )
            arrivals += [trail.onward("cited by", clause) for trail in ways]
        by_end = defaultdict(list)
        for trail in arrivals:
            if trail.end not in reached:
                by_end[trail.end].append(trail)
        reached |= {clause: nearest(trails) for clause, trails in by_end.items()}
        sources, arrivals = {clause: [reached[clause]] for clause in by_end}, []
        depth = depth and depth - 1
    return reached
