"""The numbers that a draft prints in the margin of every line."""

import re
from dataclasses import replace
from itertools import pairwise

from ingest.readers.lines import Line

LINE_NUMBER = re.compile(r"(\d{1,5})(?:\s+|$)")
# A page is numbered if this many of its lines are, and they are this share of them.
FEWEST, LEAST_SHARE = 10, 0.4


def without_line_numbers(pages: list[list[Line]]) -> list[list[Line]]:
    """A long table counts its rows too, so most of the document's pages must be numbered."""
    counted = [_counted(page) for page in pages]
    numbered = [
        len(found) >= max(FEWEST, LEAST_SHARE * len(page))
        for found, page in zip(counted, pages, strict=True)
    ]
    if 2 * sum(numbered) <= len(pages) or not any(map(_is_running_text, counted)):
        return pages
    return [
        [
            replace(line, text=text, role=line.role if "\t" in text else "printed")
            for index, line in enumerate(page)
            if (text := found.get(index, line.text))
        ]
        for found, page in zip(counted, pages, strict=True)
    ]


def _counted(page: list[Line]) -> dict[int, str]:
    """The rest of each line that starts with one of a run of consecutive numbers."""
    starts = [(i, start) for i, line in enumerate(page) if (start := LINE_NUMBER.match(line.text))]
    return {
        index: page[index].text[start.end() :]
        for pair in pairwise(starts)
        if int(pair[1][1][1]) == int(pair[0][1][1]) + 1
        for index, start in pair
    }


def _is_running_text(rests: dict[int, str]) -> bool:
    """Unlike the items of a list, lines may be empty, start in mid-sentence or have a number."""
    return any(
        not rest[:1].isalpha() or rest[0].islower() for rest in rests.values() if "\t" not in rest
    )
