"""Superscripts, which a PDF marks only by place and size. Flattened, 10⁶ would read as 106."""

import re
from collections.abc import Callable

from ingest.readers.characters import SIGNS, raised

Place = Callable[[int], tuple[float, float]]
Size = Callable[[int], float]

# Measuring is dear, so it starts only from the end of a number, or a letter that clings to one.
SUSPECT = re.compile(r"[0-9](?!\.?[0-9])(?:[a-zA-Z](?![a-zBD-EG-Z]))?")
RAISABLE = frozenset(f"0123456789.,/{SIGNS}")
LONGEST = 8
# An OCR layer sets whole numbers high by chance.
NO_EXPONENT = re.compile(r"\d{4}")
# In ems of the character before it: how high a superscript stands, how large and how far off.
LOWEST, HIGHEST, LARGEST, FARTHEST = 0.15, 0.7, 0.88, 1.5
# Characters of one line differ in height by less than this many points.
LEVEL = 0.5


def with_superscripts(text: str, place: Place, size: Size) -> str:
    """A page's text with its superscripts raised. Every character keeps its index."""
    found: list[tuple[int, str]] = []
    for suspect in SUSPECT.finditer(text):
        last = suspect.end() - 1
        if text[last].isalpha() and _is_raised(last, last, last - 1, place, size):
            found.append((last, raised(text[last])))
            continue
        last = first = suspect.start()
        while first and last - first < LONGEST and text[first - 1] in RAISABLE:
            first -= 1
        height = place(last)[1]
        is_level = first == last or abs(place(first)[1] - height) < LEVEL
        if is_level and abs(place(max(0, _before(text, first)))[1] - height) < LEVEL:
            continue
        start = last
        while start > first and abs(place(start - 1)[1] - height) < LEVEL:
            start -= 1
        base = _before(text, start)
        if base < 0 or NO_EXPONENT.search(text, start, last + 1):
            continue
        if _is_raised(start, last, base, place, size):
            found.append((start, raised(text[start : last + 1])))
    for start, superscript in found:
        text = text[:start] + superscript + text[start + len(superscript) :]
    return text


def _before(text: str, index: int) -> int:
    """The visible character before this one. PDFium may break the line at a superscript."""
    index -= 1
    while index >= 0 and text[index].isspace():
        index -= 1
    return index


def _is_raised(start: int, last: int, base: int, place: Place, size: Size) -> bool:
    (x, y), (base_x, base_y) = place(start), place(base)
    if base_y - y < LEVEL:
        return False
    em = size(base)
    return (
        LOWEST * em < base_y - y < HIGHEST * em
        and 0 < x - base_x < FARTHEST * em
        and size(last) < LARGEST * em
    )
