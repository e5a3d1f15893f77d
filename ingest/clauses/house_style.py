"""A document sets all its headings of one level alike. A first chain shows how."""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import pairwise

from ingest.clauses.numbers import Path
from ingest.clauses.scores import Candidate
from ingest.clauses.typography import Typography

# It takes this many headings to show a habit, and a smaller share of them is an exception.
FEWEST, EXCEPTION = 2, 0.1
# For following every habit, which lets in a heading whose wording is odd.
CONFORMING = 1.0
# For each line out of order: tables of requirements and lists of changes repeat clause numbers.
OUT_OF_ORDER = 4.0
# Where this share of the headings hangs in the margin, as in an RFC, an indented line is none.
MOSTLY, INDENTED = 0.7, 8.0

Trait = Callable[[Candidate, Typography], Hashable]
Habits = list[tuple[Trait, set[Hashable], float]]
# Each trait, and the price of departing from a habit in it.
NUMBER_TRAITS: tuple[tuple[Trait, float], ...] = (
    (lambda c, body: c.number.scheme, 4),
    (lambda c, body: "-" in c.number.form, 5),
    (lambda c, body: "." in c.number.form, 2),
)
# Further down, plain numbered paragraphs stand beside titled ones, so looks count only at the top.
TOP_TRAITS: tuple[tuple[Trait, float], ...] = (
    *NUMBER_TRAITS,
    (lambda c, body: c.line.role == "heading", 4),
    (lambda c, body: body.is_bolder(c.line), 3),
    (lambda c, body: body.is_larger(c.line), 3),
    (lambda c, body: c.number.rest[:20].isupper(), 1.5),
)


def rescored(
    candidates: Sequence[Candidate], chain: Sequence[Candidate], body: Typography
) -> list[Candidate]:
    """The candidates, judged against a chain whose numbers only ascend."""
    habits = {level: _habits(models, body) for level, models in _models(chain).items()}
    all_hang = sum(body.hangs(heading.line) for heading in chain) > MOSTLY * len(chain)
    indices = [heading.index for heading in chain]

    paths: list[Path] = [(), *(heading.number.path for heading in chain), (math.inf,)]

    def change(candidate: Candidate) -> float:
        if candidate.line.role == "heading":
            return 0
        if all_hang:
            return 0 if body.hangs(candidate.line) else -INDENTED
        known = habits.get(_level(candidate), [])
        price = sum(price for trait, usual, price in known if trait(candidate, body) not in usual)
        place = bisect_left(indices, candidate.index)
        if not paths[place] <= candidate.number.path <= paths[place + 1]:
            price += OUT_OF_ORDER
        return -price or (CONFORMING if known else 0)

    return [replace(c, score=c.score + change(c)) for c in candidates]


def _level(candidate: Candidate) -> tuple[bool, int]:
    return candidate.number.in_annex, len(candidate.number.path)


def _models(chain: Sequence[Candidate]) -> dict[tuple[bool, int], list[Candidate]]:
    """The headings to learn from. At the top these are the ones with subclauses, if there are
    any, since lists and tables have none."""
    levels, parents = defaultdict(list), defaultdict(list)
    for heading in chain:
        levels[_level(heading)].append(heading)
    for heading, below in pairwise(chain):
        if heading.number.path == below.number.path[:1]:
            parents[_level(heading)].append(heading)
    return levels | {level: models for level, models in parents.items() if len(models) >= FEWEST}


def _habits(models: list[Candidate], body: Typography) -> Habits:
    least = max(FEWEST, EXCEPTION * len(models))
    habits = []
    for trait, price in TOP_TRAITS if len(models[0].number.path) == 1 else NUMBER_TRAITS:
        counts = Counter(trait(heading, body) for heading in models)
        if usual := {value for value, count in counts.items() if count >= least}:
            habits.append((trait, usual, price))
    return habits
