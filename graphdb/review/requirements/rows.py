"""The requirements of one clause."""

import re
from collections.abc import Iterator
from functools import partial

from graphdb.records.documents import Doc, Item
from graphdb.records.ids import short_id
from graphdb.records.requirements import STRENGTHS, Amount, Requirement, Strength
from graphdb.review.boilerplate import is_formula
from graphdb.review.requirements.statements import statements
from graphdb.review.wording.pieces import Sentence, cut, quoted
from graphdb.text.citations import Context
from graphdb.text.designations import plain
from graphdb.text.obligations import find_modals, force, may_oblige
from graphdb.text.quantities import OPPOSITE, Quantity
from graphdb.text.sentences import MARKER

NEAR = 6  # pieces between a bound and its number: "the maximum speed shall be 5"

_EXTREME = re.compile(r"(?i)at(?:least|most)|m(?:in|ax)|[至最]")  # no "not" turns these round
_CONDITIONS = ("if", "when", "where", "while", "unless", "until")


def requirements_of(
    doc: Doc, item: Item, parent: Item | None, context: Context, capitals_only: bool = False
) -> Iterator[Requirement]:
    """The rows of a clause. With `capitals_only`, a modal in lower case is plain English."""
    forces = partial(_forces, capitals_only=capitals_only)
    for statement in statements(_with_lead_in(item, parent), lambda text: bool(forces(text))):
        strength, negative = min(forces(statement.own), key=lambda found: STRENGTHS.index(found[0]))
        if (statement.in_note and strength != "shall") or is_formula(statement.own):
            continue
        wording = [
            MARKER.sub("", line[:6], 1) + line[6:] for line in plain(statement.text).split("\n")
        ]
        yield Requirement(
            id=short_id(
                doc.designation or doc.id, parent.title if parent else "", item.title, *wording
            ),
            doc=doc.id,
            document=doc.label,
            clause=item.id,
            number=item.number,
            title=item.title,
            page=item.page,
            strength=strength,
            negative=negative,
            text=statement.text,
            quantities=tuple(a for s in cut(statement.text, context) for a in _amounts(s)),
        )


def _forces(text: str, capitals_only: bool) -> list[tuple[Strength, bool]]:
    modals = find_modals(text) if may_oblige(text) else []
    return [
        force(text, modal)
        for modal in modals
        if modal.stated and not (capitals_only and text[modal.start].islower())
    ]


def _with_lead_in(item: Item, parent: Item | None) -> str:
    """Where a list's items are numbered as subclauses, their lead-in ends the parent's text."""
    text = item.text or item.title
    if parent and not (item.title and item.text) and parent.text.endswith((":", "：")):
        return f"{parent.text.rpartition(chr(10))[2]}\n{text}"
    return text


def _amounts(sentence: Sentence) -> Iterator[Amount]:
    for place, piece in enumerate(sentence):
        if isinstance(quantity := piece.meaning, Quantity):
            relation = "±" if quantity.tolerance else _relation(sentence, place)
            printed = " ".join(piece.printed.split())
            if quantity.unit and printed[-1].isdigit() and "**" not in quantity.unit:
                printed += _shared_unit(sentence[place:])
            if quantity.unit or relation or not printed.isalpha():
                text = printed if relation in ("", "±") else f"{relation} {printed}"
                yield Amount(text, quantity.number, quantity.unit, relation)


def _shared_unit(pieces: Sentence) -> str:
    """The unit that "5 to 10 mm" prints only once."""
    numbers = (piece.printed for piece in pieces if piece.role == "number")
    return next(filter(None, (re.sub(r"(?s)^.*\d", "", number) for number in numbers)), "")


def _relation(sentence: Sentence, place: int) -> str:
    """The bound that stands before a number, or after it as in "5 mm or more"."""
    if _trails(sentence, place + 1):
        return _bound(sentence, place + 1)
    for at in reversed(range(max(place - NEAR - 1, 0), place)):
        piece = sentence[at]
        if piece.role == "number" or piece.key in ",;":
            break
        if piece.role == "limit" and not _trails(sentence, at):
            return _bound(sentence, at)
    return ""


def _trails(sentence: Sentence, at: int) -> bool:
    """Whether a bound stands here that belongs to the number before it, as in "5 mm minimum"."""
    if not 0 < at < len(sentence) or sentence[at].role != "limit":
        return False
    key = sentence[at].key.lower()
    closes = all(p.key in (*".,;)", "and", "or") for p in sentence[at + 1 : at + 2])
    extreme = key.startswith(("min", "max")) and sentence[at - 1].role == "number"
    return key.startswith(("or", "以")) or (extreme and closes)


def _bound(sentence: Sentence, at: int) -> str:
    relation = str(sentence[at].meaning)
    turned = not _EXTREME.match(sentence[at].key) and _negated(sentence[:at])
    return OPPOSITE[relation] if turned else relation


def _negated(before: Sentence) -> bool:
    """Whether the words that lead up to a bound deny it. "Parts not painted shall" does not."""
    for distance, piece in enumerate(reversed(before)):
        if piece.role == "negation" and distance < NEAR:
            return True
        if piece.key.lower() in _CONDITIONS:
            break
        if getattr(piece.meaning, "stated", False):
            forces = _forces(quoted(before), capitals_only=False)
            return any(negative for _, negative in forces[-1:])
    return False
