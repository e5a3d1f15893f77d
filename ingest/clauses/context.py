"""Numbers that can only be understood beside the document's other numbers."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from ingest.clauses.numbers import CODES, FIRST_ANNEX, NUMBERED_ANNEX, Number, parse_number
from ingest.readers.lines import Line

Numbers = dict[int, Number]

# These letters are Roman numerals, with this value, in a document that has that neighbour.
ROMAN_LETTERS = {"I": (1, "II"), "V": (5, "IV"), "X": (10, "IX")}
BRACKETED = re.compile(r"^(\d\d?)\)(?= )")
PART = re.compile(r"^PART(?= \d\b)")
# A whole series fits between two neighbouring numbers in steps of this size.
STEP = 1 / 1024


def numbers_of(lines: Sequence[Line]) -> Numbers:
    """The number of each line that starts with one."""
    numbers = {
        index: number for index, line in enumerate(lines) if (number := parse_number(line.text))
    }
    numbers = dict(sorted((numbers | _bracketed(lines, numbers) | _parts(lines, numbers)).items()))
    for above, index in pairwise(numbers):
        if index == above + 1 and numbers[index].label == f"{numbers[above].label}.0":
            numbers[index] = replace(numbers[index], path=(*numbers[above].path, 0))
    held: set[tuple[str, str]] = {(number.scheme, number.label) for number in numbers.values()}
    numbers = {index: _as_astm(_as_roman(number, held), held) for index, number in numbers.items()}
    return _with_codes_in_order(_with_annexes_in_order(_under_numbered_annexes(numbers)))


def _bracketed(lines: Sequence[Line], numbers: Numbers) -> Numbers:
    """`1) Purpose` is a list item, unless only such lines are set as headings."""
    prominent = [index for index, line in enumerate(lines) if line.bold or line.role == "heading"]
    if any(index in numbers and not numbers[index].in_annex for index in prominent):
        return {}
    return {
        index: number
        for index in prominent
        if (number := parse_number(BRACKETED.sub(r"\1.", lines[index].text)))
    }


def _parts(lines: Sequence[Line], numbers: Numbers) -> Numbers:
    """`PART 2` is a clause where 2.1 follows at once, as in a building specification."""
    return {
        index - 1: part
        for index, first in numbers.items()
        if index
        and first.path[1:] == (1,)
        and PART.match(above := lines[index - 1].text)
        and (part := parse_number(PART.sub("CHAPTER", above)))
        and part.path == first.path[:1]
    }


def _as_roman(number: Number, held: set[tuple[str, str]]) -> Number:
    letter = number.label[0]
    if letter not in ROMAN_LETTERS or not FIRST_ANNEX < number.path[0] < NUMBERED_ANNEX:
        return number
    value, neighbour = ROMAN_LETTERS[letter]
    if number.scheme == "lettered" and ("ordinal", neighbour) in held:
        return replace(number, path=(value, *number.path[1:]), scheme="ordinal")
    is_only_one = letter == "I" and ("annex", "I") in held and ("annex", "H") not in held
    if ("annex", neighbour) in held or is_only_one:
        return _moved(number, NUMBERED_ANNEX + value)
    return number


def _as_astm(number: Number, held: set[tuple[str, str]]) -> Number:
    """ASTM's supplementary requirements S1, S2 precede its annexes A1, A2, and have no parent."""
    is_astm = ("lettered", "S1") in held or ("lettered", "X1") in held
    if not is_astm or ("annex", "A") in held or not re.match(r"[AS]\d", number.label):
        return number
    start = FIRST_ANNEX + (0.5 if number.label[0] == "A" else 0)
    return replace(number, path=(start + STEP * number.path[1], *number.path[2:]))


def _under_numbered_annexes(numbers: Numbers) -> Numbers:
    """1-1 belongs to an Appendix 1 above it, and 4A.1 to Annex 4A."""
    placed, annex = dict(numbers), None
    for index, number in numbers.items():
        if number.scheme == "annex" and number.label[0].isdecimal():
            annex = number
        elif number.scheme == "chapter":
            annex = None
        elif annex and number.scheme == "decimal":
            joint = "-" if annex.label.isdecimal() else "."
            if number.label.startswith(annex.label + joint):
                placed[index] = replace(_moved(number, annex.path[0]), scheme="lettered")
    return placed


def _with_annexes_in_order(numbers: Numbers) -> Numbers:
    """ITU prints its lettered annexes first, and ASME its numbered ones."""
    annexes = {index: n.path[0] for index, n in numbers.items() if n.scheme == "annex"}
    numbered = [index for index, head in annexes.items() if head > NUMBERED_ANNEX]
    lettered = [index for index, head in annexes.items() if head < NUMBERED_ANNEX]
    if not numbered or not lettered or median(lettered) < median(numbered):
        return numbers
    return {
        index: _moved(number, FIRST_ANNEX + STEP * (number.path[0] - NUMBERED_ANNEX))
        if number.path[0] > NUMBERED_ANNEX
        else number
        for index, number in numbers.items()
    }


def _with_codes_in_order(numbers: Numbers) -> Numbers:
    """A code's parts follow no alphabet (UG, UW, UCS), so they are ranked by where they stand."""
    places = defaultdict(list)
    for index, number in numbers.items():
        if number.scheme == "coded":
            places[number.label.partition("-")[0]].append(index)
    ranked = sorted(places.values(), key=median)
    return numbers | {
        index: _moved(numbers[index], CODES + rank / len(ranked))
        for rank, indices in enumerate(ranked)
        for index in indices
    }


def _moved(number: Number, head: float) -> Number:
    return replace(number, path=(head, *number.path[1:]))
