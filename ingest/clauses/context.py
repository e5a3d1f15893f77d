"""Numbers that can only be understood beside the document's other numbers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ingest.clauses.numbers import FIRST_ANNEX, NUMBERED_ANNEX, Number, parse_number
from ingest.readers.lines import Line

# These letters are Roman numerals, with this value, in a document that has that neighbour.
ROMAN_LETTERS = {"I": (1, "II"), "V": (5, "IV"), "X": (10, "IX")}


def numbers_of(lines: Sequence[Line]) -> dict[int, Number]:
    """The number of each line that starts with one."""
    numbers = {
        index: number for index, line in enumerate(lines) if (number := parse_number(line.text))
    }
    for above, index in pairwise(numbers):
        if index == above + 1 and numbers[index].label == f"{numbers[above].label}.0":
            numbers[index] = replace(numbers[index], path=(*numbers[above].path, 0))
    held = {(number.scheme, number.label) for number in numbers.values()}
    return {index: _as_roman(number, held) for index, number in numbers.items()}


def _as_roman(number: Number, held: set[tuple[str, str]]) -> Number:
    letter = number.label[0]
    if letter not in ROMAN_LETTERS or not FIRST_ANNEX < number.path[0] < NUMBERED_ANNEX:
        return number
    value, neighbour = ROMAN_LETTERS[letter]
    if number.scheme == "lettered" and ("ordinal", neighbour) in held:
        return replace(number, path=(value, *number.path[1:]), scheme="ordinal")
    is_only_one = letter == "I" and ("annex", "I") in held and ("annex", "H") not in held
    if ("annex", neighbour) in held or is_only_one:
        return replace(number, path=(NUMBERED_ANNEX + value, *number.path[1:]))
    return number
