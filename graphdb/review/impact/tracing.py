"""List what a revision, or a change to one clause, would touch."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import get_args

from graphdb.errors import InputError
from graphdb.records.changes import Comparison
from graphdb.records.documents import Item
from graphdb.records.impacts import Cause, Impact, ImpactRow, Reason
from graphdb.review.impact.near_copies import near_copies
from graphdb.review.impact.rows import RowMaker
from graphdb.review.impact.sign_offs import row_id, with_sign_offs
from graphdb.review.impact.trails import Trail, follow_citations, nearest, starts, with_parents
from graphdb.store.base import KnowledgeBase
from graphdb.store.impact import citing_undated, retired_docs
from graphdb.store.items import find_doc_or_item, items_of, read_items


def impact(kb: KnowledgeBase, comparison: Comparison, depth: int | None = None) -> Impact:
    """What must be reviewed after a revision. `depth` limits the citations in a chain."""
    old, new = comparison.old, comparison.new
    causes = [
        Cause(change.old, change.new, change.severity, change.summary)
        for change in comparison.ranked
        if change.change != "same" and change.clause.kind != "front matter"
    ]
    items = {i.id: i for change in comparison.changes for i in (change.old, change.new) if i}
    successors = {c.old.id: c.new for c in reversed(comparison.changes) if c.old}
    renumbered = [
        Cause(change.old, change.new, 1, f"renumbered to {change.clause.number}")
        for change in comparison.changes
        if change.change == "same" and "renumbered" in change.kinds
    ]
    sources = with_parents(starts(causes), items)
    for trail in starts([*causes, *renumbered])[len(starts(causes)) :]:
        sources[trail.end].append(trail)
    known = _undated(kb, comparison, sources, items)
    rows = _trace(kb, [*causes, *renumbered], len(causes), items, known, successors, depth)
    return _listed(kb, (old.id, new.id), f"{old.label} → {new.label}", rows)


def clause_impact(kb: KnowledgeBase, name: str, depth: int | None = None) -> Impact:
    """What would have to be reviewed if this clause or any of its subclauses changed."""
    clause = find_doc_or_item(kb, name)
    if not isinstance(clause, Item):
        raise InputError(f"{name!r} is a document. Name one of its clauses, or two editions.")
    items = {item.id: item for item in items_of(kb.graph, clause.doc)}
    within = {clause.id: clause}
    for item in items.values():
        if item.parent in within:
            within[item.id] = item
    causes = [Cause(item, item, 1, "might change") for item in within.values()]
    rows = _trace(kb, causes, len(causes), items, [], {}, depth)
    return _listed(kb, (clause.id,), clause.heading or clause.id, rows)


def _undated(
    kb: KnowledgeBase,
    comparison: Comparison,
    sources: Mapping[str, list[Trail]],
    items: Mapping[str, Item],
) -> list[Trail]:
    """``NMS 1200, 5.2`` now leads into the new edition, but was written for the old numbers."""
    old, new = comparison.old, comparison.new
    if not old.designation or old.designation != new.designation:
        return []
    by_number = {
        items[id_].number: ways for id_, ways in sources.items() if items[id_].doc == old.id
    }
    return [
        trail.onward("cited by", clause)
        for number, clause in citing_undated(kb, new)
        for trail in by_number.get(number, ())
    ]


def _trace(
    kb: KnowledgeBase,
    causes: Sequence[Cause],
    changed: int,
    own: Mapping[str, Item],
    known: Iterable[Trail],
    successors: Mapping[str, Item | None],
    depth: int | None,
) -> list[ImpactRow]:
    """The first `changed` causes have another text. The rest only have another number."""
    origins = starts(causes[:changed])
    cited = follow_citations(kb, with_parents(origins, own), known, depth)
    items = {**own, **read_items(kb, cited.keys() - own.keys())}
    own_docs = {item.doc for item in own.values()}
    retired = retired_docs(kb) - own_docs

    # A clause of the old edition is reviewed in the new one.
    ways = defaultdict(list)
    for clause, trail in cited.items():
        heir = successors.get(clause, items[clause])
        if heir and heir.doc not in retired:
            ways[heir.id].append(trail if heir.id == clause else trail.onward("now", heir.id))
    citing = {clause: nearest(trails) for clause, trails in ways.items()}

    copies = defaultdict(list)
    for place, item in near_copies(
        kb, causes[:changed], retired | (own_docs if successors else set())
    ):
        if item.id not in citing and (source := causes[place].old):
            items[item.id] = item
            copies[item.id].append(
                Trail((("", source.id), ("copied in", item.id)), frozenset([place]))
            )
    copying = [nearest(trails) for trails in copies.values()]

    maker = RowMaker(kb, causes, items)
    return [
        *(maker.clause("citation", trail) for trail in citing.values()),
        *(maker.clause("near-copy", trail) for trail in copying),
        *maker.governed([*origins, *citing.values(), *copying]),
    ]


def _listed(
    kb: KnowledgeBase, subject: tuple[str, ...], title: str, rows: list[ImpactRow]
) -> Impact:
    def rank(row: ImpactRow) -> tuple[int, int, int, str, int]:
        citations = sum(step.link == "cited by" for step in row.path)
        place = (row.item.doc, row.item.position) if row.item else ("", 0)
        return get_args(Reason).index(row.reason), citations, -row.severity, *place

    named = (replace(row, id=row_id(subject, row)) for row in sorted(rows, key=rank))
    return with_sign_offs(kb, Impact(subject, title, tuple(named)))
