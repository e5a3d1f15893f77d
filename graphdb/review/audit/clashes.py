"""Whether two near-identical requirements demand different things of the same subject."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from graphdb.records.changes import Detail
from graphdb.review.boilerplate import is_example
from graphdb.review.wording.edits import Stretch, changed_pieces, stretches
from graphdb.review.wording.obligation_changes import restates_limit
from graphdb.review.wording.pieces import CLASS_WORD, Piece, content, cut
from graphdb.review.wording.value_changes import changed_values
from graphdb.text.citations import Context
from graphdb.text.obligations import find_modals, find_negations, force
from graphdb.text.quantities import Quantity, same_amount
from graphdb.text.terms import content_terms
from graphdb.text.tokens import tokens

# A number after one of these is a name.
_NAMING = re.compile(rf"(?i){CLASS_WORD}|version|step|phase|mode|group|stage|task|case|第")
# What such a sentence is about stands outside it: in the heading, a table's head or a form.
_POINTING = re.compile(
    r"(?im)\b(?:this|these|such)\b(?! (?:as|that)\b)"
    r"(?! (?:\w+ )?(?:standard|document|specification)\b)"
    r"(?! (?:code|(?:sub)?(?:part|section|clause))\b)"
    r"|^(?:it|they|otherwise|shall|must|should|may)\b|^(?:\S+ ){0,2}\S+: |:$"
)
_REMARK = re.compile(r"(?i)it (?:\w+ ){1,2}be noted(?:,| that)")
_CODE = re.compile(r"[\d, ]+|.*0x.*")


class Clash(NamedTuple):
    """What two requirements differ in, and the signs that they are about different things."""

    details: tuple[Detail, ...]
    signs: int
    pointing: bool  # only the headings tell what the sentences are about


def clash(one: str, other: str) -> Clash | None:
    """The values and strengths in which two sentences differ, unless their subjects do too."""
    ours, theirs = _demands(one), _demands(other)
    if not ours or not theirs or any(is_example(t) or _REMARK.match(t) for t in (one, other)):
        return None
    script = stretches(cut(one, Context()), cut(other, Context()))
    changes = [place for place, stretch in enumerate(script) if not stretch.same]
    if any(_names(script, place, 0) and _names(script, place, 1) for place in changes):
        return None
    gone, came = changed_pieces(script)
    # "Not ... not" says what no "not" says, and "not less than" what "at least" does.
    restated = restates_limit(gone, came) or (
        len(find_negations(one)) - len(find_negations(other))
    ) in (2, -2)
    strengths = list(_strengths(ours, theirs, restated))
    values = [d for d in changed_values(script, rounded=True) if d.old and d.new]
    values = values if _other_amounts(gone, came) else []
    # A value that comes with a name of its own, as in "G.Bond/ATM", is that thing's.
    if not strengths and (not values or _capitals(gone) != _capitals(came)):
        return None
    is_code = any(_CODE.fullmatch(value) for d in values for value in (d.old, d.new))
    reworded = set(content(gone)) != set(content(came))
    signs = (
        len(strengths) + len(values) > 1,  # two differences suggest two cases
        is_code,
        is_code and (reworded or ours[0].negative),  # to forbid 1 and to forbid 2 is no quarrel
        _capitals(gone) != _capitals(came),
        all(any(piece.role == "citation" for piece in side) for side in (gone, came)),
        [demand.verb for demand in ours] != [demand.verb for demand in theirs],
        reworded and ours[0].negative != theirs[0].negative,  # a rule, and its exception
        *[" | " in one or " | " in other] * 2,  # each table has columns of its own
    )
    pointing = _POINTING.search(f"{one}\n{other}") is not None
    return Clash((*strengths, *values), sum(signs), pointing)


def _capitals(pieces: list[Piece]) -> set[str]:
    """The words that are names by their capitals: OSPF, QoS, the Eth of G.Bond/Eth."""
    return {
        piece.key
        for before, piece in zip([None, *pieces], pieces, strict=False)
        if piece.role == "word"
        and any(map(str.isupper, piece.key if before and before.key == "/" else piece.key[1:]))
    }


def _other_amounts(gone: list[Piece], came: list[Piece]) -> bool:
    """It is none if one sentence only spells out a unit or a bound that the other implies."""
    if all(any(piece.role in ("limit", "code") for piece in side) for side in (gone, came)):
        return True
    ours, theirs = (
        [p.meaning for p in side if isinstance(p.meaning, Quantity)] for side in (gone, came)
    )
    return any(
        not same_amount(a, b, rounded=True) and (a.number != b.number or bool(a.unit and b.unit))
        for a, b in zip(ours, theirs, strict=False)
    )


class _Demand(NamedTuple):
    words: str  # "shall not"
    strength: str
    negative: bool
    verb: list[str]


def _demands(text: str) -> list[_Demand]:
    demands = []
    for modal in find_modals(text):
        if modal.stated:
            strength, negative = force(text, modal)
            following = content_terms(tokens(text[modal.end :]))[:1]
            words = text[modal.start : modal.end]
            if negative and not modal.forbids:
                words = (
                    f"{words} {'NOT' if words.isupper() else 'not'}"
                    if words.isascii()
                    else f"不{words}"
                )
            demands.append(_Demand(words, strength, negative, following))
    return demands


def _strengths(ours: list[_Demand], theirs: list[_Demand], restated: bool) -> Iterator[Detail]:
    """Modals in like places. "Shall not be wet" agrees with "shall be dry", so verbs count."""
    if len(ours) == len(theirs):
        for one, other in zip(ours, theirs, strict=True):
            opposed = one.negative != other.negative and not restated
            if (opposed and one.verb == other.verb) or (
                not opposed and one.strength != other.strength
            ):
                yield Detail("obligation", one.words, other.words)


def _names(script: Sequence[Stretch], place: int, side: int) -> bool:
    """Whether one side of a change holds a name: M12, OSPF, the 2 of "Class 2"."""
    before = [piece for stretch in script[:place] for piece in stretch.sides[side]]
    others = {piece.key.casefold() for piece in script[place].sides[1 - side]}
    for piece in script[place].sides[side]:
        if piece.key.casefold() not in others and _is_name(piece, before):
            return True
        before.append(piece)
    return False


def _is_name(piece: Piece, before: list[Piece]) -> bool:
    if isinstance(piece.meaning, Quantity) and not piece.meaning.unit:
        in_subject = not any(earlier.role == "modal" for earlier in before)
        if in_subject or _NAMING.fullmatch(before[-1].key):
            return True
        # HTTP/2 is a name, and L/360 a limit.
        return before[-1].key == "/" and re.fullmatch("[A-Z]{2,}", before[-2].key) is not None
    if piece.role == "word":
        quoted = piece.layout.endswith(tuple("\"'“‘"))
        return quoted or any(map(str.isupper, piece.key if before else piece.key[1:]))
    return piece.role == "code" and not piece.key.startswith("0x")
