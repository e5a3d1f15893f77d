"""Headings without a number: a foreword, a bibliography, or all those of an unnumbered text."""

from collections.abc import Iterator, Mapping, Sequence

from ingest.clauses.headings import Heading
from ingest.clauses.kinds import BACK_MATTER, FRONT_MATTER
from ingest.clauses.numbers import DIVISION, Number
from ingest.clauses.paragraphs import BULLET, CAPTION, ITEM, NOTE, continues, same_size
from ingest.clauses.titles import STATUS, is_title
from ingest.clauses.typography import Typography
from ingest.readers.characters import squeezed
from ingest.readers.lines import Line

LONGEST = 80
# A guess at a heading needs a sentence at least this long under it.
SHORTEST_PROSE = 25


def unnumbered_headings(
    lines: Sequence[Line],
    numbered: Sequence[Heading],
    body: Typography,
    verdicts: Mapping[int, bool],
) -> list[Heading]:
    taken = {heading.index for heading in numbered}
    found = _among_numbered(lines, numbered, body) if numbered else _alone(lines, body)
    if numbered and numbered[0].number and numbered[0].number.in_annex:
        found = [*found, *_alone(lines[: numbered[0].index], body)]
    indices = {index for index in found if verdicts.get(index, True)}
    indices |= {index for index, is_heading in verdicts.items() if is_heading}
    return [Heading(index) for index in indices - taken]


def _among_numbered(
    lines: Sequence[Line], numbered: Sequence[Heading], body: Typography
) -> Iterator[int]:
    """A subheading inside a numbered clause stays in its text, for the clause is what is cited."""
    numbers = {heading.index: heading.number for heading in numbered}
    has_articles = any(number and number.scheme == "article" for number in numbers.values())
    first, last = numbered[0].index, numbered[-1].index
    open_level = None
    for index, line in enumerate(lines):
        if index in numbers:
            open_level = line.level
        elif _is_title_below(index, lines, numbers):
            continue
        elif line.role == "heading":
            if open_level is None or line.level <= (open_level or 1):
                open_level = None
                yield index
        elif len(line.text) <= LONGEST and not line.text[:1].islower():
            is_outside = not first < index < last
            is_division = has_articles and DIVISION.match(line.text) and is_title(line.text)
            is_section = is_division or _is_section(line, lines[first], is_outside, body)
            if is_section and _is_alone(lines, index, body):
                yield index


def _is_title_below(
    index: int, lines: Sequence[Line], numbers: Mapping[int, Number | None]
) -> bool:
    """Whether this line follows a number that stands alone, or with only `(informative)`."""
    if above := numbers.get(index - 1):
        return not above.rest or bool(STATUS.fullmatch(above.rest))
    return index - 2 in numbers and bool(STATUS.fullmatch(lines[index - 1].text))


def _is_section(line: Line, model: Line, is_outside: bool, body: Typography) -> bool:
    """Whether this is a usual part, such as a foreword. Between clauses it must look like one."""
    name = squeezed(line.text).lower().rstrip(":")
    if not (FRONT_MATTER.fullmatch(name) or BACK_MATTER.fullmatch(name)):
        return False
    if body.hangs(model):
        return body.hangs(line)
    return is_outside or not name.isascii() or (body.stands_out(line) and line.size >= model.size)


def _alone(lines: Sequence[Line], body: Typography) -> list[int]:
    """Markup if there is any, else the lines that stand out, else short lines above prose."""
    marked = [index for index, line in enumerate(lines) if line.role == "heading"]
    if len(marked) > 1:
        return marked
    titles = [
        index
        for index, line in enumerate(lines[:-1])
        if _could_be_title(line) and _is_alone(lines, index, body)
    ]
    prominent = [index for index in titles if body.stands_out(lines[index])]
    if len(prominent) > 1:
        return [*marked, *(index for index in prominent if not _wraps(lines, index))]
    above_prose = [
        index
        for index in titles
        if len(lines[index + 1].text) >= SHORTEST_PROSE
        or lines[index + 1].text.endswith((".", "。"))
    ]
    return [*marked, *above_prose]


def _could_be_title(line: Line) -> bool:
    text = line.text
    return (
        line.role in ("printed", "paragraph")
        and len(text) <= LONGEST
        and is_title(text)
        and text[0].isalpha()
        and not text[0].islower()
        and not text.endswith(".")
        and not any(pattern.match(text) for pattern in (BULLET, CAPTION, ITEM, NOTE))
    )


def _is_alone(lines: Sequence[Line], index: int, body: Typography) -> bool:
    line = lines[index]
    if line.role not in ("printed", "paragraph") or not line.text:
        return False
    if body.is_spaced and not (line.spaced or line.size):
        return False
    joins_above = index > 0 and not line.spaced and continues(lines[index - 1], line)
    return not joins_above and not (index + 1 < len(lines) and continues(line, lines[index + 1]))


def _wraps(lines: Sequence[Line], index: int) -> bool:
    line, above = lines[index], lines[index - 1]
    return not line.spaced and line.bold == above.bold and same_size(line.size, above.size)
