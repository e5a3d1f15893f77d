"""Give each clause its sentence vector."""

from collections.abc import Iterator, Sequence
from functools import partial

from graphdb.records.documents import full_text
from graphdb.records.progress import Progress
from graphdb.store.base import KnowledgeBase
from graphdb.store.items import read_items
from graphdb.store.vectors import unencoded, write_vectors
from graphdb.text.encoder import MAX_CHARACTERS, Vectors, load_encoder
from graphdb.threads import Pool, even_chunks, in_threads

BATCH = (8, 256)  # clauses, the fewest and the most


def encode_clauses(kb: KnowledgeBase, progress: Progress, pool: Pool = in_threads) -> None:
    """Encode the clauses that have no vector yet."""
    pending = unencoded(kb.graph)
    if not pending:
        return
    done = 0
    progress("Encoding clauses", done, len(pending))
    for ids, vectors in pool(partial(_encode, kb.recipe.encoder), _batches(kb, pending), ahead=3):
        write_vectors(kb.graph, ids, vectors)
        done += len(ids)
        progress("Encoding clauses", done, len(pending))


def _encode(encoder: str, texts: dict[str, str]) -> tuple[list[str], Vectors]:
    rows = {text: row for row, text in enumerate(dict.fromkeys(texts.values()))}
    vectors = load_encoder(encoder, in_bulk=True).encode(list(rows))
    return list(texts), vectors[[rows[text] for text in texts.values()]]


def _batches(kb: KnowledgeBase, ids: Sequence[str]) -> Iterator[dict[str, str]]:
    for chunk in even_chunks(ids, *BATCH):
        items = read_items(kb, chunk).values()
        yield {item.id: full_text(item.title, item.text)[:MAX_CHARACTERS] for item in items}
