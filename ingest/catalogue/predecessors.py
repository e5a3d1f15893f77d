"""What a document says that it supersedes or amends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from graphdb.records.documents import Citation
from graphdb.text.citations import Context, find_citations
from graphdb.text.designations import find_designations, plain
from ingest.catalogue.cover import HISTORY, REPLACES
from ingest.catalogue.dates import find_date
from ingest.readers.lines import Line

FRONT_LINES = 700  # the foreword comes after the contents, which may run to a dozen pages
HISTORY_LINES = 150  # a change log, with a summary of each issue
LONGEST_STATEMENT = 400

_THIS = r"(?:This|The\spresent)\s(?:(?!not\b|never\b|neither\b|nor\b)[\w/-]+\s){1,6}?(?:and\s)?"
_PARTLY = r"(?:partly|partially)\s"
_SUPERSEDES = re.compile(
    rf"(?m)(?:^\W?|\t|\s\s|\(|{_THIS}|本(?:标准|部分|文件|规范)[^。\n]{{0,20}}?|\d\s)"
    rf"(?P<partly>{_PARTLY}|部分(?<!本部分))?(?:{REPLACES})"
)
_AMENDS = re.compile(rf"(?m)(?:^|\t|{_THIS})(?i:amends|updates|modifies)")
_TO_FIRST = re.compile(
    r"(?i)(?:[\s:,(]|and|or|cancels|supersedes|replaces|the|edition|issue|revision|version|of|standard"
    r"|previous|former|inactivated|first|second|third|\w+th|了){0,24}"
)
_TO_NEXT = re.compile(
    r"\)?(?:\s?《[^》]{1,80}》|,\sdated\s[\w ,]{4,20}?\d{4})?"
    r"(?:[\s,;、和及&]|and|as\swell\sas){1,8}"
)
_ONLY_A_PART = re.compile(
    r"(?i)\)?,?\s\(?(?:in\spart|partly|partially|(?:table|figure)s?\s\w|(?:for|in)\s[^.\n]{1,60}\sonly"
    r"|only\b)"
)
_ISSUED = re.compile(r"(?i)(?:first|second|third|\w+th)\s(?:issue|edition)")


def predecessors(
    lines: Sequence[Line], own: Citation | None
) -> tuple[tuple[Citation, ...], tuple[Citation, ...]]:
    """What is superseded and what is amended. To replace a part of a work is to amend it."""
    texts = [plain(line.text).strip() for line in lines[:FRONT_LINES]]
    front = "\n".join(texts)
    superseded = list(_earlier_issues(texts, own)) if own else []
    amended = [c for cue in _AMENDS.finditer(front) for c, _ in _named_after(front, cue.end(), own)]
    for cue in _SUPERSEDES.finditer(front):
        for citation, in_part in _named_after(front, cue.end(), own):
            (amended if cue["partly"] or in_part else superseded).append(citation)
    return _distinct(superseded, own), _distinct(amended, own)


def _named_after(front: str, start: int, own: Citation | None) -> Iterator[tuple[Citation, bool]]:
    """The works listed from `start` on, each with whether only a part of it is meant."""
    text = front[start : start + LONGEST_STATEMENT]
    bodies = re.findall(r"^[A-Z]+", own.designation or "") if own else []
    gap, end = _TO_FIRST, 0
    for mention in find_citations(text, Context(house_bodies=bodies)):
        if not mention.citation.designation or not gap.fullmatch(text, end, mention.start):
            return
        in_part = mention.citation.clause or _ONLY_A_PART.match(text, mention.end)
        yield mention.citation, bool(in_part)
        gap, end = _TO_NEXT, mention.end


def _earlier_issues(texts: Sequence[str], own: Citation) -> Iterator[Citation]:
    """The entries of a change log, which show the numbers that the document had before."""
    start = next((i for i, text in enumerate(texts) if HISTORY.fullmatch(text)), len(texts))
    body = re.split(r"[- ]", own.designation or "")[0]
    for text, following in pairwise(texts[start : start + HISTORY_LINES]):
        mention = next(find_designations(text, [body]), None)
        if mention and mention.start == 0 and text.startswith(body):
            rest = text[mention.end :].strip() or following
            if _ISSUED.match(rest) or find_date(rest[:20]):
                yield mention.citation


def _distinct(citations: Sequence[Citation], own: Citation | None) -> tuple[Citation, ...]:
    bare = dict.fromkeys(replace(citation, clause=None, quote="") for citation in citations)
    return tuple(citation for citation in bare if citation != own)
