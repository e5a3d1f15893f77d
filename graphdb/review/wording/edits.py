"""The stretches in which two texts agree and differ: first by sentences, then by words."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import Literal, NamedTuple

from rapidfuzz.distance import Indel

from graphdb.records.changes import Edit
from graphdb.review.wording.pieces import Piece, Sentence
from graphdb.text.sentences import MARKER

ISLAND = 2  # so few pieces agree by chance between two longer changes
LARGEST_TABLE = 30_000**2  # bits that one comparison may use; longer texts are halved


class Stretch(NamedTuple):
    """Pieces of both texts. Those that are marked as moved count for neither state."""

    same: bool
    old: list[Piece]
    new: list[Piece]

    @property
    def sides(self) -> tuple[list[Piece], list[Piece]]:
        """The old pieces and the new."""
        return self.old, self.new


def squeezed(pieces: Iterable[Piece]) -> str:
    """The text without any layout, but for what parts two numbers: 1 | 25 is not 12 | 5."""
    keys, last = [], None
    for piece in pieces:
        if not piece.moved:
            keys.append(f" {piece.key}" if last == piece.role == "number" else piece.key)
            last = piece.role
    return "".join(keys)


def unmatched(old: Sequence[Sentence], new: Sequence[Sentence]) -> tuple[list[int], list[int]]:
    """The places, on each side, of the sentences that the other lacks at that point."""
    runs = [run for run in _runs([*map(squeezed, old)], [*map(squeezed, new)]) if not run[0]]
    olds, news = range(len(old)), range(len(new))
    return [i for run in runs for i in olds[run[1]]], [j for run in runs for j in news[run[2]]]


def stretches(old: Sequence[Sentence], new: Sequence[Sentence]) -> list[Stretch]:
    """The stretches that add up to both texts."""
    found = []
    for same, olds, news in _runs([*map(squeezed, old)], [*map(squeezed, new)]):
        gone, came = list(chain(*old[olds])), list(chain(*new[news]))
        found += [Stretch(True, gone, came)] if same else _without_islands(_by_words(gone, came))
    return _joined(found)


def changed_pieces(script: Sequence[Stretch]) -> tuple[list[Piece], list[Piece]]:
    """The pieces that are gone, and those that have come."""
    changes = [stretch for stretch in script if not stretch.same]
    gone, came = ([p for c in changes for p in c.sides[side] if not p.moved] for side in (0, 1))
    return gone, came


def redline(script: Iterable[Stretch]) -> tuple[Edit, ...]:
    """The stretches as text."""
    edits = []
    for stretch in script:
        state: Literal["same", "changed"] = "same" if stretch.same else "changed"
        if not any(piece.moved for piece in chain(stretch.old, stretch.new)):
            edits.append(Edit(state, _text(stretch.old), _text(stretch.new)))
            continue
        for moved, pieces in groupby(stretch.old, lambda piece: piece.moved):
            edits.append(Edit("moved" if moved else state, _text(pieces), ""))
        for moved, pieces in groupby(stretch.new, lambda piece: piece.moved):
            edits.append(Edit("moved" if moved else state, "", _text(pieces)))
    return tuple(edits)


def _text(pieces: Iterable[Piece]) -> str:
    return "".join(piece.layout + piece.printed for piece in pieces)


def _by_words(old: list[Piece], new: list[Piece]) -> list[Stretch]:
    if len(old) * len(new) > LARGEST_TABLE:
        i, j = len(old) // 2, len(new) // 2
        return _by_words(old[:i], new[:j]) + _by_words(old[i:], new[j:])
    keys = ([object() if piece.moved else piece.key for piece in side] for side in (old, new))
    return _joined(
        Stretch(same or _only_layout(old[olds], new[news]), old[olds], new[news])
        for same, olds, news in _runs(*keys)
    )


def _only_layout(old: list[Piece], new: list[Piece]) -> bool:
    before, after = squeezed(old), squeezed(new)
    if before == after or _text(old) == _text(new):  # a reference that was left as it stood
        return True
    if _only_marks([p for p in old if not p.moved], [p for p in new if not p.moved]):
        return True
    if any(side and side[0].role == "title" for side in (old, new)):
        return before.casefold() == after.casefold()
    # One format runs a list on in a paragraph, and so its markers become text.
    lone = old if not after else new if not before else []
    return len(lone) > 1 and MARKER.fullmatch(f"{before}{after} ") is not None


def _only_marks(old: list[Piece], new: list[Piece]) -> bool:
    """Each format sets and counts footnotes in its own way."""
    for marks, others in ((old, new), (new, old)):
        if marks and all(piece.role == "mark" for piece in marks):
            return all(piece.role == "mark" or piece.key.isdigit() for piece in others) and not (
                squeezed(marks)[0] == squeezed(others)[:1] == "["  # entries of a bibliography
            )
    return False


def _runs(old: Sequence[Hashable], new: Sequence[Hashable]) -> Iterator[tuple[bool, slice, slice]]:
    """Alternating runs of a longest common subsequence and of what lies between."""
    numbers = {key: number for number, key in enumerate(chain(old, new))}
    steps = Indel.opcodes([numbers[key] for key in old], [numbers[key] for key in new])
    for same, group in groupby(steps, lambda step: step.tag == "equal"):
        run = list(group)
        yield (
            same,
            slice(run[0].src_start, run[-1].src_end),
            slice(run[0].dest_start, run[-1].dest_end),
        )


def _without_islands(script: list[Stretch]) -> list[Stretch]:
    def longer(place: int) -> bool:
        return max(len(script[place].old), len(script[place].new)) > ISLAND

    return [
        stretch._replace(same=False)
        if 0 < place < len(script) - 1
        and not longer(place)
        and longer(place - 1)
        and longer(place + 1)
        else stretch
        for place, stretch in enumerate(script)
    ]


def _joined(script: Iterable[Stretch]) -> list[Stretch]:
    joined: list[Stretch] = []
    for stretch in script:
        if not joined or joined[-1].same != stretch.same:
            joined.append(Stretch(stretch.same, [], []))
        joined[-1].old.extend(stretch.old)
        joined[-1].new.extend(stretch.new)
    return joined
