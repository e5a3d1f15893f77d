"""The paper's word vectors: word2vec, trained on the collection or read from a user's file."""

import hashlib
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gensim.models import KeyedVectors, Word2Vec

from graphdb.errors import InputError
from graphdb.records.documents import full_text
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import list_docs
from graphdb.store.items import items_of
from graphdb.text.signatures import carries_meaning, content_words
from graphdb.text.tokens import folded
from graphdb.text.word_vectors import NO_WORDS

DIMENSIONS = 200
MOST_DIMENSIONS = 1024  # up to here, a dot product of 8-bit vectors is exact in 32-bit floats
MOST_WORDS = 500_000  # files list words by frequency, and the rest are rarer than any we meet
WORDS_TO_SEE = 2_000_000  # a small collection is read more often, up to MOST_EPOCHS times
MOST_EPOCHS = 50


def train_word2vec(kb: KnowledgeBase) -> str:
    """Train on the stored clauses, keep the model in the home, and give its name."""
    clauses = _Clauses(kb)
    # One worker and a fixed hash: the same collection gives the same vectors.
    model = Word2Vec(vector_size=DIMENSIONS, min_count=2, workers=1, hashfxn=_stable_hash)
    model.build_vocab(clauses)
    if not len(model.wv):
        raise InputError("There is too little text to train word2vec on. Load documents first.")
    epochs = min(MOST_EPOCHS, max(model.epochs, WORDS_TO_SEE // model.corpus_total_words))
    model.train(clauses, total_examples=model.corpus_count, epochs=epochs)
    return _keep(kb, model.wv)


def import_word2vec(kb: KnowledgeBase, path: Path) -> str:
    """Keep the vectors of a file in word2vec's text or binary (``.bin``) format."""
    try:
        vectors = KeyedVectors.load_word2vec_format(
            path.resolve(), binary=".bin" in path.suffixes, limit=MOST_WORDS
        )
    except (ValueError, EOFError, OSError) as error:
        raise InputError(
            f"{path} cannot be read as word2vec vectors ({error}). Give a file in word2vec's "
            "text format, or in its binary format with the ending .bin."
        ) from error
    if vectors.vector_size > MOST_DIMENSIONS:
        raise InputError(f"{path} has vectors of over {MOST_DIMENSIONS} dimensions.")
    return _keep(kb, vectors)


@dataclass(frozen=True)
class _Clauses:
    """The collection's words, read anew for each epoch instead of being held in memory."""

    kb: KnowledgeBase

    def __iter__(self) -> Iterator[list[str]]:
        for doc in list_docs(self.kb):
            for item in items_of(self.kb.graph, doc.id):
                yield content_words(full_text(item.title, item.text))


def _keep(kb: KnowledgeBase, vectors: KeyedVectors) -> str:
    rows: dict[str, int] = {}
    for row, word in enumerate(map(folded, vectors.index_to_key)):
        if carries_meaning(word):
            rows.setdefault(word, row)  # of "Steel" and "steel", the more frequent
    if not rows:
        raise InputError("None of the vectors is for a word. Check the file.")
    table = NO_WORDS.extended(list(rows), vectors.vectors[list(rows.values())])
    name = f"word2vec-{hashlib.sha256(table.codes.tobytes()).hexdigest()[:12]}.safetensors"
    table.write(kb.home.models / name)
    return name


def _stable_hash(word: str) -> int:
    return zlib.crc32(word.encode())
