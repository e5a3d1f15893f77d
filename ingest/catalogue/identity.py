"""What a document says of itself on its first pages."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from graphdb.records.documents import Citation, Identity, Status
from graphdb.text.designations import amendment_name, find_designations, is_issued_once
from ingest.catalogue.cover import LONGEST_READ, cover_of, own_statements
from ingest.catalogue.dates import find_date
from ingest.catalogue.own_name import own_name, stated_revisions
from ingest.catalogue.predecessors import predecessors
from ingest.catalogue.rfc_header import read_rfc_header
from ingest.catalogue.titles import TITLE_VERSION, choose_title
from ingest.readers.lines import Line

_NOT_THE_ISSUE = re.compile(
    r"(?i)submi|reaffirm|print|download|review|expir|copyright|©|^dated|http"
)
_DRAFT = re.compile(
    r"(?i)(?:[\w'’]+\s){0,4}draft(?:\s(?:\d.*|(?:\w+\s){0,2}standard|for\s.*|only|-.*))?"
    r"|(?:status|stage)[\s:]+draft.*|internet-draft\s.*|\(?(?:征求意见稿|送审稿|报批稿|草案)\)?"
    r"|.*(?:[(\[]|(?:\D\s-|status:?|\brev\S*\s\w+(?:\s-)?)\s)draft[)\]]?(?:\t.*)?"
    r"|(?:(?:ISO|IEC)[/ ](?:IEC\s)?(?:F?DIS|CDV?|WD)|F?prEN)\s\d.*"
)
_STAMPS: dict[Status, re.Pattern[str]] = {
    "withdrawn": re.compile(
        r"(?i)(?:status[\s:]+)?(?:withdrawn|cancell?ed|obsolete|已?作废|已?废止)"
    ),
    "superseded": re.compile(r"(?i)(?:status[\s:]+)?superseded"),
    "draft": _DRAFT,
}
_AMENDMENT = re.compile(
    r"(?i)(?:technical\s|change\s)?(?P<word>amendment|corrigendum|notice)\s(?:no\.?\s?)?"
    r"(?P<count>\d{1,2})(?![,\d])|(?:.*\s)?第\s?(?P<chinese>\d{1,2})\s?号修改单"
)
_ORDINAL_EDITION = re.compile(r"(?i)(\d{1,2}|[a-z]+?)(?:st|nd|rd|th)\sedition\b")
_ORDINALS = ["fir", "seco", "thi", "four", "fif", "six", "seven", "eigh", "nin", "ten"]
# A company's paper that is headed by the standard that it follows: "ISO 9001 Quality Manual".
_FOLLOWED = re.compile(r"(?:ISO|IEC|EN)\b")
_COMPANY_PAPER = re.compile(
    r"(?i)(?:\w+\s){1,3}(?:manual|policy|procedure|report|plan|checklist|certificate)"
)
_CONSOLIDATED = re.compile(r"(?i)\b(?:includ|incorporat|consolidat)(?:es|ing|ed)\b")


def identify(name: str, lines: Sequence[Line], stated_title: str | None) -> Identity:
    """The identity of the file `name`, from all of its lines and the title in its metadata."""
    if rfc := read_rfc_header(lines):
        return rfc
    cover, stated = cover_of(lines), (stated_title or "")[:LONGEST_READ]
    # A company's Word template often has the number and revision only in its page header.
    margins = cover_of([line for line in lines if line.role == "margin"])
    statements = [*own_statements(cover), *own_statements(margins)]
    own = own_name(name, statements, lines, stated)
    designation = own.designation if own else None
    title = choose_title(cover, designation, stated) or PurePath(name).stem
    if _FOLLOWED.match(designation or "") and _COMPANY_PAPER.fullmatch(title):
        own = designation = None
    date = _date(statements)
    supersedes, amends = predecessors(lines, own)
    identity = Identity(
        title, designation, _edition(own, statements, title, date), date, _status(statements),
        supersedes, amends,
    )  # fmt: skip
    return _as_amendment(identity, statements)


def _date(statements: Sequence[str]) -> str | None:
    changes = [text for text in statements if re.match(r"(?i)change \d|revised\b", text)]
    dates = (find_date(text) for text in (*changes, *statements) if not _NOT_THE_ISSUE.search(text))
    return next(filter(None, dates), None)


def _edition(
    own: Citation | None, statements: Sequence[str], title: str, date: str | None
) -> str | None:
    marks = stated_revisions(statements)
    ordinal = None if marks else next(filter(None, map(_ordinal_edition, statements)), None)
    if own is None:
        in_title = TITLE_VERSION.search(title)
        return in_title[1] if in_title else " ".join(marks).removeprefix("V") or ordinal
    if is_issued_once(own.designation or ""):
        return None
    changes = [mark for mark in marks if mark.startswith("Change")]
    # Others cite "Edition 3" by its year, and a standard with no mark at all by its year too.
    revisions = [mark for mark in marks if not mark.startswith(("Change", "Edition"))]
    first_issued = _date([text for text in statements if not text.lower().startswith("change")])
    base = own.edition or " ".join(revisions) or (first_issued or date or "")[:4]
    edition = " ".join([base, *(mark for mark in changes if mark not in base)]).strip()
    return edition or " ".join(marks) or ordinal


def _ordinal_edition(text: str) -> str | None:
    found = _ORDINAL_EDITION.match(text)
    stem = found[1].lower() if found else ""
    if stem in _ORDINALS:
        return f"Edition {_ORDINALS.index(stem) + 1}"
    return f"Edition {stem}" if stem.isdigit() else None


def _status(statements: Sequence[str]) -> Status:
    stamped = (s for s, stamp in _STAMPS.items() if any(map(stamp.fullmatch, statements)))
    return next(stamped, "in force")


def _as_amendment(identity: Identity, statements: Sequence[str]) -> Identity:
    """An amendment that is a document of its own bears the designation of what it amends."""
    own = identity.designation or ""
    if suffix := re.search(r"/(?:Amd|Cor|Notice) \d+$", own):
        base = next(find_designations(own[: suffix.start()], None)).citation
        return replace(identity, amends=(base, *identity.amends))
    heading = next(filter(None, map(_AMENDMENT.match, statements)), None)
    if heading is None or any(map(_CONSOLIDATED.search, statements)):
        return identity
    named = [m.citation for m in find_designations("\n".join(statements), own.split()[:1])]
    same = [citation for citation in named if citation.designation == own]
    for base in (same or named)[:1]:
        count = heading["count"] or heading["chinese"]
        name = amendment_name(base.designation or "", base.edition, heading["word"] or "", count)
        year = identity.date and identity.date[:4]
        return replace(identity, designation=name, edition=year, amends=(base,))
    return identity
