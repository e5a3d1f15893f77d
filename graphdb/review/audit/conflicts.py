"""Near-identical requirements, in different documents, that differ in a value or in strength."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

from graphdb.records.catalogue import Link
from graphdb.records.changes import Detail
from graphdb.records.documents import Item
from graphdb.records.findings import Finding
from graphdb.records.ids import short_id
from graphdb.review.audit.clashes import clash
from graphdb.review.audit.scope import Scope
from graphdb.review.audit.twins import Twins, find_twins
from graphdb.review.boilerplate import is_formula

SPECIFIC = 12  # content words from which a sentence is about one thing and no other
STRANGERS = 0.25  # what is left of the sureness where nothing else joins the two documents

DocPairs = set[tuple[str, str]]


class _Conflict(NamedTuple):
    twins: Twins
    one: Item
    other: Item
    details: tuple[Detail, ...]
    sureness: float


def conflicts(
    items: Iterable[Item], scope: Scope, joined: Callable[[DocPairs], DocPairs] = set
) -> list[Finding]:
    """The conflicts, the surest first. ``joined`` tells which pairs of documents are related."""
    twins = find_twins(item for item in items if item.kind != "informative")
    found = list(filter(None, (_conflict(pair, scope) for pair in twins)))
    # A sentence that clashes with many is a convention, which each document applies to its own.
    rivals = Counter(side.text for c in found for side in (c.twins.one, c.twins.other))
    related = joined({(c.one.doc, c.other.doc) for c in found})

    def rank(conflict: _Conflict) -> tuple[float, str, str]:
        spread = rivals[conflict.twins.one.text] * rivals[conflict.twins.other.text]
        kinship = 1 if (conflict.one.doc, conflict.other.doc) in related else STRANGERS
        return -conflict.sureness * kinship / spread, conflict.one.id, conflict.other.id

    distinct: dict[tuple[str, str, tuple[Detail, ...]], _Conflict] = {}
    for conflict in sorted(found, key=rank):
        distinct.setdefault((conflict.one.id, conflict.other.id, conflict.details), conflict)
    return [_finding(conflict, scope) for conflict in distinct.values()]


def _conflict(twins: Twins, scope: Scope) -> _Conflict | None:
    if twins.other.items[0].id < twins.one.items[0].id:
        twins = twins._replace(one=twins.other, other=twins.one)
    ours, theirs = ({item.doc: item for item in side.items} for side in (twins.one, twins.other))
    if ours.keys() & theirs.keys():
        return None  # a document that says both has two cases in mind
    rivals = (
        (a, b) for a in ours.values() for b in theirs.values() if b.doc not in scope.editions(a.doc)
    )
    if (pair := next(rivals, None)) is None or is_formula(twins.one.text):
        return None
    if (found := clash(twins.one.text, twins.other.text)) is None:
        return None
    specific = min(len(twins.words) / SPECIFIC, 1) ** 2
    return _Conflict(twins, *pair, found.details, found.sureness * specific / (twins.variants - 1))


def _finding(conflict: _Conflict, scope: Scope) -> Finding:
    one, other, twins = conflict.one, conflict.other, conflict.twins
    message = (
        "; ".join(f"“{detail.old}” against “{detail.new}”" for detail in conflict.details) + "."
    )
    for amendment, amended in ((one.doc, other.doc), (other.doc, one.doc)):
        if Link(amendment, "amends", amended) in scope.links:
            message += f" {scope.labels([amendment])} amends {scope.labels([amended])}."
    return Finding(
        short_id("conflict", one.doc, twins.one.text, other.doc, twins.other.text),
        "conflict",
        message,
        one.id,
        scope.where(one),
        twins.one.text,
        other.id,
        scope.where(other),
        twins.other.text,
        tuple(dict.fromkeys(item.id for item in chain(twins.one.items, twins.other.items))),
    )
