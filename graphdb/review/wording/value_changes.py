"""Which values and citations an edit changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from graphdb.records.changes import Detail
from graphdb.review.wording.edits import Stretch, changed_pieces
from graphdb.review.wording.obligation_changes import restates_limit
from graphdb.review.wording.pieces import Piece, quoted
from graphdb.text.quantities import Quantity, same_amount

IN_PLACE = 6  # pieces a side: in a change this short, one number has taken another's place


class _Value(NamedTuple):
    piece: Piece
    place: int  # of its stretch
    beside: frozenset[tuple[int, str]]  # the words before and after it


def changed_values(script: Sequence[Stretch], *, rounded: bool = False) -> Iterator[Detail]:
    """Numbers, units, tolerances and bounds. An equal amount in another unit is no change."""
    if restates_limit(*changed_pieces(script)):
        script = [
            Stretch(s.same, *([p for p in side if p.role != "limit"] for side in s.sides))
            for s in script
        ]
    gone: list[_Value] = []
    came: list[_Value] = []
    for place, stretch in enumerate(script):
        if stretch.same:
            continue
        old, new = _values(script, place, 0), _values(script, place, 1)
        if len(old) == len(new) and all(
            _equal(a, b, rounded) for a, b in zip(old, new, strict=True)
        ):
            continue
        short = max(len(stretch.old), len(stretch.new)) <= IN_PLACE
        in_place = short and _roles(old) & _roles(new)
        gone += [value for value in old if in_place or _counts(value.piece, stretch)]
        came += [value for value in new if in_place or _counts(value.piece, stretch)]

    yield from _unsettled(gone, came)


def _unsettled(gone: list[_Value], came: list[_Value]) -> Iterator[Detail]:
    """A value that took its words along has only moved. One that did not may have been swapped."""
    arrivals: dict[tuple[str, tuple[int, str]], list[_Value]] = {}
    for value in came:
        for word in value.beside:
            arrivals.setdefault((value.piece.key, word), []).append(value)
    settled: set[int] = set()
    for value in gone:
        twins = (
            twin
            for word in sorted(value.beside)
            for twin in arrivals.get((value.piece.key, word), ())
        )
        if twin := next((twin for twin in twins if id(twin) not in settled), None):
            settled |= {id(value), id(twin)}
    left: dict[int, tuple[list[str], list[str]]] = {}
    for side, values in enumerate((gone, came)):
        for value in values:
            if id(value) not in settled:
                left.setdefault(value.place, ([], []))[side].append(quoted([value.piece]))
    for _, (before, after) in sorted(left.items()):
        yield Detail("value", ", ".join(before), ", ".join(after))


def changed_citations(script: Sequence[Stretch]) -> Iterator[Detail]:
    """Citations that one text has and the other lacks, however they are spelled."""
    before = {cited for stretch in script for piece in stretch.old for cited in _cited(piece)}
    after = {cited for stretch in script for piece in stretch.new for cited in _cited(piece)}
    for stretch in script:
        if stretch.same:
            continue
        old, new = ([p for p in side if not p.moved and _cited(p)] for side in stretch.sides)
        in_place = len(old) == len(new) == 1 and len(stretch.old + stretch.new) == 2
        if in_place and _cited(old[0]) != _cited(new[0]):
            yield Detail("citation", quoted(old), quoted(new))
            continue
        gone = [quoted([piece]) for piece in old if not _cited(piece) <= after]
        came = [quoted([piece]) for piece in new if not _cited(piece) <= before]
        if gone or came:
            yield Detail("citation", ", ".join(gone), ", ".join(came))


def _cited(piece: Piece) -> set[object]:
    if isinstance(piece.meaning, tuple):
        return {replace(citation, quote="") for citation in piece.meaning}
    return {piece.key.casefold()} if piece.role == "label" else set()


def _values(script: Sequence[Stretch], place: int, side: int) -> list[_Value]:
    before, own, after = (
        script[near].sides[side] if 0 <= near < len(script) else []
        for near in (place - 1, place, place + 1)
    )
    keys = [piece.key.casefold() for piece in (*before[-1:], *own, *after[:1])]
    return [
        _Value(
            piece,
            place,
            frozenset(
                (step, keys[at + step])
                for step in (-1, 1)
                if 0 <= at + step < len(keys) and keys[at + step].isalpha() and len(own) > 1
            ),
        )
        for at, piece in enumerate(own, len(before[-1:]))
        if piece.role in ("number", "code", "limit") and not piece.moved
    ]


def _roles(values: list[_Value]) -> set[bool]:
    return {value.piece.role == "limit" for value in values}


def _equal(old: _Value, new: _Value, rounded: bool) -> bool:
    one, other = old.piece, new.piece
    if isinstance(one.meaning, Quantity) and isinstance(other.meaning, Quantity):
        return same_amount(one.meaning, other.meaning, rounded=rounded)
    return one.role == other.role and (one.meaning or one.key) == (other.meaning or other.key)


def _counts(piece: Piece, stretch: Stretch) -> bool:
    """Whether it is a value even though nothing of its kind stands in its place."""
    alone = sum(not other.moved for other in chain(stretch.old, stretch.new)) == 1
    if not isinstance(piece.meaning, Quantity):
        return piece.role == "limit" and piece.binding and alone
    if piece.meaning.unit or piece.meaning.tolerance or "|" in piece.layout:
        return True
    footnote_mark = piece.key.isdigit() and alone
    return piece.binding and not footnote_mark and not piece.key.isalpha()
