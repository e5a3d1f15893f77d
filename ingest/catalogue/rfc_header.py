"""The header block of an RFC, which states its whole identity in two columns."""

import re
from collections.abc import Sequence
from itertools import takewhile

from graphdb.records.documents import Citation, Identity
from ingest.catalogue.dates import find_date
from ingest.readers.lines import Line

NUMBER_WITHIN = 12  # lines; the number is on the second, unless a web page adds some above it
HEADER_LINES = 60
MIDDLE, RIGHT_MARGIN = 20, 69  # no centred title starts past one and ends past the other

_NUMBER = re.compile(r"Request [Ff]or Comments:\s+(?:RFC ?)?(\d{1,5})\b")
_FIELD = re.compile(r"(?:(\w[\w ]*):\s+)?((?:(?:RFCs? ?)?\d{1,5}\b[, ]*)*)")


def read_rfc_header(lines: Sequence[Line]) -> Identity | None:
    """The identity of an RFC, or None for any other document."""
    numbers = (_NUMBER.match(line.text.strip()) for line in lines[:NUMBER_WITHIN])
    at, number = next(((i, found[1]) for i, found in enumerate(numbers) if found), (0, None))
    if number is None:
        return None
    rest = lines[at + 1 : at + HEADER_LINES]
    header = [lines[at], *takewhile(_in_header, rest)]
    below = rest[len(header) - 1 :]
    title = [*below[:1], *takewhile(lambda line: not line.spaced, below[1:])]
    listed = _listed_numbers(header)
    return Identity(
        title=re.sub(r"(?<=\w-) ", "", " ".join(line.text for line in title)) or f"RFC {number}",
        designation=f"RFC {int(number)}",
        date=find_date("\n".join(line.text for line in (lines[at], *rest))),
        supersedes=tuple(listed.get("obsoletes", ())),
        amends=tuple(listed.get("updates", ())),
    )


def _in_header(line: Line) -> bool:
    """An author with no affiliation leaves a blank line in the right column."""
    on_the_right = line.left > MIDDLE and line.left + len(line.text) > RIGHT_MARGIN
    return not line.spaced or on_the_right


def _listed_numbers(header: Sequence[Line]) -> dict[str, list[Citation]]:
    """The RFCs after each label of the left column. A list goes on in the lines below it."""
    listed: dict[str, list[Citation]] = {}
    label = ""
    for line in header:
        left_column = re.split(r"(?<!:)(?<!: )\s{2,}|\t", line.text.strip())[0]
        field = _FIELD.match(left_column)
        if field and not find_date(left_column):
            label = (field[1] or label).lower()
            numbers = re.findall(r"\d+", field[2])
            listed.setdefault(label, []).extend(Citation(f"RFC {int(n)}") for n in numbers)
    return listed
