"""Tables of contents: runs of entries that end in a page number or come again as headings."""

import re
from collections.abc import Sequence

from ingest.clauses.numbers import Number, parse_number
from ingest.clauses.paragraphs import CAPTION, ends_sentence
from ingest.readers.characters import squeezed
from ingest.readers.lines import Line

TITLE = re.compile(
    r"(?i)(?:(?:tableof|listof)?(?:contents?|figures|tables|illustrations|appendices)"
    r"|inhalt(?:sverzeichnis)?|sommaire|目[次录])(?:[-–(]*cont(?:inued|\.|'d)\)?)?(?:page)?:?"
)
PAGE = r"(?:(?:[A-Z]|\d+)-)?\d{1,4}|[ivxIVX]{1,6}|[Ⅰ-Ⅻ]"
LEADER = re.compile(rf"(?:[.·_] ?[.·_] ?[.·_]|…|⋯)[\s(（]*(?:{PAGE})?[)）]?$")
LAST_PAGE = re.compile(rf"[\s.](?:{PAGE})$")
TAIL = 14  # characters at the end of a line that hold a leader's end and a page number
LONGEST_TITLE = 40
# Wrapped titles and column headings may interrupt the entries for this many lines.
LONGEST_BREAK = 3
# Without a title, it takes this many entries to tell contents from a table with leaders.
FEWEST_UNTITLED = 3


def has_leader(text: str) -> bool:
    return LEADER.search(text[-TAIL:]) is not None and text[-1] not in "._"


def echo_key(text: str, number: Number | None) -> str:
    """What an entry and its heading have in common."""
    if number:
        return f"{number.label} {squeezed(number.rest[:12]).lower()[:2]}"
    return squeezed(text[:LONGEST_TITLE]).lower().rstrip(".…·0123456789")[:16]


def without_contents(lines: Sequence[Line]) -> list[Line]:
    starts = [index for index, line in enumerate(lines) if _is_title(line) or has_leader(line.text)]
    dropped = {index for index, line in enumerate(lines) if line.role == "contents"}
    contents = _Contents(lines) if starts else None
    end = 0
    for start in starts:
        if contents and start >= end:
            run, end = contents.run_from(start)
            dropped.update(run)
    return [line for index, line in enumerate(lines) if index not in dropped]


def _is_title(line: Line) -> bool:
    text = line.text
    return len(text) < LONGEST_TITLE and TITLE.fullmatch(squeezed(text)) is not None


class _Contents:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._last_seen = {
            self._key(index): index
            for index, line in enumerate(lines)
            if line.spaced
            or (line.size and len(line.text) < 2 * LONGEST_TITLE)
            or line.text[:1].isdigit()
        }

    def run_from(self, start: int) -> tuple[range, int]:
        """The lines of the contents that start here, if any do, and where to look on."""
        lines = self._lines
        titled = _is_title(lines[start])
        entries: list[int] = []
        seen: set[str] = set()
        end = index = start + titled
        while index < len(lines) and index - end <= LONGEST_BREAK:
            line, key = lines[index], self._key(index)
            paged = self._is_paged(line) or line.role == "contents"
            if not paged and self._is_body(index, key in seen):
                break
            if paged or (titled and self._is_echoed(index) and not ends_sentence(line.text)):
                entries.append(index)
                seen.add(key)
                end = index + 1
            elif index == end and _is_overflow(lines[index - 1], line):
                end += 1
            index += 1
        if titled:
            return range(start, end if entries else start), end
        named = sum(self._is_echoed(i) or bool(CAPTION.match(lines[i].text)) for i in entries)
        found = len(entries) >= FEWEST_UNTITLED and 2 * named >= len(entries)
        return range(start, end if found else start), max(end, start + 1)

    def _key(self, index: int) -> str:
        text = self._lines[index].text
        return echo_key(text, parse_number(text))

    def _is_echoed(self, index: int) -> bool:
        return self._last_seen.get(self._key(index), -1) > index

    def _is_paged(self, line: Line) -> bool:
        text = line.text
        if has_leader(text):
            return True
        number = parse_number(text)
        if line.role == "heading" or not LAST_PAGE.search(
            (number.rest if number else text)[-TAIL:]
        ):
            return False
        return bool(number or CAPTION.match(text) or line.role == "row")

    def _is_body(self, index: int, is_listed: bool) -> bool:
        """A heading that the entries have named, or prose, ends them."""
        lines = self._lines
        line = lines[index]
        if _is_title(line):
            return False
        if any(has_leader(below.text) for below in lines[index + 1 : index + 3]) and line.full:
            return False
        is_heading = is_listed and (parse_number(line.text) or not self._is_echoed(index))
        return bool(is_heading) or line.role == "heading"


def _is_overflow(entry: Line, line: Line) -> bool:
    """The end of the last entry's title, on a line of its own."""
    return not line.spaced and line.left > entry.left and not has_leader(entry.text)
