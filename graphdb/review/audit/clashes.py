"""Whether two near-identical requirements demand different things of the same subject."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from graphdb.records.changes import Detail
from graphdb.review.wording.edits import Stretch, stretches
from graphdb.review.wording.pieces import Piece, Sentence
from graphdb.review.wording.weighing import weigh
from graphdb.text.quantities import Quantity

# A number after one of these is a name.
_NAMING = re.compile(
    r"(?i)class|type|grade|version|level|category|step|phase|mode|group|zone|stage|task|case|第"
)


def clash(one: Sequence[Sentence], other: Sequence[Sentence]) -> list[Detail]:
    """The values and modals in which they differ. There are none if their subjects differ too."""
    script = stretches(one, other)
    if any(all(_names(script, place, side) for side in (1, 2)) for place in _changes(script)):
        return []
    return [
        detail
        for detail in weigh(script, rounded=True)[1]
        if detail.kind != "citation"
        and detail.old
        and detail.new
        and (detail.kind == "value" or detail.old.lower() != detail.new.lower())
    ]


def _changes(script: Sequence[Stretch]) -> Iterator[int]:
    return (place for place, stretch in enumerate(script) if not stretch.same)


def _names(script: Sequence[Stretch], place: int, side: int) -> bool:
    """Whether one side of a change holds a name: M12, OSPF, the 2 of "Class 2"."""
    before: list[Piece] = list(
        chain.from_iterable(s.old if side == 1 else s.new for s in script[:place])
    )
    for piece in script[place].old if side == 1 else script[place].new:
        if piece.role == "code" and not piece.key.startswith("0x"):
            return True
        if piece.role == "word" and any(map(str.isupper, piece.key if before else piece.key[1:])):
            return True
        if isinstance(piece.meaning, Quantity) and not piece.meaning.unit:
            in_subject = not any(earlier.role == "modal" for earlier in before)
            if in_subject or _NAMING.fullmatch(before[-1].key):
                return True
        before.append(piece)
    return False
