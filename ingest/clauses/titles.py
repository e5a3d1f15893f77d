"""Part a heading's title from the text that follows it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ingest.clauses.numbers import Number, parse_number
from ingest.clauses.paragraphs import (
    CAPTION,
    ITEM,
    NOTE,
    continues,
    ends_sentence,
    joined,
    same_size,
)
from ingest.clauses.typography import Typography
from ingest.readers.lines import Line

LONGEST_TITLE = 120
MOST_TITLE_LINES = 4
# A title wraps short of the margin at times, but not within this many characters.
SHORTEST_WRAP = 25
# In type this many times the body's, a title is spaced so widely that gaps tell nothing.
DISPLAY_SIZE = 1.3
VERB = re.compile(
    r"\b(?:shall|must|should|may|will|is|are|be|has|have)\b|(?<![相对响适效供反感])[应须](?![用力答变急])|[，。；]"
)
SUBJECT = re.compile(r"(?:The|This|These|It|An?|All|Each|No|See|Use|Do) [a-z\d]")
RUN_IN = re.compile(r"(.{2,90}?)(?:(?<!\b[A-Za-z])(?<!\bvs)(?<!\bNo)[.:] +|\.?—| [–―] )(?=\S)")
STATUS = re.compile(
    r"(?i)[(（][^()（）]*(?:normative|informative|mandatory|规范性|资料性|的附录|件)[^()（）]*[)）]:?"
)


def is_title(text: str) -> bool:
    """Whether text reads as a title, and not as a sentence or a piece of one."""
    if not 0 < len(text) <= LONGEST_TITLE or text[-1] in ",;:。，；：" or VERB.search(text):
        return False
    if text[-1] != "." or text.isupper():
        return True
    return len(text.split()) <= 8 and not SUBJECT.match(text)


def run_in_title(text: str) -> re.Match[str] | None:
    """The title in `General. The supplier shall ...`."""
    match = RUN_IN.match(text)
    if match is None or SUBJECT.match(text):
        return None
    return match if is_title(match[1]) and len(match[1].split()) <= 12 else None


def split_title(
    number: Number | None, lines: Sequence[Line], body: Typography
) -> tuple[str, list[Line]]:
    """The title of the clause that has these lines, and the lines of its text."""
    first = lines[0]
    text = (number.rest if number else first.text).removeprefix("- ")
    if first.role == "row":
        title, _, others = text.partition("\t")
        if not is_title(title) or title.endswith("."):
            title, others = "", text
        return title, [replace(first, text=others), *lines[1:]]
    if number and (not text or STATUS.fullmatch(text)):
        return _title_below(text, lines[1:], body)
    if number is None or (first.role == "heading" and not _is_paragraph(text)):
        return joined([text]), list(lines[1:])
    return _title_beside([replace(first, text=text), *lines[1:]], body)


def _title_beside(lines: list[Line], body: Typography) -> tuple[str, list[Line]]:
    """The title after a number: a line or more of its own, run into the text, or none."""
    first, count = lines[0], _title_lines(lines, body)
    whole = joined([line.text for line in lines[:count]])
    goes_on = count < len(lines) and first.full and _runs_on(lines[count - 1], lines[count], body)
    goes_on = goes_on and not _opens_paragraph(lines, count)
    if not goes_on and _is_set_apart(first, whole, body):
        return _trimmed(whole), lines[count:]
    if match := run_in_title(first.text):
        return match[1], [replace(first, text=first.text[match.end() :]), *lines[1:]]
    is_only_sentence = count == len(lines) and whole.endswith(".") and not body.stands_out(first)
    is_text = whole.endswith((", and", ", or")) or (is_only_sentence and _small_words(whole) > 1)
    if is_title(whole) and not goes_on and not is_text:
        return _trimmed(whole), lines[count:]
    return "", lines


def _trimmed(title: str) -> str:
    return title[:-1] if title.endswith((".", ":")) else title


def _opens_paragraph(lines: Sequence[Line], index: int) -> bool:
    """Whether a line after the first is indented as only the start of a paragraph is."""
    if index + 1 >= len(lines):
        return False
    line, below = lines[index : index + 2]
    is_indented = 0 < line.size < line.left - below.left
    return is_indented and line.left < lines[0].left + line.size and continues(line, below)


def _is_paragraph(text: str) -> bool:
    """Authors use heading styles to number whole paragraphs too. Two signs of three show it."""
    is_long = len(text) > LONGEST_TITLE
    return is_long + ends_sentence(text) + bool(VERB.search(text)) >= 2


def _is_set_apart(line: Line, text: str, body: Typography) -> bool:
    if len(text) > 2 * LONGEST_TITLE or _is_paragraph(text):
        return False
    if body.hangs(line) or body.is_larger(line):
        return True
    # Bold type may be the number's alone, so the words must agree.
    is_sentence = VERB.search(text) or (
        ends_sentence(text) and (_small_words(text) or ". " in text)
    )
    return body.is_bolder(line) and not is_sentence


def _small_words(text: str) -> int:
    """How many words have a small initial that would have a capital in title case."""
    return sum(word.islower() and len(word) > 4 for word in text.split())


def _runs_on(above: Line, line: Line, body: Typography) -> bool:
    return continues(above, line) and not body.hangs(above) and not body.is_larger(above)


def _title_lines(lines: Sequence[Line], body: Typography) -> int:
    """How many lines a title may take: those set like the first, with no space between."""
    first = lines[0]
    count = 1
    for above, line in pairwise(lines[:MOST_TITLE_LINES]):
        alike = line.bold == first.bold and same_size(line.size, first.size)
        if line.role != "printed" or not alike or ITEM.match(line.text):
            break
        if _opens_paragraph(lines, count):
            break
        if first.size > DISPLAY_SIZE * body.size:
            wraps = line.page == above.page
        elif body.is_bolder(first) or body.hangs(first):
            is_aligned = (
                line.left > max(first.left, body.indent) and len(above.text) > SHORTEST_WRAP
            )
            wraps = not line.spaced and (above.full or is_aligned)
        else:
            wraps = continues(above, line) and not line.spaced
        if not wraps:
            break
        count += 1
    return count


def _title_below(status: str, lines: Sequence[Line], body: Typography) -> tuple[str, list[Line]]:
    """The title of a number that stands alone, as a term's does, or `Annex A (normative)`."""
    if not status and lines and STATUS.fullmatch(lines[0].text):
        status, lines = lines[0].text, lines[1:]
    count = 0
    if lines and lines[0].role != "row" and not parse_number(lines[0].text):
        count = _title_lines(lines, body)
    title = joined([line.text for line in lines[:count]])
    is_note = NOTE.match(title) and not body.stands_out(lines[0])
    if not is_title(title) or CAPTION.match(title) or is_note or title.endswith("."):
        title, count = "", 0
    if count < len(lines) and STATUS.fullmatch(lines[count].text):
        title, count = f"{title} {lines[count].text}", count + 1
    return f"{status} {title}".strip().removesuffix(":"), list(lines[count:])
