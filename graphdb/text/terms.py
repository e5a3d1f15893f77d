"""The terms that keyword search indexes, and looks up.

Chinese is indexed by characters and pairs of characters, so a match never depends on where a
segmenter happened to cut the clause or the query.
"""

import threading
from collections.abc import Sequence
from itertools import pairwise

import Stemmer

from graphdb.text.stopwords import ENGLISH

_thread = threading.local()  # a stemmer serves one thread


def stems(found: Sequence[str]) -> list[str]:
    """The Snowball stem of each token."""
    if not hasattr(_thread, "stemmer"):
        _thread.stemmer = Stemmer.Stemmer("english", 100_000)
    stemmed: list[str] = _thread.stemmer.stemWords(found)
    return stemmed


def content_terms(found: Sequence[str]) -> list[str]:
    """The stems of the tokens that are no stop words."""
    return stems([token for token in found if token not in ENGLISH])


def pairs(terms: Sequence[str]) -> list[str]:
    """Each term joined to the next."""
    return [f"{first}_{second}" for first, second in pairwise(terms)]
