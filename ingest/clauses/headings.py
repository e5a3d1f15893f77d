"""Which lines are headings."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ingest.clauses.chain import RESTART, best_chain
from ingest.clauses.house_style import rescored
from ingest.clauses.numbers import Number
from ingest.clauses.scores import HOPELESS, Candidate, candidates
from ingest.clauses.typography import Typography
from ingest.readers.lines import Line

# A user's word outweighs everything.
CERTAIN = 1000.0
# With this many articles, they are what is cited, and chapters merely group them.
FEWEST_ARTICLES = 3
# A chain whose mean score is below this is made of list items.
FAINT = 1.0
# What a numbered sentence needs to outweigh its likeness to a list item.
PARAGRAPH_BONUS = 6.0


@dataclass(frozen=True, slots=True)
class Heading:
    index: int  # of its line
    number: Number | None = None
    score: float = CERTAIN


def numbered_headings(
    lines: Sequence[Line], body: Typography, verdicts: Mapping[int, bool]
) -> list[Heading]:
    found = _without_divisions(candidates(lines, body))
    ascending = _chain(found, verdicts, restart=math.inf)
    chain = _chain(rescored(found, ascending, body), verdicts, RESTART)
    if sum(c.score for c in chain) < FAINT * len(chain) or not chain:
        chain = _numbered_paragraphs(lines, found, verdicts)
    return [Heading(c.index, c.number, c.score) for c in chain]


def _numbered_paragraphs(
    lines: Sequence[Line], found: list[Candidate], verdicts: Mapping[int, bool]
) -> list[Candidate]:
    """Where nothing looks like a heading, numbers that run through the whole text are clauses.
    Those in one corner of it are a list."""
    favoured = [replace(c, score=c.score + PARAGRAPH_BONUS) for c in found]
    chain = _chain(favoured, verdicts, math.inf)
    if chain and not any(line.role == "heading" for line in lines[chain[0].index :]):
        spanned = lines[chain[0].index : chain[-1].index + 1]
        if 2 * sum(len(line.text) for line in spanned) >= sum(len(line.text) for line in lines):
            return chain
    return [c for c in found if verdicts.get(c.index)]


def _chain(
    found: Sequence[Candidate], verdicts: Mapping[int, bool], restart: float
) -> list[Candidate]:
    allowed = [
        replace(c, score=CERTAIN) if c.index in verdicts else c
        for c in found
        if verdicts.get(c.index, c.score > HOPELESS)
    ]
    positions = best_chain([c.number for c in allowed], [c.score for c in allowed], restart)
    return [allowed[position] for position in positions]


def _without_divisions(found: list[Candidate]) -> list[Candidate]:
    articles = sum(c.number.scheme == "article" and c.score > 0 for c in found)
    subclauses = sum(
        c.number.scheme == "decimal" and len(c.number.path) > 1 and c.score > 1 for c in found
    )
    if articles < max(FEWEST_ARTICLES, subclauses):
        return found
    return [
        c if c.number.scheme == "article" or c.number.in_annex else replace(c, score=HOPELESS)
        for c in found
    ]
