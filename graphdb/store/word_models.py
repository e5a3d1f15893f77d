"""The word vectors that a store's distances are measured with."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from graphdb.errors import StoreError
from graphdb.records.ids import slug
from graphdb.records.progress import Progress, silent
from graphdb.store.base import KnowledgeBase
from graphdb.text.encoder import Encoder, Vectors
from graphdb.text.word_vectors import NO_WORDS, Codes, WordTable
from graphdb.threads import chunks, in_threads

BATCH = 256
MOST_LACKING = 0.002  # of all words: fewer are sooner encoded again than the file is written

_EXTENDING = threading.Lock()  # documents and clauses are linked at once, and share most words


def word_codes(kb: KnowledgeBase, words: Sequence[str], progress: Progress = silent) -> Codes:
    """A vector for each word, from the encoder or the word2vec model that the recipe names."""
    recipe = kb.recipe
    if recipe.word_vectors != "encoder":
        table = _trained(kb, recipe.word_vectors)
        unknown = table.lacking(words)
        zeros = np.zeros((len(unknown), table.codes.shape[1]), np.float32)
        return table.extended(unknown, zeros).rows(words)

    cache = kb.home.cache / f"words-{slug(recipe.encoder)}.safetensors"
    with _EXTENDING:
        table = _table_in(cache) if cache.exists() else NO_WORDS
        if unknown := table.lacking(words):
            table = table.extended(unknown, _encoded(kb.encoder, unknown, progress))
            if len(unknown) > MOST_LACKING * len(table.words):
                table.write(cache)
    return table.rows(words)


def _trained(kb: KnowledgeBase, name: str) -> WordTable:
    path = kb.home.models / name
    if not path.exists():
        raise StoreError(
            f"The store's word vectors, {path}, are missing. Copy them from the home that "
            "built it, or run `normgraph rebuild --word-vectors encoder`."
        )
    return _table_in(path)


def _table_in(path: Path) -> WordTable:
    stat = path.stat()
    return _read(path, (stat.st_ino, stat.st_mtime_ns, stat.st_size))


@lru_cache(1)  # a load asks for documents, clauses and topics, and the app at every click
def _read(path: Path, version: tuple[int, ...]) -> WordTable:
    return WordTable.read(path)


def _encoded(encoder: Encoder, words: Sequence[str], progress: Progress) -> Vectors:
    blocks = []
    for block in in_threads(encoder.encode, chunks(words, BATCH)):
        blocks.append(block)
        progress("Encoding words", min(len(blocks) * BATCH, len(words)), len(words))
    return np.concatenate(blocks)
