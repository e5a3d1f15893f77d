"""List what a revision, or a change to one clause, would touch."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from graphdb.errors import InputError
from graphdb.records.changes import Comparison
from graphdb.records.documents import Item
from graphdb.records.impacts import Cause, Impact, ImpactRow, Reason
from graphdb.review.impact.near_copies import near_copies
from graphdb.review.impact.rows import RowMaker
from graphdb.review.impact.sign_offs import row_id, with_sign_offs
from graphdb.review.impact.trails import (
    Trail,
    follow_citations,
    nearest,
    start,
    starts,
    with_parents,
)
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
    causes += [
        Cause(change.old, change.new, 1, f"renumbered: {change.heading}", reworded=False)
        for change in comparison.changes
        if change.change == "same" and "renumbered" in change.kinds
    ]
    own = {i.id: i for change in comparison.changes for i in (change.old, change.new) if i}
    successors = {c.old.id: c.new for c in reversed(comparison.changes) if c.old}
    sources = with_parents(starts(causes), own)
    cited = follow_citations(kb, sources, _undated(kb, comparison, causes, sources), depth)
    rows = _rows(kb, causes, own, _in_new_edition(cited, successors), {old.id, new.id})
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
    cited = follow_citations(kb, with_parents(starts(causes), items), [], depth)
    rows = _rows(kb, causes, items, cited, set())
    return _listed(kb, (clause.id,), clause.heading or clause.id, rows)


def _undated(
    kb: KnowledgeBase,
    comparison: Comparison,
    causes: Sequence[Cause],
    sources: Mapping[str, list[Trail]],
) -> list[Trail]:
    """``NMS 1200, 5.2`` now leads into the new edition, but was written for the old numbers."""
    old, new = comparison.old, comparison.new
    if not old.designation or old.designation != new.designation:
        return []
    ways = {c.old.number: list(sources.get(c.old.id, ())) for c in comparison.changes if c.old}
    for place, cause in enumerate(causes):
        if cause.old and not cause.reworded:
            ways[cause.old.number].append(start(cause.old, place))
    return [
        trail.onward("cited by", clause)
        for number, clause in citing_undated(kb, new)
        for trail in ways.get(number, ())
    ]


def _in_new_edition(
    cited: Mapping[str, Trail], successors: Mapping[str, Item | None]
) -> dict[str, Trail]:
    """A clause of the old edition is reviewed in the new one, if it is still there."""
    ways = defaultdict(list)
    for clause, trail in cited.items():
        if clause not in successors:
            ways[clause].append(trail)
        elif heir := successors[clause]:
            ways[heir.id].append(trail.onward("now", heir.id))
    return {clause: nearest(trails) for clause, trails in ways.items()}


def _rows(
    kb: KnowledgeBase,
    causes: Sequence[Cause],
    own: Mapping[str, Item],
    cited: Mapping[str, Trail],
    editions: set[str],
) -> list[ImpactRow]:
    passed = {clause for trail in cited.values() for _, clause in trail.hops}
    items = {**own, **read_items(kb, passed - own.keys())}
    retired = retired_docs(kb) - {item.doc for item in own.values()}
    citing = [trail for clause, trail in cited.items() if items[clause].doc not in retired]
    copies = defaultdict(list)
    for place, source, copy in near_copies(kb, causes, retired | editions):
        if copy.id not in cited:
            items[copy.id] = copy
            copies[copy.id].append(start(source, place).onward("copied in", copy.id))
    copying = [nearest(trails) for trails in copies.values()]
    maker = RowMaker(kb, causes, items)
    return [
        *(maker.clause("citation", trail) for trail in citing),
        *(maker.clause("near-copy", trail) for trail in copying),
        *maker.governed([*starts(causes), *citing, *copying]),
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
