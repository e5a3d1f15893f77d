"""Fill an empty home with generated clauses, for timing searches with ``benchmarks.latency``.

    python -m benchmarks.large_store --like DIR --home DIR

Each clause joins passages of three clauses of a loaded home: one, the next, and any third. Its
vector is the same mixture of theirs, which spares hours of encoding. Nothing is linked.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import numpy as np

from benchmarks.scale import SHARES
from graphdb.records.documents import Clause, Document, Identity, Item
from graphdb.records.holdings import Holding
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import list_docs
from graphdb.store.items import items_of
from graphdb.store.vectors import read_vectors, write_vectors
from graphdb.store.writer import Placed, write_documents
from graphdb.text.encoder import Vectors
from graphdb.text.indexing import index_document
from graphdb.threads import chunks

DOCS_A_TRANSACTION = 25


class Mixer:
    """Makes documents after those of a loaded home."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._docs, self._chance = list_docs(kb), random.Random(0)
        self._items = {doc.id: items_of(kb.graph, doc.id) for doc in self._docs}
        self._all = [item for items in self._items.values() for item in items]
        self._vectors = dict(zip(*read_vectors(kb.graph), strict=True))
        self._none = np.zeros_like(next(iter(self._vectors.values())))  # as Chinese has

    def documents(self, clauses: int) -> Iterator[tuple[Placed, Vectors]]:
        """Documents with their clauses' vectors, until they hold so many clauses."""
        for number in count():
            if clauses <= 0:
                return
            model = self._docs[number % len(self._docs)]
            items, name = self._items[model.id], f"generated-{number}"
            parents = [
                (item, items[(item.position + 1) % len(items)], self._chance.choice(self._all))
                for item in items
            ]
            mixed = (
                Clause(str(n), three[0].title, self._text(three))
                for n, three in enumerate(parents, 1)
            )
            document = Document(Identity(model.title, status=model.status), tuple(mixed))
            holding = Holding(name, name, name, model.title, clauses=len(items))
            yield (holding, index_document(document)), np.array(list(map(self._vector, parents)))
            clauses -= len(items)

    def _text(self, parents: Sequence[Item]) -> str:
        passages = []
        for item, share in zip(parents, SHARES, strict=True):
            words = item.text.split()
            length = round(share * len(words))
            start = self._chance.randint(0, len(words) - length)
            passages += words[start : start + length]
        return " ".join(passages)

    def _vector(self, parents: Sequence[Item]) -> Vectors:
        mixture = np.float32(SHARES) @ [self._vectors.get(item.id, self._none) for item in parents]
        return mixture / (np.linalg.norm(mixture) or 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--like", type=Path, required=True, help="a home with English documents")
    parser.add_argument("--home", type=Path, required=True)
    parser.add_argument("--clauses", type=int, default=770_000)
    options = parser.parse_args()
    with KnowledgeBase.open(options.like) as kb:
        mixer = Mixer(kb)
    with KnowledgeBase.open(options.home) as kb:
        if list_docs(kb):
            parser.error(f"{options.home} is not empty")
        written = 0
        for some in chunks(mixer.documents(options.clauses), DOCS_A_TRANSACTION):
            placed, vectors = zip(*some, strict=True)
            with kb.graph.transaction() as tx:
                write_documents(tx, placed)
            ids = [f"{held.id}#{n + 1}" for held, _ in placed for n in range(held.clauses)]
            write_vectors(kb.graph, ids, np.vstack(vectors))
            written += len(ids)
            print(f"{written:,} clauses", end="\r", flush=True)


if __name__ == "__main__":
    main()
