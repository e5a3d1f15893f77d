"""Give a document's clauses their ids, keeping those that they have had before."""

import re
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from graphdb.records.documents import Clause, Item
from graphdb.records.ids import distinct_ids, item_id, text_hash
from graphdb.store.graph import Transaction

Ids = dict[str, None]  # sets that can be chained without being copied


def item_ids(
    tx: Transaction, documents: Mapping[str, Sequence[Clause]], before: Iterable[Item]
) -> dict[str, list[str]]:
    """For each document's clauses, ids that no other document uses."""
    earlier, elsewhere = defaultdict(list), defaultdict[str, Ids](dict)
    for item in before:
        earlier[item.doc].append(item)
    while True:
        ids, taken = {}, Ids()
        for doc, clauses in documents.items():
            ids[doc] = _ids(doc, clauses, earlier[doc], taken, elsewhere[doc])
            taken |= dict.fromkeys(ids[doc])
        clashes = tx.read("items/held_elsewhere", docs=[{"id": d, "ids": ids[d]} for d in ids])
        if not clashes:
            return ids
        for row in clashes:
            elsewhere[row["doc"]][row["id"]] = None


def _ids(doc: str, clauses: Sequence[Clause], before: Sequence[Item], *taken: Ids) -> list[str]:
    wanted = [item_id(doc, clause) for clause in clauses]
    kept = _kept(wanted, clauses, before)
    others = [id_ for position, id_ in enumerate(wanted) if position not in kept]
    given = iter(distinct_ids(others, ChainMap(dict.fromkeys(kept.values()), *taken)))
    return [kept.get(position) or next(given) for position in range(len(wanted))]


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
