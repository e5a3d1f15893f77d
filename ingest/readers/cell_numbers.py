"""Numbers as spreadsheets write them, with either decimal mark and any grouping of thousands."""

import math
import re
import unicodedata
from collections.abc import Iterable

EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")  # 1,234: one and a bit, or a thousand?
SPELLINGS = {
    point: re.compile(
        rf"[+-]?([1-9]\d{{0,2}}([{group} '’]\d{{3}})+|\d*)([{point}]\d+)?(?<=\d)(e[+-]?\d+)?",
        re.IGNORECASE,
    )
    for point, group in (".,", ",.")
}
WHOLE_WITH_POINT = re.compile(r"(\d+)\.0")
TICKS = frozenset((*"x×*•●■✓✔√y是", "yes", "true"))
BLANKS = frozenset((*"-–—.·n否无", "", "no", "none", "n/a", "false"))


def decimal_marks(texts: Iterable[str]) -> set[str]:
    """The decimal marks that some of the texts can only be read with."""
    readings = ([mark for mark in SPELLINGS if parse(text, mark) is not None] for text in texts)
    return {marks[0] for marks in readings if len(marks) == 1}


def parse(text: str, mark: str) -> float | None:
    """The finite number that the text spells with this decimal mark, if it spells one."""
    text = unicodedata.normalize("NFKC", text)
    if not SPELLINGS[mark].fullmatch(text):
        return None
    value = float(re.sub(rf"[^\d{mark}eE+-]", "", text).replace(",", "."))
    return value if math.isfinite(value) else None


def whole(text: str) -> str:
    """An id without the ``.0`` that a spreadsheet gave it."""
    match = WHOLE_WITH_POINT.fullmatch(text)
    return match[1] if match else text


def mark_value(text: str) -> float | None:
    """A matrix cell as a number: 1 for a tick, 0 for a blank or a dash, None for other text."""
    if text.casefold() in TICKS:
        return 1.0
    if text.casefold() in BLANKS:
        return 0.0
    return next((value for mark in SPELLINGS if (value := parse(text, mark)) is not None), None)
