"""From lines to a tree of clauses."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from graphdb.records.documents import Clause, HeadingCorrection
from ingest.clauses.contents import without_contents
from ingest.clauses.doubts import doubts, verdicts
from ingest.clauses.headings import Heading, numbered_headings
from ingest.clauses.kinds import kind_of
from ingest.clauses.numbers import DIVISION
from ingest.clauses.paragraphs import BULLET, ITEM, NOTE, continues, paragraphs
from ingest.clauses.running import without_running
from ingest.clauses.titles import split_title
from ingest.clauses.typography import Typography, typography
from ingest.clauses.unnumbered import unnumbered_headings
from ingest.readers.lines import Line


def body_lines(lines: Sequence[Line]) -> list[Line]:
    """The lines that belong in clauses: all but running headers and tables of contents."""
    return without_contents(without_running(lines)) or list(lines)


def split_clauses(
    all_lines: Sequence[Line], corrections: Sequence[HeadingCorrection] = ()
) -> tuple[tuple[Clause, ...], tuple[str, ...]]:
    """A document's clauses in order, and the doubts about them."""
    lines = body_lines(all_lines)
    body = typography(lines)
    corrected, unplaced = verdicts(lines, corrections)
    numbered = numbered_headings(lines, body, corrected)
    headings = [*numbered, *unnumbered_headings(lines, numbered, body, corrected)]
    headings.sort(key=lambda heading: heading.index)
    is_bare = not numbered and not corrected and all(heading.index == 0 for heading in headings)
    clauses = _by_paragraph(lines, headings) if is_bare else _by_heading(lines, headings, body)
    return tuple(clauses), (*unplaced, *doubts(lines, numbered))


def _by_heading(lines: list[Line], headings: list[Heading], body: Typography) -> list[Clause]:
    starts = [*(heading.index for heading in headings), len(lines)]
    first_numbered = _body_start(headings, len(lines))
    clauses = []
    if any(line.text for line in lines[: starts[0]]):
        is_ahead = first_numbered or not any(line.text[-1:] in ".。" for line in lines[: starts[0]])
        untitled = _untitled(lines[: starts[0]])
        clauses.append(replace(untitled, kind="front matter") if is_ahead else untitled)
    ancestors: list[tuple[Heading, int]] = []
    for heading, end in zip(headings, starts[1:], strict=True):
        while ancestors and not _holds(ancestors[-1][0], heading, lines):
            ancestors.pop()
        parent = ancestors[-1][1] if ancestors else None
        own, number = lines[heading.index : end], heading.number
        title, rest = split_title(number, own, body)
        text = "\n".join(paragraphs(rest))
        inherited = None if parent is None else clauses[parent].kind
        kind = kind_of(number, title, text, inherited, heading.index < first_numbered)
        ancestors.append((heading, len(clauses)))
        label = number.label if number else None
        clauses.append(Clause(label, title, text, kind, own[0].page, parent, _figures(own)))
    return clauses


def _body_start(headings: list[Heading], line_count: int) -> int:
    """Where the front matter ends. A late annex or a stray number does not make it of the rest."""
    for heading in headings:
        if heading.number:
            is_early = 2 * heading.index < line_count and not heading.number.in_annex
            return heading.index if is_early or heading.number.path[0] <= 1 else 0
    return 0


def _holds(outer: Heading, inner: Heading, lines: list[Line]) -> bool:
    above, below = lines[outer.index], lines[inner.index]
    if outer.number and inner.number:
        path, inner_path = outer.number.path, inner.number.path
        restarts = outer.number.scheme == "annex" and not inner.number.in_annex
        return restarts or (len(path) < len(inner_path) and inner_path[: len(path)] == path)
    if inner.number:
        return bool(DIVISION.match(above.text)) and inner.number.scheme != "annex"
    if above.level and below.level:
        return above.level < below.level
    return outer.number is None and above.size > below.size and outer.index > 0


def _by_paragraph(lines: list[Line], title: list[Heading]) -> list[Clause]:
    """Each paragraph with the list items, rows and notes that follow it."""
    starts = [0] + [
        index
        for index, (above, line) in enumerate(pairwise(lines), 1)
        if line.role in ("printed", "paragraph")
        and index > len(title)
        and line.text
        and not continues(above, line)
        and not any(pattern.match(line.text) for pattern in (BULLET, NOTE))
        and not (ITEM.match(line.text) and not line.text[0].isdigit())
    ]
    clauses = [_untitled(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]
    return [clause for clause in clauses if clause.text]


def _untitled(lines: list[Line]) -> Clause:
    page = lines[0].page if lines else None
    return Clause(None, "", "\n".join(paragraphs(lines)), page=page, figures=_figures(lines))


def _figures(lines: list[Line]) -> tuple[str, ...]:
    return tuple(figure for line in lines for figure in line.figures)
