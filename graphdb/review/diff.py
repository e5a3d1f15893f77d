"""Compare two stored documents."""

from functools import lru_cache
from pathlib import PurePath

from graphdb.records.changes import Change, Comparison, Pair
from graphdb.records.documents import Item
from graphdb.review.alignment.align import align
from graphdb.review.changes import changes_between
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import find_doc
from graphdb.store.items import items_of
from graphdb.store.revisions import house_bodies, save_alignment

REMEMBERED = 8  # comparisons; the app asks for the same one at every click


def diff(kb: KnowledgeBase, old: str, new: str) -> Comparison:
    """What changed between two documents, named by id or designation. It stores REVISES."""
    before, after = find_doc(kb, old), find_doc(kb, new)
    pairs, changes = _compare(
        tuple(items_of(kb.graph, before.id)),
        tuple(items_of(kb.graph, after.id)),
        house_bodies(kb, after.id),
        PurePath(before.source).suffix.lower() == PurePath(after.source).suffix.lower(),
    )
    return Comparison(before, after, changes, save_alignment(kb, before, after, pairs))


@lru_cache(REMEMBERED)
def _compare(
    old: tuple[Item, ...], new: tuple[Item, ...], bodies: frozenset[str], same_format: bool
) -> tuple[list[Pair], tuple[Change, ...]]:
    pairs = align(old, new)
    return pairs, changes_between(old, new, pairs, bodies, same_format=same_format)
