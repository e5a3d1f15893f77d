"""Compute every edge again, with the same recipe or another."""

from dataclasses import asdict, replace
from pathlib import Path

from graphdb.records.progress import Progress, silent
from graphdb.store import links
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import update_record
from graphdb.store.vectors import clear_vectors
from graphdb.text.encoder import load_encoder
from ingest.refresh import Timings, announce_change, refresh, timed
from ingest.reread import reread_all


def rebuild(
    kb: KnowledgeBase,
    *,
    encoder: str | None = None,
    word_vectors: str | Path | None = None,
    screen: str | None = None,
    doc_neighbours: int | None = None,
    item_neighbours: int | None = None,
    reread: bool = False,
    progress: Progress = silent,
) -> Timings:
    """Recompute the edges, and give the seconds that each stage took. Decisions are kept.

    Settings that are given replace those of the store's recipe. ``word_vectors`` is ``"encoder"``,
    ``"word2vec"`` to train on the collection, or a word2vec file. ``reread`` first splits the
    kept originals again.
    """
    seconds: Timings = {}
    with kb.graph.exclusive():
        old = kb.recipe
        new = replace(
            old,
            encoder=encoder or old.encoder,
            screen=screen or old.screen,
            doc_neighbours=old.doc_neighbours if doc_neighbours is None else doc_neighbours,
            item_neighbours=old.item_neighbours if item_neighbours is None else item_neighbours,
        )
        if new.encoder != old.encoder:
            load_encoder(new.encoder)  # fails before anything is given up
        if word_vectors is not None:
            new = replace(new, word_vectors=_word_vectors(kb, word_vectors))

        # Old results go before the recipe changes, so those of two recipes never meet.
        announce_change(kb, everything=True)
        if new.encoder != old.encoder:
            clear_vectors(kb.graph)
        links.mark_outdated(kb.graph, links.DOCS)
        links.mark_outdated(kb.graph, links.ITEMS)
        update_record(kb.graph, **asdict(new))
        if reread:
            with timed(seconds, "reading"):
                reread_all(kb, progress)
        return seconds | refresh(kb, progress)


def _word_vectors(kb: KnowledgeBase, choice: str | Path) -> str:
    if choice == "encoder":
        return "encoder"
    from ingest.similarity.word2vec import import_word2vec, train_word2vec

    return train_word2vec(kb) if choice == "word2vec" else import_word2vec(kb, Path(choice))
