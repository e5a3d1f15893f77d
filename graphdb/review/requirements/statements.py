"""Cut a clause into statements: spaCy's sentences, with each lead-in kept beside its list."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from graphdb.imports import hidden
from graphdb.text.designations import plain
from graphdb.text.scripts import is_chinese
from graphdb.text.sentences import MARKER

_NOTE = re.compile(r"(?:NOTES?|EXAMPLES?)\b|(?:Note|Example)(?: \d+)? ?[:.-]|(?:注|示例) ?\d* ?:")
_MAY_BREAK = re.compile(r"[.!?]\W*\s\W*\w|[。！？].")
_ENDED = re.compile(r"[.!?。][\"'”’)\]]?$")
_CONTINUES = re.compile(r"[a-z0-9]")
_TAG = re.compile(r"[A-Z][\w‐-]{4,40}_\d{4,9}")  # a requirement's own id, on a line above it
DEEPEST = 8  # lists in lists


@dataclass(frozen=True, slots=True)
class Statement:
    """A sentence or list that holds an obligation."""

    own: str  # the sentence with the modal
    text: str  # with its lead-ins before it and its plain list items after it
    in_note: bool


@dataclass(slots=True)
class _Paragraph:
    text: str
    style: str  # of its marker, such as "a." or "(1)"; "|" for a table row
    items: list["_Paragraph"] = field(default_factory=list)

    @property
    def leads_in(self) -> bool:
        return plain(self.text).endswith(":")

    def lines(self) -> list[str]:
        """Its text and its items', without their notes."""
        items = (item for item in self.items if item.style != "note")
        return [self.text, *(line for item in items for line in item.lines())]


def statements(text: str, obliges: Callable[[str], bool]) -> Iterator[Statement]:
    """The statements of a text, in order. `obliges` says whether some words hold an obligation."""
    for paragraph in _nested(text):
        yield from _statements(paragraph, [], obliges)


def _statements(
    paragraph: _Paragraph, lead_ins: list[str], obliges: Callable[[str], bool]
) -> Iterator[Statement]:
    in_note = paragraph.style == "note"
    items = [item for item in paragraph.items if item.style != "note"]
    *opening, last = _sentences(paragraph.text) if items or obliges(paragraph.text) else [""]
    for sentence in filter(obliges, opening):
        yield Statement(sentence, "\n".join([*lead_ins, sentence]), in_note)
    bare = [line for item in items if not obliges("\n".join(item.lines())) for line in item.lines()]
    if obliges(last) and (bare or not items):
        yield Statement(last, "\n".join([*lead_ins, last, *bare]), in_note)
    for item in paragraph.items:
        yield from _statements(item, [] if item.style == "note" else [*lead_ins, last], obliges)


def _nested(text: str) -> list[_Paragraph]:
    """The paragraphs, each with the list that it leads into."""
    top: list[_Paragraph] = []
    open_: list[_Paragraph] = []  # the last paragraph at each depth
    for line in filter(None, map(str.strip, text.split("\n"))):
        if _TAG.fullmatch(line):
            continue
        paragraph = _Paragraph(line, _style(line, open_))
        if paragraph.style == "note":
            (open_[-1].items if open_ else top).append(paragraph)
            continue
        del open_[_depth(paragraph, open_) :]
        (open_[-1].items if open_ else top).append(paragraph)
        open_.append(paragraph)
    return top


def _depth(paragraph: _Paragraph, open_: list[_Paragraph]) -> int:
    if not open_:
        return 0
    last, styles = open_[-1], [above.style for above in open_]
    unfinished = last.leads_in or (
        paragraph.style not in ("", "|") and not _ENDED.search(last.text)
    )
    sibling = paragraph.style and paragraph.style in styles
    if unfinished and not sibling and len(open_) < DEEPEST:
        return len(open_)
    if sibling:
        return styles.index(paragraph.style)
    # A list without markers, or a table that lost its rules, runs on until a full sentence.
    return 0 if _ENDED.search(paragraph.text) or paragraph.leads_in else len(open_) - 1


def _style(line: str, open_: list[_Paragraph]) -> str:
    flat = plain(line)
    if _NOTE.match(flat):
        return "note"
    marker = MARKER.match(flat)
    if marker is None:
        return "|" if " | " in line else ""
    label = marker[0].strip()
    after_h = any(re.match(r"\(?h[.)]", plain(above.text)) for above in open_)
    roman = re.fullmatch(r"\(?[ivx]+[.)]", label) and not after_h
    return re.sub(r"\d+", "1", re.sub("[A-Z]", "A", re.sub("[a-z]+", "i" if roman else "a", label)))


def _sentences(paragraph: str) -> list[str]:
    marker = MARKER.match(plain(paragraph))
    start = marker.end() if marker else 0
    if not _MAY_BREAK.search(paragraph, start):
        return [paragraph]
    cuts = [0]
    for sentence in list(_splitter(is_chinese(paragraph))(paragraph[start:]).sents)[1:]:
        if not _CONTINUES.match(sentence.text):  # after "Fig." or "approx."
            cut = start + sentence.start_char
            cuts.append(cut - (paragraph[cut - 1] in '(["“' and paragraph[cut - 2] == " "))
    return [paragraph[a:b].strip() for a, b in zip(cuts, [*cuts[1:], None], strict=True)]


@cache
def _splitter(chinese: bool) -> Any:
    with hidden("torch"):  # which spaCy would import, for seconds, and a sentencizer never uses
        import spacy

    language = spacy.blank("zh" if chinese else "en")
    language.add_pipe("sentencizer")
    language.max_length = 10**9  # the limit protects parsers, and there is none
    return language
