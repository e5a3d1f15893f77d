"""Give each clause its sentence vector."""

from collections.abc import Iterator, Sequence

from graphdb.records.documents import Item, full_text
from graphdb.records.progress import Progress
from graphdb.store.base import KnowledgeBase
from graphdb.store.items import read_items
from graphdb.store.vectors import unencoded, write_vectors
from graphdb.text.encoder import Vectors
from graphdb.threads import chunks, in_threads

LARGEST_BATCH = 256
FEWEST_BATCHES = 16  # so that a single document keeps every core busy too


def encode_clauses(kb: KnowledgeBase, progress: Progress) -> None:
    """Encode the clauses that have no vector yet, on every core."""
    pending = unencoded(kb.graph)
    if not pending:
        return
    encoder = kb.encoder

    def encode(items: list[Item]) -> tuple[list[str], Vectors]:
        texts = [full_text(item.title, item.text) for item in items]
        return [item.id for item in items], encoder.encode(texts)

    done = 0
    progress("Encoding clauses", done, len(pending))
    for ids, vectors in in_threads(encode, _batches(kb, pending), ahead=3):
        write_vectors(kb.graph, ids, vectors)
        done += len(ids)
        progress("Encoding clauses", done, len(pending))


def _batches(kb: KnowledgeBase, ids: Sequence[str]) -> Iterator[list[Item]]:
    size = min(LARGEST_BATCH, len(ids) // FEWEST_BATCHES + 1)
    return (list(read_items(kb, chunk).values()) for chunk in chunks(ids, size))
