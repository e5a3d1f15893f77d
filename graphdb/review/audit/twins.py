"""Requirements that read alike once their values and their strength are set aside."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from rapidfuzz.distance import Indel

from graphdb.records.documents import Item
from graphdb.review.audit.minhash import candidate_pairs
from graphdb.text.obligations import may_oblige
from graphdb.text.scripts import HAN
from graphdb.text.sentences import MARKER, sentences
from graphdb.text.stopwords import ENGLISH
from graphdb.text.terms import stems

FEWEST_WORDS = 3  # of content: "It shall be zero" is about nothing in particular
LONGEST = 1000  # characters; beyond that it is a table or program text
ALIKE = 0.85  # the share of their content words, in order, that twins have in common
LONG, ALIKE_IF_LONG = 9, 0.75  # so many words are about one thing, even if more of them differ
MOST_VARIANTS = 6  # a sentence that comes with more values than this is a form to fill in

_FACT = re.compile(
    r"(\d[\d.,]*\d ?[^\s,.;]{0,12}|\d ?[^\s,.;]{0,12}|\b(?:shall|must|should|may|required"
    r"|recommended|optional|prohibited|permitted|allowed|not?|never|cannot|least|most|minimum"
    r"|maximum|more|less|greater|zero|one|two|three|four|five|six|seven|eight|nine|ten|twelve)\b"
    r"|[不严禁必须应宜可得]|[大小高低]于|[二两三四五六七八九十])"
)
_WORD = re.compile(f"[{HAN}]|[a-z][a-z0-9]+")


class Variant(NamedTuple):
    """A sentence, and the clauses that hold it with the same values and modals."""

    text: str
    items: list[Item]


class Twins(NamedTuple):
    """Two requirements that may conflict."""

    one: Variant
    other: Variant
    likeness: float
    words: tuple[str, ...]
    variants: int  # how many ways there are to fill in these sentences

    @property
    def shared(self) -> float:
        """How many content words they have in common."""
        return self.likeness * _length(self.words)


def find_twins(items: Iterable[Item]) -> Iterator[Twins]:
    """Pairs of near-identical sentences that differ in something like a value or a modal."""
    forms: dict[tuple[str, ...], dict[tuple[str, ...], Variant]] = defaultdict(dict)
    for item in items:
        for sentence in _obliging(item.text):
            parts = _FACT.split(sentence.lower())
            words = tuple(filter(None, map(_stem, _WORD.findall(" ".join(parts[::2])))))
            if len(words) >= FEWEST_WORDS:
                facts = tuple(parts[1::2])
                forms[words].setdefault(facts, Variant(sentence, [])).items.append(item)
    keys = [words for words, variants in forms.items() if len(variants) <= MOST_VARIANTS]
    for words in keys:
        for one, other in combinations(forms[words].values(), 2):
            yield Twins(one, other, 1.0, words, len(forms[words]))
    is_long = [_length(words) >= LONG for words in keys]
    for i, j in sorted(candidate_pairs(keys)):
        least = ALIKE_IF_LONG if is_long[i] and is_long[j] else ALIKE
        if likeness := Indel.normalized_similarity(keys[i], keys[j], score_cutoff=least):
            ours, theirs = forms[keys[i]], forms[keys[j]]
            for facts, one in ours.items():
                for its_facts, other in theirs.items():
                    if facts != its_facts:
                        yield Twins(one, other, likeness, keys[i], len(ours.keys() | theirs.keys()))


def _length(words: Sequence[str]) -> float:
    """In words. A Chinese one has two characters."""
    return sum(1 if word.isascii() else 0.5 for word in words)


def _obliging(text: str) -> Iterator[str]:
    """The sentences that may hold an obligation. A list item is read with its lead-in."""
    lead_in = ""
    for paragraph in text.split("\n"):
        marker = MARKER.match(paragraph)
        body = paragraph[marker.end() :] if marker else paragraph
        if not may_oblige(body):
            if marker and lead_in and len(body) < LONGEST:
                yield f"{lead_in} {body}"
            elif not marker:
                lead_in = ""
            continue
        found = sentences(body)
        yield from (s for s in found if len(s) < LONGEST and may_oblige(s))
        if found[-1].endswith((":", "：")) and may_oblige(found[-1]):
            lead_in = found[-1][-LONGEST:]
        elif not marker:
            lead_in = ""


@cache
def _stem(word: str) -> str:
    return "" if word in ENGLISH else stems([word])[0]
