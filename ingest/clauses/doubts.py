"""What a user should check in an outline, and the corrections with which they answer."""

from collections.abc import Iterator, Sequence

from graphdb.records.documents import HeadingCorrection
from graphdb.text.clipping import clipped
from ingest.clauses.chain import skipped
from ingest.clauses.headings import Heading
from ingest.clauses.numbers import Number, parse_number
from ingest.readers.characters import plain, squeezed
from ingest.readers.lines import Line

# A heading that scores less is in the chain for its number alone.
WEAK = 0
LONGEST_QUOTE = 60


def doubts(lines: Sequence[Line], headings: Sequence[Heading]) -> Iterator[str]:
    last: Number | None = None
    start = 0
    for heading in headings:
        number, line = heading.number, lines[heading.index]
        if number is None:
            continue
        if last and number.path <= last.path:
            yield f"The numbering goes back from {last.label} to {number.label}: {_quoted(line)}."
        elif last and _has_gap(last, number):
            suspect = _suspect(lines[start : heading.index], last, number)
            hint = f" Is {_quoted(suspect)} a heading?" if suspect else ""
            yield f"The numbering jumps from {last.label} to {number.label}: {_quoted(line)}.{hint}"
        elif heading.score < WEAK:
            yield f"Weak heading: {_quoted(line)}."
        last, start = number, heading.index + 1


def verdicts(
    lines: Sequence[Line], corrections: Sequence[HeadingCorrection]
) -> tuple[dict[int, bool], list[str]]:
    """The user's word on each line that a correction names, and doubts about the others.

    A correction names the lines that equal it or, failing those, the one that starts with it.
    """
    found: dict[int, bool] = {}
    unplaced = []
    texts = [squeezed(line.text) for line in lines] if corrections else []
    for correction in corrections:
        start = squeezed(plain(correction.line)).removesuffix("…")
        starting = [index for index, text in enumerate(texts) if start and text.startswith(start)]
        equal = [index for index in starting if texts[index] == start]
        if equal or len({texts[index] for index in starting}) == 1:
            found |= dict.fromkeys(equal or starting, correction.is_heading)
        else:
            problem = (
                f"starts {len(starting)} lines; give more of it" if starting else "fits no line"
            )
            unplaced.append(f'The correction "{correction.line}" {problem}.')
    return found, unplaced


def _has_gap(last: Number, number: Number) -> bool:
    if number.is_sparse:
        return False
    pairs = enumerate(zip(last.path, number.path, strict=False))
    depth = next((depth for depth, (old, new) in pairs if old != new), len(last.path))
    sibling = last.path[depth] if depth < len(last.path) else 0
    return bool(skipped(sibling, number.path[depth]) or any(number.path[depth + 1 : -1])) or (
        depth + 1 < len(number.path) and number.path[depth] != 0 and number.path[depth + 1] != 0
    )


def _suspect(lines: Sequence[Line], last: Number, number: Number) -> Line | None:
    for line in lines:
        between = parse_number(line.text)
        if between and last.path < between.path < number.path and not _has_gap(last, between):
            return line
    return None


def _quoted(line: Line) -> str:
    quote = clipped(line.text, LONGEST_QUOTE)
    return f'"{quote}"' + (f" on page {line.page}" if line.page else "")
