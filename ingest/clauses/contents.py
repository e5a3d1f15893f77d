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
# Dots up to a page number. Some PDFs give the number first.
LEADER = re.compile(rf"(?:[.·_] ?[.·_] ?[.·_]|…|⋯)[\s(（]*(?:{PAGE})[)）]?$")
LATE_LEADER = re.compile(r"\w \d{1,4} ?\.{8,}$")
LAST_PAGE = re.compile(rf"[\s.](?:{PAGE})$")
PAGE_ENDS = frozenset("0123456789ivxIVXⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩⅪⅫ)）")
TAIL = 14  # characters at the end of a line that hold a leader's end and a page number
LONGEST_TITLE = 40
# Wrapped titles and column headings may interrupt the entries for this many lines.
LONGEST_BREAK = 3
# Without a title, it takes this many entries to tell contents from a table with leaders.
FEWEST_UNTITLED = 3


def has_leader(text: str) -> bool:
    if text.endswith("...."):
        return LATE_LEADER.search(text[-200:]) is not None
    return text[-1:] in PAGE_ENDS and LEADER.search(text[-TAIL:]) is not None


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
    if len(text) >= LONGEST_TITLE or text[:1].islower():
        return False
    return TITLE.fullmatch(squeezed(text)) is not None


class _Contents:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._last_seen = {
            _key(line): index
            for index, line in enumerate(lines)
            if not line.text[:1].islower() and (line.spaced or not line.full or line.size)
        }

    def run_from(self, start: int) -> tuple[range, int]:
        """The lines of the contents that start here, if any do, and where to look on."""
        lines = self._lines
        titled = _is_title(lines[start])
        entries, end = self._entries(start + titled, titled)
        named = sum(self._is_echoed(i) or bool(CAPTION.match(lines[i].text)) for i in entries)
        if titled:
            is_contents = named > 0 or sum(_is_paged(lines[i]) for i in entries) > 1
        else:
            is_contents = len(entries) >= FEWEST_UNTITLED and 2 * named >= len(entries)
        return range(start, end if is_contents else start), max(end, start + 1)

    def _entries(self, start: int, titled: bool) -> tuple[list[int], int]:
        lines = self._lines
        entries: list[int] = []
        listed: set[str] = set()
        paged_count = 0
        end = index = start
        while index < len(lines) and index - end <= LONGEST_BREAK:
            line, key = lines[index], _key(lines[index])
            if self._is_body(index, key in listed):
                break
            paged = _is_paged(line) or self._is_paged_row(index)
            may_lack_pages = titled and paged_count < FEWEST_UNTITLED
            if paged or (may_lack_pages and self._is_named(index)):
                entries.append(index)
                listed.add(key)
                paged_count += paged
                end = index + 1
            elif index == end and entries and _is_overflow(lines[index - 1], line):
                end += 1
            index += 1
        return entries, end

    def _is_echoed(self, index: int) -> bool:
        return self._last_seen.get(_key(self._lines[index]), -1) > index

    def _is_paged_row(self, index: int) -> bool:
        line = self._lines[index]
        return line.role == "row" and line.text[-1:].isdigit() and self._is_echoed(index)

    def _is_named(self, index: int) -> bool:
        """Whether the line is an entry without a page number."""
        line = self._lines[index]
        is_prose = line.full or len(line.text) > 2 * LONGEST_TITLE or ends_sentence(line.text)
        number = parse_number(line.text)
        return self._is_echoed(index) and (bool(number.rest) if number else not is_prose)

    def _is_body(self, index: int, is_listed: bool) -> bool:
        """The entries end at a sentence, or at a heading that they have named."""
        line, *below = self._lines[index : index + LONGEST_BREAK]
        if _is_title(line) or has_leader(line.text) or line.role == "contents":
            return False
        if line.full and any(has_leader(other.text) for other in below):
            return False  # the start of a long entry
        number = parse_number(line.text)
        if line.role == "heading" or (is_listed and (number or not self._is_echoed(index))):
            return True
        is_sentence = ends_sentence(line.text) and not line.text.isupper()
        return is_sentence and not (number or CAPTION.match(line.text))


def _key(line: Line) -> str:
    return echo_key(line.text, parse_number(line.text))


def _is_paged(line: Line) -> bool:
    text = line.text
    if line.role == "contents" or has_leader(text):
        return True
    number = parse_number(text)
    if not LAST_PAGE.search((number.rest if number else text)[-TAIL:]):
        return False
    return bool(number or CAPTION.match(text))


def _is_overflow(entry: Line, line: Line) -> bool:
    """The end of the last entry's title, on a line of its own."""
    return not line.spaced and line.left > entry.left and not has_leader(entry.text)
