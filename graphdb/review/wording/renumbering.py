"""Read an old edition's references under the new edition's numbers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rapidfuzz import fuzz, process

from graphdb.records.changes import Pair
from graphdb.records.documents import Item
from graphdb.review.wording.pieces import CAPTION_WORD, Piece, Sentence
from graphdb.text.clause_numbers import NUMBER
from graphdb.text.designations import plain

SAME_CAPTION = 80  # of 100, by rapidfuzz's ratio
MOST_FORMS = 20  # a list of references to split clauses could be renumbered in countless ways

_CAPTION = re.compile(rf"(?m)^({CAPTION_WORD}) ?({NUMBER})(?![\d.]*\d)[ :.|-]*([^a-z\n].{{0,120}})")
_NUMBER = re.compile(rf"(?<![\d.]){NUMBER}(?!\d|[a-z]{{2}}|[A-Z])")

Numbers = Mapping[tuple[str, str], set[str]]  # what is numbered and its old number: the new ones


def new_numbers(pairs: Iterable[Pair], old: Sequence[Item], new: Sequence[Item]) -> Numbers:
    """What became of the numbers of clauses and, going by their captions, tables and figures."""
    numbers: dict[tuple[str, str], set[str]] = {}
    for pair in pairs:
        if pair.old.number and pair.new.number:
            numbers.setdefault(("", pair.old.number), set()).add(pair.new.number)
    captions = _captions(new)
    for (series, number), caption in _captions(old).items():
        rivals = {key[1]: text for key, text in captions.items() if key[0] == series}
        alike = process.extract(caption, rivals, scorer=fuzz.ratio, score_cutoff=SAME_CAPTION)
        numbers[series, number] = {key for _, score, key in alike if score == alike[0][1]}
    return numbers


def renumbered(
    old: Sequence[Sentence], new: Sequence[Sentence], numbers: Numbers
) -> list[Sentence]:
    """The old sentences, with each reference that the new ones merely renumber made equal to it."""
    references = {_unlabelled(p): p for sentence in new for p in sentence if _is_reference(p)}
    kept = {"".join(piece.key for piece in sentence) for sentence in new}

    def follow(piece: Piece) -> Piece:
        successors = (references.get(key) for key in _successors(piece, numbers))
        found = next(filter(None, successors), None)
        return piece._replace(key=found.key, meaning=found.meaning) if found else piece

    return [
        sentence
        if not references or "".join(piece.key for piece in sentence) in kept
        else tuple(follow(piece) if _is_reference(piece) else piece for piece in sentence)
        for sentence in old
    ]


def _is_reference(piece: Piece) -> bool:
    return piece.role in ("citation", "label") or (
        piece.role == "code" and piece.key.count(".") > 1
    )


def _unlabelled(piece: Piece) -> str:
    """Its words, with the work in place of a number in brackets that only counts a list."""
    text = " ".join(plain(piece.printed).split())
    if isinstance(piece.meaning, tuple):
        work = replace(piece.meaning[0], clause=None, quote="")
        return re.sub(r"\[\d+\]", lambda _: str(work), text) if work.designation else text
    return text


def _successors(piece: Piece, numbers: Numbers) -> list[str]:
    text = _unlabelled(piece)
    if isinstance(piece.meaning, tuple) and piece.meaning[0].designation:
        return [text]
    caption = re.match(CAPTION_WORD, text)
    series = _series(caption[0]) if caption else ""
    forms = [text]
    for number in reversed(list(_NUMBER.finditer(text))):
        options = sorted(numbers.get((series, number[0])) or [number[0]])
        forms = [
            form[: number.start()] + o + form[number.end() :] for form in forms for o in options
        ][:MOST_FORMS]
    return forms


def _captions(items: Sequence[Item]) -> dict[tuple[str, str], str]:
    found = (caption for item in items for caption in _CAPTION.finditer(plain(item.text)))
    return {(_series(caption[1]), caption[2]): caption[3].casefold() for caption in found}


def _series(word: str) -> str:
    return word[:2].casefold()
