"""Near-identical requirements, in different documents, that differ in a value or in strength."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from graphdb.records.catalogue import Link
from graphdb.records.changes import Detail
from graphdb.records.documents import Item
from graphdb.records.findings import Finding
from graphdb.records.ids import short_id
from graphdb.review.audit.scope import Scope
from graphdb.review.audit.twins import Twins, find_twins
from graphdb.review.wording.edits import stretches
from graphdb.review.wording.pieces import Sentence, cut
from graphdb.review.wording.weighing import weigh
from graphdb.text.citations import Context


class _Clash(NamedTuple):
    twins: Twins
    one: Item
    other: Item
    details: list[Detail]
    sureness: float


def conflicts(items: Iterable[Item], scope: Scope) -> list[Finding]:
    """The conflicts, the surest first."""
    pieces = cache(lambda text: cut(text, Context()))
    twins = find_twins(item for item in items if item.kind != "informative")
    clashes = filter(None, (_clash(pair, scope, pieces) for pair in twins))
    ranked = sorted(clashes, key=lambda clash: (-clash.sureness, clash.one.id, clash.other.id))
    return [_finding(clash, scope) for clash in ranked]


def _clash(
    twins: Twins, scope: Scope, pieces: Callable[[str], Sequence[Sentence]]
) -> _Clash | None:
    ours, theirs = ({item.doc: item for item in side.items} for side in (twins.one, twins.other))
    if ours.keys() & theirs.keys():
        return None  # a document that says both has two cases in mind
    rivals = (
        (a, b) for a in ours.values() for b in theirs.values() if b.doc not in scope.editions(a.doc)
    )
    if (pair := next(rivals, None)) is None:
        return None
    script = stretches(pieces(twins.one.text), pieces(twins.other.text))
    details = [
        d for d in weigh(script, rounded=True)[1] if d.kind != "citation" and d.old and d.new
    ]
    if not details:
        return None
    return _Clash(twins, *pair, details, twins.likeness * len(twins.words))


def _finding(clash: _Clash, scope: Scope) -> Finding:
    one, other, twins = clash.one, clash.other, clash.twins
    message = "; ".join(f"“{detail.old}” against “{detail.new}”" for detail in clash.details) + "."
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
