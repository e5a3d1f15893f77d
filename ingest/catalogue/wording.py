"""How much of their wording two documents share, from a small sample of each."""

import heapq
import re
import zlib
from collections.abc import Iterable

from ingest.readers.characters import HANZI

SAMPLE = 256  # phrases; the estimate's standard error is then 0.03 at most
PHRASE_WORDS = 3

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
