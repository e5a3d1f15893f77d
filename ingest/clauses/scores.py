"""How much a numbered line looks like a heading. Above 0 it more likely is one than not.

A plain heading earns about 4: 2 for reading as a title, 1 for the space above it and 1 for the
prose below. Bold or larger type adds 2 each. The other weights are set against these.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ingest.clauses.contents import echo_key, has_leader
from ingest.clauses.context import numbers_of
from ingest.clauses.numbers import DIVISION, Number, parse_number
from ingest.clauses.paragraphs import continues, ends_sentence
from ingest.clauses.titles import STATUS, is_title, run_in_title
from ingest.clauses.typography import Typography
from ingest.readers.lines import Line

# Markup outweighs the price of leaving the chain's order and of coming back to it.
MARKED = 20.0
# No chain is worth a line that scores less.
HOPELESS = -6.0
MONTH = r"(?i:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-zA-Z]*\.?,? ?\d{2,4}\b"
# After a date, a quantity or a cross-reference come words that no title starts with.
NO_TITLE = re.compile(
    rf"{MONTH}|[和及至的、，。,;)）=<>×±%~～]|[年月日](?! ?[^\W\d起])"
    r"|[中条章](?:[的规所给中、，。]|$)"
    r"|(?:and|or|to|of|through|in|for|is|are|shall)\b(?![-/])"
    r"|(?:[mck]?m|k?g|[kM]?N|[kMG]?Pa|[kMG]?Hz|°C|dB)\b(?!-)"
)
CONTINUED = re.compile(r"(?i)[-–—(（] ?(?:continued|cont'd|concluded|续)[)）]?\.?$")
# ASTM's "proof load, n—the load that ..."
TERM = re.compile(r"[^.—]{2,60}, (?:n|v|adj)\.? ?—")
# A withdrawn clause has no text, so the next heading follows at once.
VOID = re.compile(r"(?i)[(\[]?(?:void|not used|deleted)[)\]]?\.?")
YEAR = re.compile(r"(?:19|20)\d\d")
WORD = re.compile(r"[^\W\d_]")


@dataclass(frozen=True, slots=True)
class Candidate:
    index: int  # of its line
    line: Line
    number: Number
    score: float


def candidates(lines: Sequence[Line], body: Typography) -> list[Candidate]:
    numbers = numbers_of(lines)
    listed = _listed(numbers)
    return [
        Candidate(index, lines[index], number, _score(lines, index, number, body, index in listed))
        for index, number in numbers.items()
    ]


def _score(
    lines: Sequence[Line], index: int, number: Number, body: Typography, is_listed: bool
) -> float:
    line = lines[index]
    if line.role == "heading":
        is_date = re.match(MONTH, number.rest) or YEAR.match(number.label)
        is_designation = number.scheme == "coded" and line.level == 1  # as in "NMS-1200 Bolts"
        return 2 * HOPELESS if is_date or is_designation else MARKED
    if has_leader(line.text) or CONTINUED.search(line.text[-16:]) or is_listed:
        return 2 * HOPELESS
    above = lines[index - 1] if index else None
    below = lines[index + 1] if index + 1 < len(lines) else None
    return (
        _of_number(number)
        + _of_wording(number, line, below)
        + _of_looks(line, number, body)
        + _of_neighbours(above, line, below, number, body)
        + _of_place(above, line, body)
    )


def _of_number(number: Number) -> float:
    if YEAR.match(number.label) and number.scheme == "decimal":
        return -5
    if re.match(r"0\d", number.label) or (number.is_sparse and number.scheme == "decimal"):
        return -2.5
    if number.scheme == "coded":
        return -3.5
    if number.scheme in ("annex", "chapter", "article"):
        return 1
    if len(number.path) > 1:
        return 1 if "-" not in number.form else 0
    return -0.5 if number.scheme == "decimal" else -2


def _of_wording(number: Number, line: Line, below: Line | None) -> float:
    rest = number.rest.partition("\t")[0]
    is_named = number.scheme in ("annex", "chapter")
    is_simple = len(number.path) == 1
    if not rest or STATUS.fullmatch(rest):
        if below is None or not WORD.match(below.text.lstrip("(（<")):
            return -4
        if is_named or number.scheme == "article":
            return -1 if number.form else 2
        return -2 if is_simple else 0.5
    if (NO_TITLE.match(rest) and not (line.bold and rest[0] >= "一")) or not WORD.search(rest):
        return -5
    if rest[0].islower():
        return -3 if is_simple or not (is_title(rest) or TERM.match(rest)) else -1
    if is_title(rest) and not (below and line.full and below.text[:1].islower()):
        return 1 if rest.endswith(".") and not rest.isupper() else 2
    if run_in_title(rest):
        return 0 if is_simple else 1.5
    return -1.5 if is_simple and number.scheme != "article" else 0


def _of_looks(line: Line, number: Number, body: Typography) -> float:
    score = 2.0 * body.is_bolder(line) + 2.0 * body.is_larger(line) - 2.5 * body.is_smaller(line)
    if body.indent:
        score += 5 if body.hangs(line) and line.role != "row" else -2
    if line.role == "code":
        score -= 4 if body.hangs(line) else 8
    if line.role == "row" and not body.is_tabular:
        score -= 4
    if len(number.path) == 1 and number.scheme in ("decimal", "lettered", "ordinal"):
        score -= 3 * body.has_headings + (line.role == "item")
    return score


def _of_neighbours(
    above: Line | None, line: Line, below: Line | None, number: Number, body: Typography
) -> float:
    """Text or a subclause follows a heading. List items and table rows follow one another."""
    is_paragraph = ends_sentence(line.text) and (len(number.path) > 1 or number.scheme == "article")
    if body.stands_out(line) or body.is_tabular or is_paragraph:
        return 0
    before, after = (parse_number(other.text) if other else None for other in (above, below))
    if any(one and VOID.fullmatch(one.rest) for one in (before, number)):
        return 0
    is_sibling = after and (after.scheme, len(after.path)) == (number.scheme, len(number.path))
    if after and is_sibling and after.label != f"{number.label}.0":
        return -3.5
    is_next = before and (before.path[0] + 1, *before.path[1:]) == number.path
    if before and is_next and before.form == number.form:
        return -3.5
    if below is None or after or below.role == "row" or below.text[:1].islower():
        return 0
    is_short = not line.full and not ends_sentence(line.text)
    return 1 if is_short and (below.full or ends_sentence(below.text)) else 0


def _of_place(above: Line | None, line: Line, body: Typography) -> float:
    if above is None or line.role != "printed":
        return 0.5
    if continues(above, line) and not ends_sentence(above.text) and not DIVISION.match(above.text):
        return -1 if line.spaced or line.bold != above.bold else -4
    if line.spaced:
        return 1
    return -1 if body.is_spaced else 0.5


def _listed(numbers: dict[int, Number]) -> set[int]:
    """Headings listed one under another before they come again: contents without a title."""
    keys = {index: echo_key("", number) for index, number in numbers.items() if number.rest}
    last = {key: index for index, key in keys.items()}
    runs: list[list[int]] = []
    for index, key in keys.items():
        if last[key] > index:
            if not runs or runs[-1][-1] != index - 1:
                runs.append([])
            runs[-1].append(index)
    return {
        index
        for run in runs
        if len(run) > 2 and len({len(numbers[index].path) for index in run}) < len(run)
        for index in run
    }
