"""Word vectors for WMD: from the sentence encoder, or from a word2vec model.

A vector is kept as 8-bit integers and stands for the unit vector in that direction. Dot products
of integers are exact in any order, so a distance does not depend on how the work was batched.
"""

import hashlib
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count, filterfalse
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save

from graphdb.drafts import drafted
from graphdb.text.encoder import Vectors
from graphdb.text.scripts import has_chinese

Codes = NDArray[np.int8]
WordCodes = Callable[[Sequence[str]], Codes]
"""Gives a row for each word. No word is dropped."""


@dataclass(frozen=True, slots=True)
class WordTable:
    """Words and their vectors, as kept in a file."""

    words: dict[str, int]  # the row of each
    codes: Codes

    @classmethod
    def read(cls, path: Path) -> Self:
        """The table in a file."""
        stored = load_file(path)
        return cls(_numbered(stored["words"].tobytes().decode().split(" ")), stored["codes"])

    def write(self, path: Path) -> None:
        """Replace the file in one step, since others may be reading it."""
        words = np.frombuffer(" ".join(self.words).encode(), np.uint8)
        draft = path.with_suffix(f".{uuid.uuid4().hex}")  # readers add words too, under no lock
        with drafted(draft) as file:
            file.write(save({"words": words, "codes": self.codes}))
        draft.replace(path)

    def extended(self, words: Sequence[str], vectors: Vectors) -> Self:
        """The table with more words. One whose vector is zero gets a direction from its hash."""
        vectors = vectors.copy()
        for row in np.flatnonzero(~vectors.any(axis=1)).tolist():
            vectors[row] = _seeded(words[row], vectors.shape[1])
        blocks = [self.codes, quantised(vectors)] if self.words else [quantised(vectors)]
        return type(self)(self.words | _numbered(words, len(self.words)), np.concatenate(blocks))

    def lacking(self, words: Sequence[str]) -> list[str]:
        """Those of these words that are not in the table."""
        return sorted(set(filterfalse(self.words.__contains__, words)))

    def rows(self, words: Sequence[str]) -> Codes:
        """The vectors of words that are in the table."""
        return self.codes[np.fromiter(map(self.words.__getitem__, words), np.intp)]


NO_WORDS = WordTable({}, np.empty((0, 0), np.int8))


def quantised(vectors: Vectors) -> Codes:
    """Each row scaled to fill the range of 8 bits."""
    largest = np.abs(vectors).max(axis=1, keepdims=True, initial=1e-30)
    scaled = vectors * (127 / largest)
    codes: Codes = np.rint(scaled, out=scaled).astype(np.int8)
    return codes


def _numbered(words: Sequence[str], first: int = 0) -> dict[str, int]:
    return dict(zip(words, count(first), strict=False))


def _seeded(word: str, dimensions: int) -> Vectors:
    """A pseudo-random direction. Chinese words that share a character share part of it."""
    parts = [f"word {word}", *word] if has_chinese(word) else [word]
    digests = b"".join(hashlib.shake_128(part.encode()).digest(dimensions) for part in parts)
    noise = np.frombuffer(digests, np.uint8).reshape(len(parts), dimensions) - np.float32(127.5)
    vector: Vectors = noise.sum(axis=0)
    return vector
