"""The best chain of headings among all the lines that could be one.

The paper keeps a number only if it succeeds the last one kept, so one false heading derails it.
Here succession is free, everything else has a price, and dynamic programming finds the chain
whose scores less prices are highest.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ingest.clauses.numbers import DOUBLE_ANNEX, FIRST_ANNEX, NUMBERED_ANNEX, Number, Path

# Prices are in the units of scores.py, where a plain heading earns about 4.
GAP, EACH_SKIPPED, DEAREST_GAP = 2.0, 0.5, 5.0
SPARSE_GAP = 0.25
MISSING_PARENT = 2.0
# An excerpt may start anywhere.
DEAREST_START = 3.5
# Going back: numbering that restarts in an annex or an amendment, or an author's slip.
RESTART = 9.0
# A predecessor is sought among this many siblings, which keeps the search linear.
SIBLINGS = 40
# IEC numbers from here the subclauses that a later part adds to the general one.
ADDED_BY_A_PART = (101, 201)


@dataclass(frozen=True, slots=True)
class _Link:
    total: float
    position: int
    before: "_Link | None"


def best_chain(
    numbers: Sequence[Number], scores: Sequence[float], restart: float = RESTART
) -> list[int]:
    """The positions of the numbers in the best chain."""
    best = start = _Link(0, -1, None)
    ending_at: dict[Path, _Link] = {}
    # For each parent and each of its children, the best chain that ends at or under that child.
    ending_under: dict[Path, dict[float, _Link]] = defaultdict(dict)
    for position, (number, score) in enumerate(zip(numbers, scores, strict=True)):
        path = number.path
        opening = min(DEAREST_START, _skip(number, 0, 0) + _descent(number, 0))
        options = [(-opening, start), (best.total - restart, best)]
        total, before = max(options, key=lambda option: option[0])
        for depth, sibling, earlier in _predecessors(path, ending_at, ending_under):
            if earlier.total > total:  # prices are only worked out where they can matter
                offer = earlier.total - _skip(number, sibling, depth) - _descent(number, depth)
                if offer > total:
                    total, before = offer, earlier
        link = _Link(total + score, position, before)
        if link.total > best.total:
            best = link
        if link.total >= ending_at.get(path, link).total:
            ending_at[path] = link
        for depth, part in enumerate(path):
            children = ending_under[path[:depth]]
            rival = children.pop(part, link)
            children[part] = link if link.total >= rival.total else rival
            if len(children) > SIBLINGS:
                del children[min(children, key=lambda child: children[child].total)]
    chain = []
    while best.before is not None:
        chain.append(best.position)
        best = best.before
    return chain[::-1]


def skipped(before: float, after: float) -> int:
    """How many siblings are missing between two. Each run of annexes starts afresh."""
    if after in ADDED_BY_A_PART:
        return 0
    for first in (NUMBERED_ANNEX, DOUBLE_ANNEX, FIRST_ANNEX):
        if before < first < after:
            before = first
    return max(0, math.ceil(after) - math.floor(before) - 1)


def _predecessors(
    path: Path, ending_at: dict[Path, _Link], ending_under: dict[Path, dict[float, _Link]]
) -> Iterator[tuple[int, float, _Link]]:
    """The chains that a number can follow, likeliest first, each with the depth at which the
    number parts from it and the sibling that it has there."""
    for depth, part in reversed(list(enumerate(path))):
        for sibling, link in reversed(ending_under[path[:depth]].items()):
            if sibling < part:
                yield depth, sibling, link
        if parent := ending_at.get(path[:depth]):
            yield depth, 0, parent


def _skip(number: Number, sibling: float, depth: int) -> float:
    count = skipped(sibling, number.path[depth])
    if not count:
        return 0
    is_far = not depth and number.scheme != "coded" and (len(number.path) > 1 or count >= 100)
    if number.is_sparse and not is_far:
        return SPARSE_GAP
    return min(DEAREST_GAP, GAP + EACH_SKIPPED * count)


def _descent(number: Number, depth: int) -> float:
    """The price of arriving below this depth without the headings on the way."""
    path = number.path
    return sum(
        (MISSING_PARENT if path[below - 1] and not number.is_sparse else 0)
        + _skip(number, 0, below)
        for below in range(depth + 1, len(path))
    )
