"""Finds where a text names another work: by designation, by a label in brackets, or both."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass

from graphdb.records.documents import Citation
from graphdb.text.designations import find_designations
from graphdb.text.reference_lists import LABEL

_BRACKETS = re.compile(rf"\[({LABEL}(?:,\s?{LABEL}){{0,9}})\]")
_RFC_LIST = re.compile(r"RFCs\s\d{3,5}(?:(?:,\s(?:and\s|or\s)?|\s(?:and|or)\s)\d{3,5}){0,40}\b")
_ELIDED = re.compile(
    r"(?:, |,? and |,? or |\s?[、或和及]\s?)([A-Z]\.?\d{2,4}(?:\.\d)?)(?![A-Za-z0-9]|[.-]\d)"
)
_LABEL_OF_A_WORK = re.compile(r"I-D\.|[A-Z][\w.-]*[A-Z0-9]$")
# Between a designation and its label there is a space, or the work's title.
_ADJACENT = re.compile(r"""[\s:,(]{0,3}(?:["“][^"”]{1,200}["”]\s?)?""")


@dataclass(frozen=True, slots=True)
class Work:
    """A place that names a work. A work with no designation still owns the clauses beside it."""

    start: int
    end: int
    citation: Citation | None


def find_works(
    text: str, labels: Mapping[str, Citation | None], house_bodies: Container[str]
) -> list[Work]:
    """The works named in a plain text, in order. ``TS 38.331 [12]`` is one."""
    named = [Work(m.start, m.end, m.citation) for m in find_designations(text, house_bodies)]
    found = [*_labelled(text, labels), *named, *_elided(text, named), *_rfc_lists(text)]
    works: list[Work] = []
    for work in sorted(found, key=lambda work: (work.start, -work.end)):
        works.append(work)
        while len(works) > 1 and (joined := _join(text, *works[-2:])):
            works[-2:] = [joined]
    return works


def _labelled(text: str, labels: Mapping[str, Citation | None]) -> Iterator[Work]:
    for found in _BRACKETS.finditer(text):
        start, end = found.span()
        # An index, as in cells[1], touches its name. A label touches only a number before it.
        if re.match(r"[A-Za-z_]", text[start - 1 : start]) and found[1].isdigit():
            continue
        listed = [label for label in re.split(r",\s?", found[1]) if label in labels]
        yield from (Work(start, end, labels[label]) for label in listed)
        if not listed and _LABEL_OF_A_WORK.match(found[1]):
            yield Work(start, end, None)


def _elided(text: str, named: Iterable[Work]) -> Iterator[Work]:
    """The rest of a list that names its body once, as in "ASTM C143 or C1611"."""
    for work in named:
        body, _, number = ((work.citation and work.citation.designation) or "").partition(" ")
        end = work.end
        while re.match(r"[A-Z]\.?\d", number) and (found := _ELIDED.match(text, end)):
            end = found.end()
            yield Work(found.start(1), end, Citation(f"{body} {found[1]}"))


def _rfc_lists(text: str) -> Iterator[Work]:
    for found in _RFC_LIST.finditer(text):
        for number in re.findall(r"\d+", found[0]):
            yield Work(*found.span(), Citation(f"RFC {int(number)}"))


def _join(text: str, first: Work, second: Work) -> Work | None:
    """The two as one work, where they are two names for it."""
    one, other = first.citation, second.citation
    inside = second.end < first.end and second.start > first.start
    if inside and one is None:
        return Work(first.start, first.end, other)
    if one is None or other is None or one.designation != other.designation:
        return None
    if one.edition and other.edition and one.edition != other.edition:
        return None
    if inside or _ADJACENT.fullmatch(text, first.end, second.start):
        return Work(first.start, max(first.end, second.end), one if one.edition else other)
    return None
