"""From two editions' clauses and their alignment to their changes. No database is involved."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence

from graphdb.records.changes import SEVERITY, Change, ChangeKind, Detail, Edit, Figures, Pair
from graphdb.records.documents import Item, full_text
from graphdb.review.wording.edits import redline, stretches
from graphdb.review.wording.pieces import Sentence, common_paragraphs, cut
from graphdb.review.wording.relocation import Sides, mark_moves, shared_out
from graphdb.review.wording.renumbering import new_numbers, renumbered
from graphdb.review.wording.weighing import weigh
from graphdb.text.citations import context_of

Row = tuple[Item | None, Item | None]

REGROUPED: set[ChangeKind] = {"split", "merged"}


def changes_between(
    old: Sequence[Item],
    new: Sequence[Item],
    pairs: Sequence[Pair],
    house_bodies: Container[str] = (),
    *,
    same_format: bool = True,
) -> tuple[Change, ...]:
    """A change for each pair and each clause outside any, in the new edition's order."""
    shapes = _shapes(pairs)
    paired = {item.id for pair in pairs for item in (pair.old, pair.new)}
    rows: list[Row] = [(pair.old, pair.new) for pair in pairs]
    rows += [(item, None) for item in old if item.id not in paired]
    rows += [(None, item) for item in new if item.id not in paired]
    shapes += [set() for _ in rows[len(pairs) :]]

    differing = [n for n, row in enumerate(rows) if shapes[n] & REGROUPED or _differ(*row)]
    numbers = new_numbers(pairs, old, new)
    sides = [
        (renumbered(before, after, numbers), after)
        for before, after in _sentences([rows[n] for n in differing], (old, new), house_bodies)
    ]
    moves: dict[int, list[Detail]] = defaultdict(list)
    for source, target in sorted(mark_moves(sides)):
        origin, goal = rows[differing[source]][0], rows[differing[target]][1]
        for n in {differing[source], differing[target]}:
            moves[n].append(Detail("moved", f"text of {_name(origin)}", _name(goal)))

    texts = dict(zip(differing, sides, strict=True))
    changes = [
        _change(row, shapes[n], texts.get(n), moves[n], _figures(row, shapes[n], same_format))
        for n, row in enumerate(rows)
    ]
    return _in_order(changes, pairs)


def _shapes(pairs: Sequence[Pair]) -> list[set[ChangeKind]]:
    olds, news = Counter(pair.old.id for pair in pairs), Counter(pair.new.id for pair in pairs)
    facts: list[dict[ChangeKind, bool]] = [
        {
            "moved": pair.moved,
            "renumbered": pair.old.number != pair.new.number,
            "split": olds[pair.old.id] > 1,
            "merged": news[pair.new.id] > 1,
        }
        for pair in pairs
    ]
    return [{kind for kind, holds in fact.items() if holds} for fact in facts]


def _text(item: Item) -> str:
    return full_text(item.title, item.text)


def _differ(old: Item | None, new: Item | None) -> bool:
    return not (old and new) or _text(old).split() != _text(new).split()


def _name(item: Item | None) -> str:
    return (item.number or item.title or item.id) if item else ""


def _sentences(
    rows: Sequence[Row],
    editions: tuple[Sequence[Item], Sequence[Item]],
    house_bodies: Container[str],
) -> list[Sides]:
    """Each row's two texts. A clause that is in several rows is shared out among them."""
    rows_of = Counter(item.id for row in rows for item in row if item)
    common: dict[str, set[str]] = defaultdict(set)
    for old, new in rows:
        if old and new and rows_of[old.id] == rows_of[new.id] == 1:
            common[old.id] = common[new.id] = common_paragraphs(_text(old), _text(new))
    wholes: list[dict[str, list[Sentence]]] = []
    for side, edition in enumerate(editions):
        context = context_of(edition, house_bodies)
        items = {item.id: item for row in rows if (item := row[side])}
        wholes.append(
            {id_: cut(_text(i), context, len(i.title), common[id_]) for id_, i in items.items()}
        )
    found: list[Sides] = [([], []) for _ in rows]
    for side in (0, 1):
        places = defaultdict(list)
        for place, row in enumerate(rows):
            if item := row[side]:
                places[item.id].append(place)
        for id_, own in places.items():
            others = [wholes[1 - side][o.id] if (o := rows[n][1 - side]) else [] for n in own]
            for place, share in zip(own, shared_out(wholes[side][id_], others), strict=True):
                found[place][side].extend(share)
    return found


def _change(
    row: Row,
    shape: set[ChangeKind],
    sides: Sides | None,
    moves: list[Detail],
    figures: Figures | None,
) -> Change:
    old, new = row
    if sides is None:
        kinds, details = set[ChangeKind](), list[Detail]()
        edits: tuple[Edit, ...] = (Edit("same", *(_text(item) if item else "" for item in row)),)
    else:
        script = stretches(*sides)
        kinds, details = weigh(script)
        edits = redline(script)
    if moves:
        kinds.add("moved")
    changed = kinds or shape & REGROUPED or figures == "changed"
    return Change(
        "added" if not old else "removed" if not new else "changed" if changed else "same",
        tuple(kind for kind in SEVERITY if kind in kinds | shape),
        old,
        new,
        (*details, *moves),
        edits,
        figures,
    )


def _figures(row: Row, shape: set[ChangeKind], same_format: bool) -> Figures | None:
    """Two formats store one picture in different bytes, and a drawing in lines has no digest."""
    old, new = (item.figures if item else () for item in row)
    if not old and not new:
        return None
    if not same_format or None in row or shape & REGROUPED or "" in old + new:
        return "not compared"
    return "same" if old == new else "changed"


def _in_order(changes: list[Change], pairs: Sequence[Pair]) -> tuple[Change, ...]:
    """A removed clause follows the last one before it that stayed in its place."""
    stayed = {p.old.position: p.new.position for p in reversed(pairs) if not p.moved}
    anchors, anchor = {}, -1
    for position in sorted(change.old.position for change in changes if change.old):
        anchors[position] = anchor = stayed.get(position, anchor)

    def place(change: Change) -> tuple[int, int, int]:
        before = change.old.position if change.old else -1
        return (change.new.position, 0, before) if change.new else (anchors[before], 1, before)

    return tuple(sorted(changes, key=place))
