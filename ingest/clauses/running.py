"""Running headers and footers, which only repetition reveals."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from ingest.clauses.numbers import parse_number
from ingest.clauses.paragraphs import ends_sentence
from ingest.readers.characters import squeezed
from ingest.readers.lines import Line

# Headers and footers lie within this share of the page from its edge.
MARGIN = 0.16
# Facing pages differ, and so do a document's parts, so a header may be on few of its pages.
LEAST_SHARE = 0.3
# Where most lines at one height repeat, the others there are headers too: a short chapter's.
REPEATING_HEIGHT = 0.7
HEIGHTS = 200
# About a page of lines.
NEAR = 60
BLANK_PAGE = re.compile(
    r"(?i)[(\[]?(?:this )?page (?:is )?(?:intentionally left|left intentionally) blank\.?[)\]]?"
)
PAGE_NUMBER = re.compile(
    r"(?i)[-–—·(]*(?:page)?(?:\d{1,4}|[ivx]{1,6}|[Ⅰ-Ⅻ])(?:(?:of|/)\d+)?[-–—·)]*"
)


def without_running(lines: Sequence[Line]) -> list[Line]:
    edges: dict[tuple[int, bool], list[int]] = defaultdict(list)
    for index, line in enumerate(lines):
        if line.page is not None and not MARGIN < line.top < 1 - MARGIN:
            edges[line.page, line.top < 0.5].append(index)
    for (_, is_head), edge in edges.items():
        edge.sort(key=lambda index: lines[index].top, reverse=not is_head)
        if not lines[edge[0]].size:
            del edge[_first_block([lines[index] for index in edge], is_head) :]
    suspects = _repeated(lines, list(edges.values()))
    dropped = set()
    for edge in edges.values():
        for index in edge:  # from the edge inwards, until the body starts
            if index in suspects or _is_page_number(lines[index], lines[edge[0]]):
                dropped.add(index)
            elif abs(lines[index].top - lines[edge[0]].top) > 1 / HEIGHTS:
                break
    dropped -= _annex_openings(lines, dropped)
    return [
        line
        for index, line in enumerate(lines)
        if index not in dropped and line.role != "margin" and not BLANK_PAGE.fullmatch(line.text)
    ]


def _annex_openings(lines: Sequence[Line], dropped: set[int]) -> set[int]:
    """Military standards name an appendix only in the header. Its first one is its heading."""
    first: dict[str, int] = {}
    for index in sorted(dropped):
        if label := _annex_label(lines[index]):
            first.setdefault(label, index)
    return {
        index
        for label, index in first.items()
        if not any(
            _annex_label(lines[near]) == label and near not in dropped
            for near in range(max(0, index - NEAR), min(index + NEAR, len(lines)))
            if not lines[near].full
        )
    }


def _annex_label(line: Line) -> str | None:
    number = parse_number(line.text)
    return number.label if number and number.scheme == "annex" else None


def _first_block(edge: list[Line], is_head: bool) -> int:
    """In plain text a blank line parts a header from the body. How many lines come before it?"""
    for count, line in enumerate(edge):
        if line.spaced and (count or not is_head):
            return count if is_head else count + 1
    return len(edge)


def _is_page_number(line: Line, outermost: Line) -> bool:
    at_edge = abs(line.top - outermost.top) <= 1 / HEIGHTS
    is_chapter = line.top < 0.5 and line.bold
    return at_edge and not is_chapter and bool(PAGE_NUMBER.fullmatch(squeezed(line.text)))


def _repeated(lines: Sequence[Line], edges: list[list[int]]) -> set[int]:
    indices = [index for edge in edges for index in edge]
    outermost = {edge[0] for edge in edges}
    page_count = len({line.page for line in lines})
    keys = {index: _keys(lines[index]) for index in indices}
    pages: dict[str, set[int | None]] = defaultdict(set)
    for index in indices:
        for key in keys[index]:
            pages[key].add(lines[index].page)
    repeats = {index: max(len(pages[key]) for key in keys[index]) for index in indices}
    heights = {index: round(lines[index].top * HEIGHTS) for index in indices}
    at_height = Counter(heights.values())
    repeating = Counter(heights[index] for index in indices if repeats[index] > 1)
    often = max(2, LEAST_SHARE * page_count)

    def is_running(index: int) -> bool:
        line, height = lines[index], heights[index]
        if repeats[index] >= often:
            return True
        if repeating[height] < max(often, REPEATING_HEIGHT * at_height[height]):
            return False
        is_prose = ends_sentence(line.text) or line.text[0].islower()
        return repeats[index] > 1 or (index in outermost and line.page != 1 and not is_prose)

    return set(filter(is_running, indices))


def _keys(line: Line) -> list[str]:
    """The text, and the text with each number in turn taken as a count of pages."""
    text = squeezed(line.text)
    number = parse_number(line.text)
    could_be_body = ends_sentence(text) or (
        number and line.top < 0.5 and (line.bold or not line.size)
    )
    if could_be_body or len(text) > 200:
        return [text]
    return [text] + [
        f"{text[: digits.start()]}<{int(digits[0]) - (line.page or 0)}>{text[digits.end() :]}"
        for digits in re.finditer(r"\d+", text)
    ]
