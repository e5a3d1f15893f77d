"""Near-identical requirements, in different documents, that differ in a value or in strength."""

import math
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
from graphdb.review.audit.twins import ALIKE, LONG, Twins, find_twins
from graphdb.review.boilerplate import is_formula
from graphdb.text.terms import content_terms
from graphdb.text.tokens import tokens

# The evidence that two sentences are about one thing adds up from these.
FOR_A_WORD, MOST_WORDS = 0.3, 16  # of content that they share
FOR_REWORDING = -10  # times the share of the words that differ
FOR_A_SIGN = -2  # see `clash`
FOR_RELATED = 2.5  # documents that cite, amend or resemble each other
FOR_HEADINGS = 1  # times the share of their words that agree
IF_POINTING = -3  # where the headings name the subject, and differ
ENOUGH = 1.5  # what sentences need that share less than usual

DocPairs = set[tuple[str, str]]


class _Conflict(NamedTuple):
    twins: Twins
    one: Item
    other: Item
    details: tuple[Detail, ...]
    evidence: float


def conflicts(
    items: Iterable[Item], scope: Scope, joined: Callable[[DocPairs], DocPairs] = set
) -> list[Finding]:
    """The conflicts, the surest first. ``joined`` tells which pairs of documents are related."""
    twins = find_twins(item for item in items if item.kind != "informative")
    found = list(filter(None, (_conflict(pair, scope) for pair in twins)))
    # A sentence that clashes with many is a convention, which each document applies to its own.
    rivals = Counter(side.text for c in found for side in (c.twins.one, c.twins.other))
    related = joined({(c.one.doc, c.other.doc) for c in found})

    def evidence(conflict: _Conflict) -> float:
        spread = rivals[conflict.twins.one.text] * rivals[conflict.twins.other.text]
        kinship = FOR_RELATED * ((conflict.one.doc, conflict.other.doc) in related)
        return conflict.evidence + kinship - math.log(spread)

    distinct: dict[tuple[str, str, tuple[Detail, ...]], _Conflict] = {}
    for conflict in sorted(found, key=lambda c: (-evidence(c), c.one.id, c.other.id)):
        if conflict.twins.likeness >= ALIKE or evidence(conflict) >= ENOUGH:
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
    headings = _agreement(pair[0].title, pair[1].title)
    if found.pointing and not headings and twins.shared < LONG:
        return None  # "This field shall be zero" is said of many fields
    evidence = (
        FOR_A_WORD * min(twins.shared, MOST_WORDS)
        + FOR_REWORDING * (1 - twins.likeness)
        + FOR_A_SIGN * found.signs
        + FOR_HEADINGS * headings
        + IF_POINTING * (found.pointing and headings < 1)
        - math.log(twins.variants - 1)
    )
    return _Conflict(twins, *pair, found.details, evidence)


def _agreement(one: str, other: str) -> float:
    """The share of the shorter heading's words that the other has too. All, if one has none."""
    ours, theirs = (set(content_terms(tokens(title))) for title in (one, other))
    return len(ours & theirs) / min(len(ours), len(theirs)) if ours and theirs else 1.0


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
