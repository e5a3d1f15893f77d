"""Bring SIMILAR_DOC and SIMILAR_ITEM up to date, computing only what has changed."""

from functools import partial

from graphdb.records.progress import Progress
from graphdb.store import links
from graphdb.store.base import KnowledgeBase
from graphdb.store.signature_cache import distinct_texts
from graphdb.store.word_models import word_codes
from graphdb.threads import Pool, chunks, in_threads
from ingest.similarity.nearest import TextSpace, displaces

TEXTS_A_TRANSACTION = 1000


def link_docs(kb: KnowledgeBase, progress: Progress, pool: Pool = in_threads) -> None:
    """Give every document its nearest others."""
    _link(kb, links.DOCS, kb.recipe.doc_neighbours, "Linking documents", progress, pool)


def link_items(kb: KnowledgeBase, progress: Progress, pool: Pool = in_threads) -> None:
    """Give every clause its nearest others."""
    _link(kb, links.ITEMS, kb.recipe.item_neighbours, "Linking clauses", progress, pool)


def _link(
    kb: KnowledgeBase, level: links.Level, count: int, stage: str, progress: Progress, pool: Pool
) -> None:
    """Each step is recorded before the next relies on it, so a run can end anywhere."""
    links.unlink_copies(kb.graph, level)
    state = links.read_link_state(kb.graph, level)
    if not state.outdated:
        return
    progress(stage, 0, len(state.outdated))
    texts = distinct_texts(kb, level, state.stamps)
    space = TextSpace(texts, partial(word_codes, kb, progress=progress), kb.recipe.screen)
    arrivals = space.arrivals(state.newcomers, state.horizons, pool)
    stored = links.stored_neighbours(kb.graph, level, arrivals)
    disturbed = {
        name: (state.horizons.cutoffs[name], stored[name] | arrived)
        for name, arrived in arrivals.items()
        if displaces(arrived, stored[name], count)
    }
    links.mark_outdated(kb.graph, level, sorted(disturbed))
    links.mark_announced(kb.graph, level, state.newcomers)

    outdated, done = state.outdated | disturbed.keys(), 0
    for found in chunks(space.nearest(outdated, count, disturbed, pool), TEXTS_A_TRANSACTION):
        links.write_neighbours(kb.graph, level, found, stored)
        done += len(found)
        progress(stage, done, len(outdated))
