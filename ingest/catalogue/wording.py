"""How much of their wording two documents share, and whether they give the same values."""

import heapq
import re
import zlib
from collections.abc import Iterable

from graphdb.text.quantities import find_quantities
from ingest.readers.characters import HANZI

SAMPLE = 256  # phrases; the estimate's standard error is then 0.03 at most
PHRASE_WORDS = 3
LONGEST_PHRASE = 80  # characters

_WORD = re.compile(rf"[{HANZI}]|[^\W_{HANZI}]+")


def sample_wording(texts: Iterable[str]) -> frozenset[int]:
    """The phrases with the smallest hashes, so that two documents are sampled alike."""
    words = _WORD.findall(" ".join(texts).casefold())
    phrases = zip(*(words[start:] for start in range(PHRASE_WORDS)), strict=False)
    hashes = {zlib.crc32(" ".join(phrase).encode()) for phrase in phrases}
    return frozenset(heapq.nsmallest(SAMPLE, hashes))


def resemblance(one: frozenset[int] | None, other: frozenset[int] | None) -> float:
    """The share of all their phrases that both documents have (Jaccard's index)."""
    if not one or not other:
        return 0.0
    sample = heapq.nsmallest(SAMPLE, one | other)
    return len((one & other).intersection(sample)) / len(sample)


def stated_values(texts: Iterable[str]) -> frozenset[str]:
    """Each number with a unit, after the phrase that leads to it: ``be tightened to=40``."""
    values = set()
    for text in texts:
        for quantity in find_quantities(text):
            before = text[max(quantity.start - LONGEST_PHRASE, 0) : quantity.start]
            words = _WORD.findall(before.casefold())[-PHRASE_WORDS:]
            # Numbers before it mark a table, whose cells each format gives in its own order.
            if quantity.unit and "".join(words).isalpha():
                values.add(f"{' '.join(words)}={quantity.number:g}")
    return frozenset(values)


def values_differ(one: frozenset[str], other: frozenset[str]) -> bool:
    """Whether a phrase leads to one value here and to another there. A missing one is no sign."""
    here, there = ({value.partition("=")[0] for value in own} for own in (one - other, other - one))
    return bool(here & there)
