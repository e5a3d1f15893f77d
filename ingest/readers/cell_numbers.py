"""Numbers as spreadsheets write them, with either decimal mark and any grouping of thousands."""

import math
import re
import unicodedata
from collections.abc import Iterable

EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")  # 1,234: one and a bit, or a thousand?
SPELLINGS = {
    point: re.compile(
        rf"[+-]?(\d{{1,3}}([{group} '’]\d{{3}})+|\d*)([{point}]\d+)?(?<=\d)(e[+-]?\d+)?",
        re.IGNORECASE,
    )
    for point, group in (".,", ",.")
}
WHOLE_WITH_POINT = re.compile(r"(\d+)\.0")


def decimal_marks(texts: Iterable[str]) -> set[str]:
    """The decimal marks that some of the texts can only be read with."""
    readings = ([mark for mark in SPELLINGS if parse(text, mark) is not None] for text in texts)
    return {marks[0] for marks in readings if len(marks) == 1}


def parse(text: str, mark: str) -> float | None:
    """The finite number that the text spells with this decimal mark, if it spells one."""
    text = unicodedata.normalize("NFKC", text)
    if not SPELLINGS[mark].fullmatch(text) or re.match(r"[+-]?0\d*[^\d]\d{3}", text.split(mark)[0]):
        return None
    value = float(re.sub(rf"[^\d{mark}eE+-]", "", text).replace(",", "."))
    return value if math.isfinite(value) else None


def whole(text: str) -> str:
    """An id without the ``.0`` that a spreadsheet gave it."""
    match = WHOLE_WITH_POINT.fullmatch(text)
    return match[1] if match else text
