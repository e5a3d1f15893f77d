"""Turn what a user typed, or a whole clause, into a query for Lucene.

Only our own tokens reach Lucene, each in quotes, so no text can act as query syntax.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from graphdb.text.scripts import has_chinese
from graphdb.text.terms import content_terms, pairs, stems
from graphdb.text.tokens import tokens

PAIR_WEIGHT = 0.4
CHINESE_PAIR_WEIGHT = 1.0  # most Chinese words are such a pair
HEADING_WEIGHT = 0.5
MOST_TERMS = 250  # in each of three fields; Lucene takes 1,024 in all
MOST_PHRASE_TERMS = 200

_PHRASE = re.compile('["“”„＂「]([^"“”„＂「」]+)["“”＂」]')
_INCHES = re.compile(r'(?<=\d)"')


@dataclass(frozen=True, slots=True)
class Keywords:
    """A query's terms, and the phrases that a hit must hold word for word."""

    terms: tuple[str, ...]
    phrases: tuple[tuple[str, ...], ...] = ()

    def lucene(self, *, headings: bool = True) -> str:
        """The query in Lucene's syntax, or nothing if it has no terms."""
        weights = _weights(self.terms)
        pair_weights = {
            pair: weight * (CHINESE_PAIR_WEIGHT if has_chinese(pair) else PAIR_WEIGHT)
            for pair, weight in _weights(pairs(self.terms)).items()
        }
        clauses = [
            *(f'+terms:"{" ".join(stems(phrase))}"' for phrase in _within_limit(self.phrases)),
            *(f'terms:"{term}"^{weight:.2f}' for term, weight in weights.items()),
            *(f'pairs:"{pair}"^{weight:.2f}' for pair, weight in pair_weights.items()),
        ]
        if headings:
            clauses += (f'heading:"{t}"^{HEADING_WEIGHT * w:.2f}' for t, w in weights.items())
        return " ".join(clauses)

    def phrases_are_in(self, text: str) -> bool:
        """Lucene matches stems; this holds "bolted joint" apart from "bolt joints"."""
        if not self.phrases:
            return True
        spaced = f" {' '.join(tokens(text))} "
        return all(f" {' '.join(phrase)} " in spaced for phrase in self.phrases)


def keywords_of_query(query: str) -> Keywords:
    """Words in double quotes are a phrase. Stop words count only where nothing else does."""
    quoted = _PHRASE.findall(query) if _opens_a_quote(query) else []
    phrases = tuple(tuple(found) for phrase in quoted if (found := tokens(phrase)))
    found = tokens(query)
    return Keywords(tuple(content_terms(found) or stems(found)), phrases)


def keywords_of_text(text: str) -> Keywords:
    """A clause as a query for others like it."""
    return Keywords(tuple(content_terms(tokens(text))))


def _opens_a_quote(query: str) -> bool:
    """In ``1/2" to 3/4" bolts`` the marks are inches."""
    first = _PHRASE.search(query)
    return first is not None and not _INCHES.match(query, first.start())


def _weights(terms: Sequence[str]) -> dict[str, float]:
    return {term: 1 + math.log(count) for term, count in Counter(terms).most_common(MOST_TERMS)}


def _within_limit(phrases: Sequence[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """As much of the phrases as Lucene can take. The rest is still checked on the text."""
    kept, room = [], MOST_PHRASE_TERMS
    for phrase in phrases:
        if room > 0:
            kept.append(phrase[:room])
            room -= len(phrase)
    return kept
