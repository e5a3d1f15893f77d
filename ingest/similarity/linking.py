"""Bring SIMILAR_DOC and SIMILAR_ITEM up to date, computing only what has changed."""

from functools import partial

from graphdb.records.progress import Progress
from graphdb.store import links
from graphdb.store.base import KnowledgeBase
from graphdb.store.word_models import word_codes
from graphdb.threads import chunks

TEXTS_A_TRANSACTION = 1000


def link_docs(kb: KnowledgeBase, progress: Progress) -> None:
    """Give every document its nearest others."""
    _link(kb, links.DOCS, kb.recipe.doc_neighbours, "Linking documents", progress)


def link_items(kb: KnowledgeBase, progress: Progress) -> None:
    """Give every clause its nearest others."""
    _link(kb, links.ITEMS, kb.recipe.item_neighbours, "Linking clauses", progress)


def _link(
    kb: KnowledgeBase, level: links.Level, count: int, stage: str, progress: Progress
) -> None:
    """Each step is recorded before the next relies on it, so a run can end anywhere."""
    links.unlink_copies(kb.graph, level)
    if not links.needs_linking(kb.graph, level):
        return
    from ingest.similarity.nearest import TextSpace  # Numba and POT take a second to import

    state = links.read_link_state(kb.graph, level)
    space = TextSpace(
        state.signatures, partial(word_codes, kb, progress=progress), kb.recipe.screen
    )
    disturbed = space.disturbed(state.newcomers, state.horizons) if state.horizons else set()
    links.mark_outdated(kb.graph, level, sorted(disturbed))
    links.mark_announced(kb.graph, level, state.newcomers)

    outdated = disturbed | (state.signatures.keys() - state.horizons.keys())
    done = 0
    progress(stage, done, len(outdated))
    for found in chunks(space.nearest(outdated, count), TEXTS_A_TRANSACTION):
        links.write_neighbours(kb.graph, level, found)
        done += len(found)
        progress(stage, done, len(outdated))
