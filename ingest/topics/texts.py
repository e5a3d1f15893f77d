"""Stored clauses and documents as features, and a sample of each that is kept at hand."""

import heapq
import json
import uuid
import zlib
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file
from scipy import sparse

from graphdb.store.base import KnowledgeBase
from graphdb.store.format import store_record, update_record
from graphdb.store.label_texts import all_ids, read_excerpts
from graphdb.store.links import DOCS, ITEMS, Level
from graphdb.store.vectors import decoded, read_states
from graphdb.text import bert
from graphdb.text.signatures import content_words
from ingest.topics.learning.features import COLUMNS, READ_CHARACTERS, Features

SAMPLE = {ITEMS: 2500, DOCS: 500}  # as many clauses as can be weighed between two clicks
CACHED = "topic-sample"
TITLE_COUNT = 8  # a word of a document's title counts as much as one in this many clauses


@dataclass(frozen=True, slots=True)
class Texts:
    """Clauses or documents, and a row of features for each."""

    ids: list[str]
    features: Features

    def without(self, ids: Collection[str]) -> Self:
        """All but these."""
        return self.rows([row for row, id_ in enumerate(self.ids) if id_ not in ids])

    def rows(self, rows: Iterable[int]) -> Self:
        """Those at these places."""
        chosen = np.fromiter(rows, np.intp)
        return type(self)([self.ids[row] for row in chosen], self.features[chosen])


def read_texts(kb: KnowledgeBase, level: Level, ids: Iterable[str], dimensions: int) -> Texts:
    """Those of these that exist. A document is its title and its clauses' words and vectors."""
    excerpts = read_excerpts(kb.graph, level, ids, READ_CHARACTERS)
    found = [excerpt.id for excerpt in excerpts]
    vectors = np.zeros((len(found), dimensions), np.float32)
    if codes := [code for excerpt in excerpts for code in excerpt.codes]:
        counts = np.array([len(excerpt.codes) for excerpt in excerpts])
        sums = np.add.reduceat(decoded(codes), (counts.cumsum() - counts)[counts > 0])
        vectors[counts > 0] = sums / np.linalg.norm(sums, axis=1, keepdims=True)
    if level == ITEMS:
        return Texts(found, Features.of([excerpt.text for excerpt in excerpts], vectors))
    bags = [
        [*Counter(excerpt.words.split() + TITLE_COUNT * content_words(excerpt.text)).items()]
        for excerpt in excerpts
    ]
    return Texts(found, Features.of_bags(bags, vectors))


def with_states(kb: KnowledgeBase, clauses: Texts) -> Texts:
    """These with the states that the Chinese BERT gave them."""
    states = read_states(kb.graph, clauses.ids, bert.DIMENSIONS)
    return Texts(clauses.ids, replace(clauses.features, states=states))


def drawn(ids: Iterable[str], count: int) -> list[str]:
    """So many of these ids, in their order. The draw depends on nothing but the ids."""
    ids = list(ids)
    chosen = set(heapq.nsmallest(count, ids, key=lambda id_: (zlib.crc32(id_.encode()), id_)))
    return [id_ for id_ in ids if id_ in chosen]


def read_sample(kb: KnowledgeBase, level: Level, dimensions: int) -> Texts:
    """The collection, or as much of it as shows what it is like. It is cached for each draw."""
    draw = store_record(kb.graph).get("topic_draw") or uuid.uuid4().hex
    path = kb.home.cache / f"{CACHED}-{level}-{draw}.safetensors"
    with suppress(FileNotFoundError, SafetensorError):
        kept = load_file(path)
        ids = json.loads(kept["ids"].tobytes())
        arrays = kept["values"], kept["columns"], kept["starts"]
        terms = sparse.csr_array(arrays, (len(ids), COLUMNS))
        return Texts(ids, Features.stateless(terms, kept["vectors"]))
    sample = read_texts(kb, level, drawn(all_ids(kb.graph, level), SAMPLE[level]), dimensions)
    terms = sample.features.terms
    stored = {
        "ids": np.frombuffer(json.dumps(sample.ids).encode(), np.uint8),
        "values": terms.data,
        "columns": terms.indices,
        "starts": terms.indptr,
        "vectors": sample.features.vectors,
    }
    draft = path.with_suffix(f".{uuid.uuid4().hex}")  # others may be reading the file
    save_file(stored, draft)
    draft.replace(path)
    return sample


def redraw_samples(kb: KnowledgeBase, clauses: int) -> str:
    """Have the samples drawn anew, from this many clauses, and give the name of the draw."""
    for path in kb.home.cache.glob(f"{CACHED}-*.safetensors"):
        path.unlink(missing_ok=True)
    draw = uuid.uuid4().hex
    update_record(kb.graph, topic_draw=draw, topic_drawn_from=clauses)
    return draw
