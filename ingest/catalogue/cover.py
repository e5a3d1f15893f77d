"""The cover: the lines before the contents, the foreword or the first clause."""

import re
from collections.abc import Sequence
from dataclasses import replace

from graphdb.text.designations import plain
from ingest.catalogue.dates import find_date
from ingest.readers.lines import Line

COVER_LINES = 80  # a cover and its reverse, with every editor's name
COVER_PAGES = 2  # of those that hold text
LONGEST_COVER_LINE = 110  # anything longer is a paragraph
LONGEST_READ = 500  # of a line or a stated title; the rest cannot be part of a name
SENTENCE_WORDS = 9  # a line with this many words, mostly in lower case, is running text

REPLACES = (
    r"(?i:supersed(?:es|ing)|replac(?:es|ing)|obsoletes|in place of|ersatz für)|(?:部分)?[代替]{2}"
)
HISTORY = re.compile(r"(?i)(?:document\s)?(?:change|revision|version)\s(?:log|history|record)")

# ASTM leaves its own name out: "Designation: A36/A36M - 19".
_ASTM = re.compile(r"^Designation: ([A-G] ?\d{1,4}(?:/[A-G] ?\d{1,4})?M?) ?- ?(?=\d\d)")
_BODY = re.compile(
    r"(?i)(?:(?:table\sof\s)?contents(?:\spage)?|foreword|preface|abstract|introduction|scope|purpose"
    r"|目\s?[次录]|前\s*言|引\s*言|(?:0|1|1\.0|1\.1)\.?\s+[^\W\d]\D{0,60}):?"
)
_SURELY_A_SENTENCE = re.compile(r"。|\b(?:shall|must|should)\b")
_ENDS_IN_CUE = re.compile(rf"(?:{REPLACES})[\s:]*$")
_CUE = re.compile(
    rf"(?:{REPLACES}|(?i:superseded\sby|previous\s(?:edition|issue|revision)"
    r"|\b(?:amends|updates|modifies)\b)).*"
)


def cover_of(lines: Sequence[Line]) -> list[Line]:
    """The lines of the cover, with plain dashes and spaces."""
    cover: list[Line] = []
    pages: set[int | None] = set()
    for line in lines[:COVER_LINES]:
        pages.add(line.page)
        text = _ASTM.sub(r"ASTM \1-", plain(line.text[:LONGEST_READ]).strip())
        if len(pages) > COVER_PAGES or _BODY.fullmatch(text):
            break
        cover.append(replace(line, text=text))
    return cover


def own_statements(cover: Sequence[Line]) -> list[str]:
    """What the cover says of this edition: no running text, and nothing on the one it replaces."""
    statements = []
    about_predecessor = 0
    for line in cover:
        if about_predecessor and not re.search(r"\d", line.text):
            about_predecessor = 0
        if about_predecessor:
            about_predecessor -= 1
        elif not is_running_text(line.text):
            statements.append(_CUE.sub("", line.text))
        if _ENDS_IN_CUE.search(line.text):
            about_predecessor = 2  # its designation, then its date
    return _without_history(statements)


def _without_history(statements: Sequence[str]) -> list[str]:
    """Of the rows of a revision history, only the newest speaks for the document."""
    start = next((i for i, s in enumerate(statements) if HISTORY.fullmatch(s)), len(statements))
    rows = [(row, find_date(row)) for row in statements[start:]]
    newest = max((date for _, date in rows if date), default=None)
    return [*statements[:start], *(row for row, date in rows if date in (None, newest))]


def is_running_text(text: str) -> bool:
    """Whether a line is part of a paragraph rather than a label or a title."""
    if len(text) > LONGEST_COVER_LINE or _SURELY_A_SENTENCE.search(text):
        return True
    words = text.split()
    lower_case = sum(word.islower() for word in words) > len(words) / 2
    verb = re.search(r"\b(?:is|are|was|has|have|be|shall|this|these)\b|^This\b", text)
    return len(words) >= SENTENCE_WORDS and lower_case and bool(verb)
