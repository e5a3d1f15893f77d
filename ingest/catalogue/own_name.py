"""Which of the designations in a document is its own, and which edition it is."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from graphdb.records.documents import Citation
from graphdb.text.designations import (
    Mention,
    designation_key,
    find_designations,
    house_body,
    plain,
)
from graphdb.text.editions import read_revisions
from ingest.readers.lines import Line

HEADER_PAGES = 12  # enough to see a running header repeat
HEADER_REPEATS = 3
LONGEST_HEADER = 60
EDGE = 0.12  # of a page's height, at its top and its foot
# Evidence is counted in points. A place on the cover is enough, as is a running header.
# A file name is enough only if it is nothing but a publisher's designation.
ON_COVER, IN_HEADER, IN_METADATA, IN_FILE_NAME, IS_FILE_NAME = 4, 4, 3, 1, 3
ENOUGH = 4
LABELLED = 2  # on top: "Document No. QM-1" goes before the standard that a cover also shows

_LABEL = re.compile(
    r"(?i)(?:\b(?:no|nr|number|id|ref|reference|designation|code)\b|编号|标准号)[\s.:]*$"
)
_ABOUT_ANOTHER = re.compile(
    r"(?i)(?:\b(?:to|of|for|with|on|per|under|in|and|see|from|by|eqv|idt|neq|mod)[\s:]+|采用|依据|•\s"
    r"|\b(?:applicable|related|governing|test)\s\w+:\s+)$"
)
_SENTENCE_GOES_ON = re.compile(r" [a-z]{2,}\b(?![/.:]? ?\w?\d)")  # "ISO 9001 certified"
_ADOPTION = re.compile(r"\b(?:IDT|MOD|NEQ)\)")
_KIND_OF_MARK = re.compile(r"Rev|Issue|Edition|Change|\+")
_CELL_START = re.compile(r"^\(?|\t|\s{2,}|[|,;] | - ")


def own_name(
    name: str, statements: Sequence[str], lines: Sequence[Line], stated_title: str
) -> Citation | None:
    """The designation that the cover, running headers, metadata and file name agree on most."""
    stem = PurePath(name).stem.upper().replace("_", " ")
    sources: tuple[tuple[int, list[Citation]], ...] = (
        (ON_COVER, [citation for text in statements for citation in _displayed(text, stem)]),
        (LABELLED, [c for text in statements for c in _displayed(text, stem, labelled=True)]),
        (IN_HEADER, _running_headers(lines)),
        (IN_METADATA, list(_displayed(plain(stated_title), stem))),
        (IN_FILE_NAME, [mention.citation for mention in find_designations(stem, None)]),
        (
            IS_FILE_NAME,
            [m.citation for m in find_designations(stem) if m.end - m.start == len(stem)],
        ),
    )
    points: Counter[str] = Counter()
    spellings: dict[str, list[Citation]] = defaultdict(list)
    for weight, citations in sources:
        keys = [designation_key(citation.designation or "") for citation in citations]
        points.update(dict.fromkeys(keys, weight))
        for key, citation in zip(keys, citations, strict=True):
            spellings[key].append(citation)
    for key, total in points.most_common(1):
        if total >= ENOUGH:
            return next((c for c in spellings[key] if c.edition), spellings[key][0])
    return None


def stated_revisions(statements: Sequence[str]) -> list[str]:
    """Marks such as ``Revision B`` or ``Version 3.0`` that open a line or a cell of the cover."""
    marks: dict[str, str] = {}
    for text in statements:
        for cell in _CELL_START.finditer(text):
            for mark in read_revisions(re.sub(r"\s+", " ", text[cell.end() :]), 0)[0]:
                kind = _KIND_OF_MARK.match(mark)
                marks.setdefault(kind[0] if kind else "version or letter", mark)
    return list(marks.values())


def _displayed(text: str, stem: str, labelled: bool = False) -> Iterator[Citation]:
    """The designations that a line shows as a name, and not as a subject or a source."""
    if _ADOPTION.search(text) or (text.startswith("(") and not text.endswith(")")):
        return
    flat = text.replace("\t", " ")
    for mention in find_designations(flat, None):
        before = text[: mention.start]
        in_prose = _ABOUT_ANOTHER.search(before) or _SENTENCE_GOES_ON.match(text, mention.end)
        if (labelled or in_prose) and not _LABEL.search(before):
            continue
        if not house_body(mention.citation.designation or "") or _is_house_name(
            text, mention, stem
        ):
            yield mention.citation


def _is_house_name(text: str, mention: Mention, stem: str) -> bool:
    """Covers hold other codes, such as postcodes and product names, so more is asked of these."""
    before, after = text[: mention.start], text[mention.end :]
    designation = mention.citation.designation or ""
    if _LABEL.search(before) or any(find_designations(text[mention.start : mention.end])):
        return True
    digits = len(re.sub(r"\D", "", designation))
    opens, closes = before[-1:] in "\t(", after[:1] in "\t)"
    named_so = designation_key(stem).startswith(designation_key(designation))
    if re.search(r"\d\.\d", designation) and not mention.citation.edition and digits < 4:
        return False  # a version, as in "USB 3.2"
    if mention.citation.edition or named_so:
        return digits >= 2 and (opens or closes)
    return digits >= 3 and opens and (closes or after.lstrip()[:1] in ":-")


def _running_headers(lines: Sequence[Line]) -> list[Citation]:
    pages: dict[Citation, set[int | None]] = defaultdict(set)
    for line in lines:
        if line.page is None or line.page > HEADER_PAGES:
            break
        at_edge = not EDGE < line.top < 1 - EDGE
        if at_edge and len(line.text) <= LONGEST_HEADER:
            for citation in _displayed(plain(line.text), ""):
                pages[citation].add(line.page)
    return [citation for citation, seen in pages.items() if len(seen) >= HEADER_REPEATS]
