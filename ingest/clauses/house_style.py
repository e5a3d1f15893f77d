"""A document sets all its headings of one level alike. A first chain shows how."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from ingest.clauses.scores import Candidate
from ingest.clauses.typography import Typography

# A habit is shown by this share of a level's evidence, from at least this many headings.
HABIT, FEWEST = 0.7, 3
# For following every habit, which lets in a heading whose wording is odd.
CONFORMING = 1.0

Trait = Callable[[Candidate, Typography], Hashable]
# Each trait, and the price of departing from a habit in it.
TRAITS: tuple[tuple[Trait, float], ...] = (
    (lambda c, body: c.line.role == "heading", 4),
    (lambda c, body: body.hangs(c.line), 6),
    (lambda c, body: body.is_bolder(c.line), 3),
    (lambda c, body: body.is_larger(c.line), 3),
    (lambda c, body: c.number.scheme, 4),
    (lambda c, body: "-" in c.number.form, 5),
    (lambda c, body: "." in c.number.form, 2),
    (lambda c, body: c.number.rest[:20].isupper() and len(c.number.path) == 1, 1.5),
)


def rescored(
    candidates: Sequence[Candidate], chain: Sequence[Candidate], body: Typography
) -> list[Candidate]:
    levels: dict[tuple[bool, int], list[Candidate]] = defaultdict(list)
    for heading in chain:
        levels[_level(heading)].append(heading)
    habits = {level: _habits(headings, body) for level, headings in levels.items()}
    all_hang = sum(body.hangs(heading.line) for heading in chain) > HABIT * len(chain)

    def change(candidate: Candidate) -> float:
        if candidate.line.role == "heading":
            return 0
        if all_hang:
            return 0 if body.hangs(candidate.line) else -8
        known = habits.get(_level(candidate))
        if not known:
            return 0
        price = sum(price for trait, usual, price in known if trait(candidate, body) != usual)
        return -price or CONFORMING

    return [replace(c, score=c.score + change(c)) for c in candidates]


def _level(candidate: Candidate) -> tuple[bool, int]:
    return candidate.number.in_annex, len(candidate.number.path)


def _habits(headings: list[Candidate], body: Typography) -> list[tuple[Trait, Hashable, float]]:
    """Below the top level, plain numbered paragraphs stand beside titled ones, so only the form
    of the number counts there."""
    if len(headings) < FEWEST:
        return []
    is_top = len(headings[0].number.path) == 1
    habits = []
    for trait, price in TRAITS if is_top else TRAITS[4:7]:
        evidence: Counter[Hashable] = Counter()
        for heading in headings:
            evidence[trait(heading, body)] += max(1, round(heading.score)) ** 2
        usual, weight = evidence.most_common(1)[0]
        if weight >= HABIT * evidence.total():
            habits.append((trait, usual, price))
    return habits
