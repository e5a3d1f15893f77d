"""Cut a text into the pieces that are compared: words, and whole values, modals and citations."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from graphdb.records.documents import Citation
from graphdb.text.citations import Context, find_citations
from graphdb.text.clause_numbers import CLAUSE_WORD, NUMBER
from graphdb.text.designations import plain
from graphdb.text.obligations import Modal, find_modals, find_negations
from graphdb.text.quantities import Quantity, find_limits, find_quantities
from graphdb.text.scripts import HAN
from graphdb.text.sentences import MARKER, sentence_starts
from graphdb.text.stopwords import ENGLISH

Role = Literal[
    "word", "title", "modal", "negation", "number", "code", "limit", "citation", "label", "mark"
]
Meaning = Modal | Quantity | tuple[Citation, ...] | str | None

CAPTION_WORD = r"(?:(?i:\b(?:tables?|figures?|figs?\.|equations?|eq\.|formula))|[表图式])"
CLASS_WORD = "class|grade|type|level|category|zone"
_LABEL = re.compile(
    rf"(?:{CAPTION_WORD}|\b(?i:{CLAUSE_WORD}))\s?(?:\({NUMBER}\)|{NUMBER})(?![A-Za-z0-9]|\.\d)"
)
_MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
# Numbers that are no values: dates, and addresses on the web.
_INCIDENTAL = re.compile(
    rf"(?:\b\d{{1,2}} )?{_MONTH}(?: \d{{1,2}},?)? \d{{4}}|\b\d{{4}}-\d\d-\d\d|(?:©|\(c\)) ?\d{{4}}"
    r"|\d{4} ?©"
    r"|https?://[^\s>)\]]*\w"
)
# A footnote's mark: in brackets, raised, after a full stop, or run into the note's first word.
_MARK = re.compile(
    r"(?m)(?:\^|(?<![A-Za-z_]))\[\d{1,3}\]|(?<=[.,;:])[⁰¹²³⁴-⁹]{1,3}|^[⁰¹²³⁴-⁹]{1,3}"
    r"|(?:(?<=[\w)\"”/]{2}[^\d\s]\. )|(?<=[a-z)]{2}\.))"
    r"(?<!(?i:max|min)\. )(?<!\b(?i:nom|typ|dia)\. )(?<!(?i:approx)\. )\d{1,2}(?= [A-Z][a-z]|$)"
    r"|^\d{1,2}(?=[A-Z][a-z]{2}|(?:In|If|It|On|To|As|An)\b| ?A [a-z]| ?/[a-z])"
)
_LETTERED = re.compile(rf"\b(?i:{CLASS_WORD}) ([A-HJ-Z])\b(?!['’.]\w)")
_NOTE = re.compile(r"(?m)^((?i:note|example)(?![a-z])|注|示例) ?(\d{1,2}\b)?")
# Spaces, quotes, table rules, bullets and hyphens between words are layout.
_WORD = re.compile(
    rf"[{HAN}]|[^\W_{HAN}]+(?:\.\d+)*|(?<=\d)-(?=\d)|[^\s|\-\"'`“”‘’•●○◦▪■·\u200b\uf000-\uf8ff]"
)
_PARAGRAPH = re.compile(r"(?m)^[^a-z\n].{28,}[^:：\n]$(?!\n[a-z])")
_RAISED = re.compile(r"(?<=\d)(?=[⁻⁰¹²³⁴-⁹])(?<![⁰¹²³⁴-⁹])")  # or NFKC would make 10² equal 102
_ONE_PRIME = str.maketrans({"“": "′′", "”": "′′", '"': "′′", "‘": "′", "’": "′", "'": "′"})
_DIGIT = re.compile(r"\d")


class Piece(NamedTuple):
    """The pieces of a text add up to it: each takes the layout that comes before it."""

    layout: str
    printed: str
    key: str  # equal for pieces that differ only in how they are set
    role: Role
    meaning: Meaning
    sentence: int  # where its sentence starts
    binding: bool  # its sentence, or the lead-in of its list, states an obligation
    moved: bool = False


Sentence = tuple[Piece, ...]
_Span = tuple[int, int, Role | None, Meaning]  # one with no role is layout


def common_paragraphs(old: str, new: str) -> set[str]:
    """The paragraphs that stand alone and that both texts have equally often."""
    olds, news = (Counter(_PARAGRAPH.findall(text)) for text in (old, new))
    return {
        text
        for text, count in olds.items()
        if news[text] == count and not MARKER.match(plain(text[:9]))
    }


def cut(text: str, context: Context, title: int = 0, whole: Container[str] = ()) -> list[Sentence]:
    """The sentences of a text whose first `title` characters are its title.

    The paragraphs in `whole` stay one piece each, which halves the work on a typical revision.
    """
    masked = _PARAGRAPH.sub(lambda p: "X" * len(p[0]) if p[0] in whole else p[0], text)
    flat, unmasked = plain(masked), plain(text)
    starts = sentence_starts(masked)
    spans = _spans(masked, flat, context)
    stated = [start for start, _, _, m in spans if isinstance(m, Modal) and m.stated]
    binding = _binding(flat, starts, stated)
    pieces = []
    done = sentence = 0
    starts.append(len(text) + 1)
    for start, end, role, meaning in _with_words(flat, spans):
        while starts[sentence + 1] <= start:
            sentence += 1
        key = unmasked[start:end]
        if meaning or not key.isascii():
            key = "".join(unicodedata.normalize("NFKC", _RAISED.sub("^", key)).split()) or key
        if role == "number":
            key = key.translate(_ONE_PRIME)
        if role == "word" and isinstance(meaning, str):
            key = meaning
        role = "title" if role == "word" and start < title else role
        own = starts[sentence]
        pieces.append(
            Piece(text[done:start], text[start:end], key, role, meaning, own, own in binding)
        )
        done = end
    if pieces:
        pieces[-1] = pieces[-1]._replace(printed=pieces[-1].printed + text[done:])
    return [tuple(group) for _, group in groupby(pieces, lambda piece: piece.sentence)]


def quoted(pieces: Iterable[Piece]) -> str:
    """The pieces as printed, on one line."""
    parts = [part for piece in pieces for part in (piece.layout, piece.printed)]
    return " ".join("".join(parts[1:]).split())


def content(pieces: Iterable[Piece]) -> list[str]:
    """The words among the pieces that say what a sentence is about."""
    words = (piece.key.casefold() for piece in pieces if piece.role in ("word", "title", "code"))
    return [word for word in words if word[0].isalnum() and word not in ENGLISH]


def _spans(text: str, flat: str, context: Context) -> list[_Span]:
    """What is more than a word, in order. Where two overlap, the one found first stands."""
    taken = bytearray(len(text))
    spans = []
    for span in _candidates(text, flat, context):
        start, end = span[:2]
        if taken.find(1, start, end) < 0:
            taken[start:end] = b"\1" * (end - start)
            spans.append(span)
    return sorted(spans, key=lambda span: span[0])


def _candidates(text: str, flat: str, context: Context) -> Iterator[_Span]:
    for line in re.finditer("(?m)^", flat):
        if marker := MARKER.match(flat, line.start()):
            yield *marker.span(), None, None
    for note in _NOTE.finditer(flat):
        yield *note.span(1), "word", note[1].upper()
        if note[2]:
            yield *note.span(2), None, None
    for span, mentions in groupby(find_citations(text, context), lambda m: (m.start, m.end)):
        yield *span, "citation", tuple(mention.citation for mention in mentions)
    yield from ((*found.span(), "label", found[0]) for found in _LABEL.finditer(flat))
    yield from (
        (*found.span(), "word", "".join(_WORD.findall(found[0])))
        for found in _INCIDENTAL.finditer(flat)
    )
    yield from ((*found.span(), "mark", None) for found in _MARK.finditer(flat))
    yield from ((*found.span(1), "code", None) for found in _LETTERED.finditer(flat))
    yield from ((modal.start, modal.end, "modal", modal) for modal in find_modals(text))
    yield from ((start, end, "negation", None) for start, end in find_negations(text))
    yield from ((q.start, q.end, "number", q) for q in find_quantities(text))
    yield from ((limit.start, limit.end, "limit", limit.relation) for limit in find_limits(text))


def _with_words(flat: str, spans: list[_Span]) -> Iterator[tuple[int, int, Role, Meaning]]:
    done = 0
    for start, end, role, meaning in (*spans, (len(flat), len(flat), None, None)):
        for word in _WORD.finditer(flat, done, start):
            coded = not word[0].isalpha() and _DIGIT.search(word[0])
            yield *word.span(), "code" if coded else "word", None
        if role:
            yield start, end, role, meaning
        done = end


def _binding(flat: str, starts: list[int], modals: list[int]) -> set[int]:
    """The starts of the sentences that hold one of these modals, or are listed under one."""
    binding = set()
    waiting = modals[::-1]
    led_in = False
    for start, end in zip(starts, [*starts[1:], len(flat)], strict=True):
        own = False
        while waiting and waiting[-1] < end:
            own = waiting.pop() >= 0
        listed = led_in and MARKER.match(flat, start) is not None
        if own or listed:
            binding.add(start)
        led_in = flat[start:end].rstrip().endswith(":") if own else listed
    return binding
