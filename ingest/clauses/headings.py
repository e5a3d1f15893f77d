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
    return [Heading(c.index, c.number, c.score) for c in chain]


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
    articles = sum(c.number.scheme == "article" and c.score > 1 for c in found)
    subclauses = sum(
        c.number.scheme == "decimal" and len(c.number.path) > 1 and c.score > 1 for c in found
    )
    if articles < max(FEWEST_ARTICLES, subclauses):
        return found
    return [
        c if c.number.scheme == "article" or c.number.in_annex else replace(c, score=HOPELESS)
        for c in found
    ]
