"""Which obligations an edit adds, drops or changes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from graphdb.records.changes import Detail
from graphdb.review.wording.edits import Stretch
from graphdb.review.wording.pieces import Piece, Sentence, content, quoted
from graphdb.text.obligations import Modal
from graphdb.text.quantities import OPPOSITE

SURVIVING = 0.4  # a sentence that keeps less of its content has been replaced, not edited
REWORDED = 0.5  # Dice's coefficient from which a dropped and an added sentence are one
SMALL_EDIT = 2  # pieces; this never replaces a sentence, however short

Force = tuple[tuple[tuple[str, bool], ...], int]


def replaced_sentences(script: Sequence[Stretch], side: int) -> dict[int, Sentence]:
    """By their starts, the sentences of the old (0) or new (1) text that the other lacks."""
    states = [(p, s.same) for s in script for p in s.sides[side] if not p.moved]
    found = {}
    for start, group in groupby(states, lambda state: state[0].sentence):
        pieces = list(group)
        kept = [piece for piece, same in pieces if same]
        if kept and len(pieces) - len(kept) <= SMALL_EDIT:
            continue
        sentence = tuple(piece for piece, _ in pieces)
        if not kept or len(content(kept)) < SURVIVING * len(content(sentence)):
            found[start] = sentence
    return found


def replaced_obligations(
    dropped: Iterable[Sentence], added: Iterable[Sentence]
) -> Iterator[Detail]:
    """The obligations among whole sentences, but for those that are only put in other words."""
    arrivals = [(sentence, set(content(sentence))) for sentence in added if sentence[0].binding]
    for sentence in (sentence for sentence in dropped if sentence[0].binding):
        words = set(content(sentence))
        shares = [2 * len(words & its) / (len(words) + len(its) or 1) for _, its in arrivals]
        if max(shares, default=0) < REWORDED:
            yield Detail("obligation", quoted(sentence), "")
            continue
        successor, _ = arrivals.pop(shares.index(max(shares)))
        if _force(sentence) != _force(successor):
            yield Detail("obligation", quoted(sentence), quoted(successor))
    yield from (Detail("obligation", "", quoted(sentence)) for sentence, _ in arrivals)


def edited_obligations(
    script: Sequence[Stretch], dropped: set[int], added: set[int]
) -> Iterator[Detail]:
    """The modals and negations that changed in sentences that both texts have."""
    for passage in _passages(script):
        hunks = [
            (place, _outside(script[place].old, dropped), _outside(script[place].new, added))
            for place in passage
        ]
        gone = [piece for _, old, _ in hunks for piece in old]
        came = [piece for _, _, new in hunks for piece in new]
        swapped = any(_is_swap(old, new) for _, old, new in hunks)
        turned = [p for hunk in hunks for p in _turned(script, *hunk) if p.role == "modal"]
        # Counting misses a "not" that goes from one modal to another.
        if swapped or len(turned) > 1 or not _equivalent(gone, came):
            for place, old, new in hunks:
                if _is_swap(old, new) or _force(old) != _force(new):
                    yield _detail(script, place, old, new)


def _passages(script: Sequence[Stretch]) -> Iterator[list[int]]:
    """The places of the changes, grouped where no sentence ends between them."""
    passage: list[int] = []
    for place, stretch in enumerate(script):
        if not stretch.same:
            passage.append(place)
        elif len({piece.sentence for piece in stretch.new}) > 1:
            yield passage
            passage = []
    yield passage


def _outside(pieces: list[Piece], sentences: set[int]) -> list[Piece]:
    return [piece for piece in pieces if not piece.moved and piece.sentence not in sentences]


def _is_swap(old: list[Piece], new: list[Piece]) -> bool:
    """One modal for another, as in "required" for "optional", whatever happens elsewhere."""
    modals = len(old) == len(new) == 1 and old[0].role == new[0].role == "modal"
    return modals and _force(old, stated_only=False) != _force(new, stated_only=False)


def _force(pieces: Iterable[Piece], *, stated_only: bool = True) -> Force:
    """The strengths, with whether they are keywords in capitals, and the count of negations."""
    strengths, negations = Counter[tuple[str, bool]](), 0
    for piece in pieces:
        negations += piece.role == "negation"
        if isinstance(modal := piece.meaning, Modal) and (modal.stated or not stated_only):
            strengths[modal.strength, piece.key.isupper()] += 1
            negations += modal.forbids
    return tuple(sorted(strengths.elements())), negations


def _equivalent(gone: list[Piece], came: list[Piece]) -> bool:
    before, after = _force(gone), _force(came)
    return before == after or (before[0] == after[0] and restates_limit(gone, came))


def restates_limit(gone: Sequence[Piece], came: Sequence[Piece]) -> bool:
    """Whether "not less than" became "at least", or the like."""
    old, new = ([str(p.meaning) for p in side if p.role == "limit"] for side in (gone, came))
    turned = abs(_force(gone)[1] - _force(came)[1]) == 1
    return turned and len(old) == len(new) == 1 and OPPOSITE[old[0]] == new[0]


def _turned(
    script: Sequence[Stretch], place: int, old: list[Piece], new: list[Piece]
) -> list[Piece]:
    """If a change is a lone negation, the word that it turns: before "not", or after 不."""
    if len(old + new) != 1 or (lone := (old + new)[0]).role != "negation":
        return []
    if lone.key.isascii():
        return script[place - 1].new[-1:] if place else []
    return [piece for stretch in script[place + 1 : place + 2] for piece in stretch.new[:1]]


def _detail(script: Sequence[Stretch], place: int, old: list[Piece], new: list[Piece]) -> Detail:
    """The words that changed. A lone "not" is shown with the word that it turns."""
    if word := _turned(script, place, old, new):
        leads = (old + new)[0].key.isascii()
        old, new = (word + old, word + new) if leads else (old + word, new + word)
    return Detail("obligation", quoted(old), quoted(new))
