"""A text's signature: the normalised bag of words that WMD moves (the paper's Eq. 2)."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from graphdb.text.scripts import HAN
from graphdb.text.stopwords import CHINESE, ENGLISH
from graphdb.text.tokens import words

SIGNATURE_WORDS = 128  # finds a document's predecessor as well as its full text does

# Words and designations such as M12 or SHA256, but no numbers, single letters or hex dumps.
_WORD = re.compile(f"[{HAN}]+|[^\\W\\d]{{2,30}}|[^\\W\\d]{{1,12}}\\d{{1,4}}[^\\W\\d]?")


@dataclass(frozen=True, slots=True)
class Signature:
    """Words in alphabetical order, and how often each occurs. It depends on its text alone."""

    words: tuple[str, ...]
    counts: tuple[int, ...]


def content_words(text: str) -> list[str]:
    """The words that carry a text's subject, in order."""
    return list(filter(carries_meaning, words(text)))


def signature(text: str) -> Signature:
    """The signature of a text."""
    return signature_of_words(content_words(text))


def signature_of_words(content: Iterable[str]) -> Signature:
    """The most frequent of these words. Of equally frequent ones, the earliest are kept."""
    kept = sorted(Counter(content).most_common(SIGNATURE_WORDS))
    return Signature(tuple(word for word, _ in kept), tuple(count for _, count in kept))


@lru_cache(100_000)
def carries_meaning(word: str) -> bool:
    """Whether a word belongs in a signature."""
    return word not in ENGLISH and word not in CHINESE and _WORD.fullmatch(word) is not None
