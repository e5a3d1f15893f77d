"""Compare two stored documents."""

from functools import lru_cache
from pathlib import PurePath
from typing import Any, NamedTuple

from graphdb.records.changes import Change, Comparison, Detail, Edit, Pair
from graphdb.records.documents import Doc, Item
from graphdb.review.alignment.align import align
from graphdb.review.changes import changes_between
from graphdb.review.memory import remembered
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import find_doc
from graphdb.store.items import items_of
from graphdb.store.revisions import house_bodies, save_alignment

REMEMBERED = 8  # comparisons; the app asks for the same one at every click
LONG = 200_000  # characters in both: a comparison that takes long enough to be kept on disk

Result = tuple[list[Pair], tuple[Change, ...]]


class _Editions(NamedTuple):
    old: tuple[Item, ...]
    new: tuple[Item, ...]
    bodies: frozenset[str]
    same_format: bool

    @property
    def are_long(self) -> bool:
        return sum(len(item.text) for item in self.old + self.new) >= LONG


def diff(kb: KnowledgeBase, old: str, new: str) -> Comparison:
    """What changed between two documents, named by id or designation. It stores REVISES."""
    before, after = find_doc(kb, old), find_doc(kb, new)
    editions = _read(kb, before, after)
    pairs, changes = _recalled(kb, editions) if editions.are_long else _compare(editions)
    return Comparison(before, after, changes, save_alignment(kb, before, after, pairs))


def compare_ahead(kb: KnowledgeBase, old: Doc, new: Doc) -> Comparison | None:
    """The comparison if it is a long one, which is then kept. The store is only read."""
    editions = _read(kb, old, new)
    return Comparison(old, new, _recalled(kb, editions)[1]) if editions.are_long else None


def _read(kb: KnowledgeBase, old: Doc, new: Doc) -> _Editions:
    return _Editions(
        tuple(items_of(kb.graph, old.id)),
        tuple(items_of(kb.graph, new.id)),
        house_bodies(kb, new.id),
        PurePath(old.source).suffix.lower() == PurePath(new.source).suffix.lower(),
    )


@lru_cache(REMEMBERED)
def _compare(editions: _Editions) -> Result:
    old, new, bodies, same_format = editions
    pairs = align(old, new)
    return pairs, changes_between(old, new, pairs, bodies, same_format=same_format)


def _recalled(kb: KnowledgeBase, editions: _Editions) -> Result:
    """The comparison by way of the cache, which is keyed by the very texts and names them by id."""
    subject = [repr((editions.old, editions.new, sorted(editions.bodies), editions.same_format))]
    pairs, changes = remembered(kb, "diff", subject, lambda: _as_json(*_compare(editions)))
    item = {each.id: each for each in editions.old + editions.new}
    return [Pair(item[old], item[new], *rest) for old, new, *rest in pairs], tuple(
        Change(
            outcome,
            tuple(kinds),
            item.get(old),
            item.get(new),
            tuple(Detail(*detail) for detail in details),
            tuple(Edit(*edit) for edit in redline),
            figures,
        )
        for outcome, kinds, old, new, details, redline, figures in changes
    )


def _as_json(pairs: list[Pair], changes: tuple[Change, ...]) -> Any:
    return [(p.old.id, p.new.id, float(p.likeness), bool(p.moved)) for p in pairs], [
        (
            change.change,
            change.kinds,
            change.old and change.old.id,
            change.new and change.new.id,
            [(detail.kind, detail.old, detail.new) for detail in change.details],
            [(edit.state, edit.old, edit.new) for edit in change.redline],
            change.figures,
        )
        for change in changes
    ]
