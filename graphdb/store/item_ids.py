"""Give a document's clauses their ids, keeping those that they have had before."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from graphdb.records.documents import Clause, Item
from graphdb.records.ids import distinct_ids, item_id, text_hash
from graphdb.store.graph import Transaction


def item_ids(
    tx: Transaction,
    doc_id: str,
    clauses: Sequence[Clause],
    before: Sequence[Item],
    taken: Collection[str],
) -> list[str]:
    """An id for each clause that no other document uses, nor is among those just taken."""
    wanted = [item_id(doc_id, clause) for clause in clauses]
    kept = _kept(wanted, clauses, before)
    unavailable = {*taken, *kept.values()}
    others = [id_ for position, id_ in enumerate(wanted) if position not in kept]
    while True:
        given = distinct_ids(others, unavailable)
        clashes = tx.read("items/held_elsewhere", ids=given, doc=doc_id)
        if not clashes:
            remaining = iter(given)
            return [kept.get(position) or next(remaining) for position in range(len(wanted))]
        unavailable.update(row["id"] for row in clashes)


def _kept(
    wanted: Sequence[str], clauses: Sequence[Clause], before: Sequence[Item]
) -> dict[int, str]:
    """By position, the ids that must not pass to another clause that asks for the same one.

    A table's row keeps its ``~2`` when the plain id comes free. Clauses with one number or one
    title, or with neither, are told apart by their text.
    """
    own_ids = {clause.id for clause in clauses}
    by_base: dict[str, str] = {}
    by_text: dict[tuple[str, str], list[str]] = defaultdict(list)
    for item in reversed(before):
        base = item.id if item.id in own_ids else re.sub(r"~\d+$", "", item.id)
        by_base[base] = item.id
        by_text[base, text_hash(item.title, item.text)].append(item.id)
    kept = {}
    for position, (base, clause) in enumerate(zip(wanted, clauses, strict=True)):
        if clause.id and base in by_base:
            kept[position] = by_base[base]
        elif base in by_base and (same := by_text[base, text_hash(clause.title, clause.text)]):
            kept[position] = same.pop()
    return kept
