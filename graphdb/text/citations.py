"""Finds the citations in a clause, and decides which document each clause number belongs to."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from graphdb.records.documents import Citation, Item
from graphdb.text.cited_works import Work, find_works
from graphdb.text.clause_numbers import NumberList, find_number_lists
from graphdb.text.designations import Mention, plain
from graphdb.text.reference_lists import read_reference_lists

_TITLE = r"""(?:,?\s\((?:[^()]{1,90})\)|,?\s["“][^"”]{1,90}["”])?"""
_OF = rf"{_TITLE}[),]?\s{{1,2}}(?:of|in|from)\s{{1,2}}"
# "Section 3 of [A]", "Section 3 of the TLS 1.3 specification [A]", "Section 3 [A]"
_WORK_FOLLOWS = re.compile(
    rf"{_TITLE}[),]?\s{{1,2}}(?:of\s{{1,2}}(?:(?!this\b|(?:and|or|is|are)\s[a-z])[\w/'()-]+(?:\.\d+)?,?\s){{0,7}}"
    r"""|(?:in|from)\s{1,2}(?:(?:the|reference|[A-Z][\w/.-]*)\s){0,4})(?:["“][^"”]{1,200}["”],?\s)?\(?"""
)
_LABEL_FOLLOWS = re.compile(r",?\s?")
# "[A], Section 3", "ISO 898-1:2013, 9.2", "GB/T 1.1-2009中4.2"
_WORK_PRECEDES = re.compile(
    r"(?:\s?《[^》]{1,80}》)?(?:'s|\)?[,:]|\s?(?:中的|[中的]))?\s{0,2}(?:\(|-\s)?(?:in\s)?"
)
_THIS_DOCUMENT = re.compile(rf"{_OF}(?i:this|the\spresent)\s|\s(?:above|below)\b")
_ANOTHER_DOCUMENT = re.compile(
    rf"{_TITLE}\s{{1,2}}(?:of\s{{1,2}}(?!(?:Annex|Appendix|Section|Clause)\b)|in\s(?:that\s|\[))"
)
_CITING = re.compile(
    r"(?i)(?:\b(?:see(?:\salso)?|cf\.|according\sto|accordance\swith|refer(?:s|red)?\sto|pursuant\sto"
    r"|(?:specified|defined|described|given|listed|stated|required|discussed)\s(?:in|by|under))"
    r"|见|参阅|按照?|符合|依据|根据)[\s:\[]{0,2}\Z"
)
_LEADING_TO = re.compile(
    r"(?i)(?:\b(?:in|per|under|(?:requirements?|provisions?|conditions?|criteria|methods?)(?:\sof)?"
    r"|(?:compl(?:y|ies|iance)|conformance|conformity)\swith|conform(?:s|ing)?\sto|meets?)"
    r"|[同在如用照由足])\s{0,2}\Z"
)
_PREPOSITION = re.compile(
    r"(?i)(?:\b(?:of|to|by|with|from|and|or|for)\s|(?![表图式])[(\u4e00-\u9fff]\s?)\Z"
)
_LINE_START = re.compile(r"\n(?:• )?\Z")
_TITLE_FOLLOWS = re.compile(r"\.? [A-Z\d][^\n.]{0,80}(?:\n|\Z)")
_UNIT = re.compile(
    r"\s?(?:[%°×倍米秒]|(?:[kMGmµμnc]?(?:m|g|s|Pa|N|V|W|Hz|B|bps)|dB\w*|percent|per\scent|times"
    r"|inch(?:es)?|feet|ft|met(?:er|re)s?|(?:milli)?seconds?|minutes?|hours?|degrees?|x)(?![A-Za-z]))"
)
_LOOK_BACK = 32  # the longest phrase that leads to a number
_SAME_THOUGHT = 300  # characters within which a work named earlier may still be the subject


@dataclass(frozen=True, slots=True)
class Context:
    """What the rest of the document and the collection tell about a clause's citations."""

    numbers: frozenset[str] = frozenset()  # of the document's own clauses
    labels: Mapping[str, Citation | None] = field(default_factory=dict)
    house_bodies: Container[str] = ()


def context_of(items: Sequence[Item], house_bodies: Container[str] = ()) -> Context:
    """The context of the document that consists of `items`."""
    numbers = frozenset(item.number for item in items if item.number)
    return Context(numbers, read_reference_lists(items, house_bodies), house_bodies)


def find_citations(text: str, context: Context) -> list[Mention]:
    """Each citation in `text`, in order. One with no designation cites the same document."""
    flat = plain(text)
    works = find_works(flat, context.labels, context.house_bodies)
    starts = [work.start for work in works]
    mentions: list[Mention] = []
    narrowed: set[Work] = set()
    for numbers in find_number_lists(flat):
        after = bisect_left(starts, numbers.start)
        before = works[after - 1] if after else None
        if before and before.end > numbers.start:
            continue  # the number is part of a designation
        work = _owner(flat, numbers, before, works[after] if after < len(works) else None)
        if work:
            narrowed.add(work)
            mentions.extend(_in_work(numbers, work))
        else:
            mentions.extend(_in_this_document(flat, numbers, before, context.numbers))
    mentions.extend(
        Mention(work.start, work.end, work.citation)
        for work in works
        if work.citation and work not in narrowed
    )
    return [
        replace(m, citation=replace(m.citation, quote=" ".join(text[m.start : m.end].split())))
        for m in sorted(mentions, key=lambda mention: mention.start)
    ]


def _owner(text: str, numbers: NumberList, before: Work | None, after: Work | None) -> Work | None:
    """The neighbouring work whose clauses the numbers are."""
    if _THIS_DOCUMENT.match(text, numbers.end):
        return None
    if after and _WORK_FOLLOWS.fullmatch(text, numbers.end, after.start):
        opens_phrase = numbers.word or _leads_to(
            text, numbers.start, _CITING, _LEADING_TO, _PREPOSITION
        )
        return after if opens_phrase else None
    if before and _WORK_PRECEDES.fullmatch(text, before.end, numbers.start):
        gap = text[before.end : numbers.start]
        apart = "\n" in gap or (not numbers.word and ("(" in gap or _UNIT.match(text, numbers.end)))
        if not apart and not _ANOTHER_DOCUMENT.match(text, numbers.end):
            return before
    if after and numbers.word and _LABEL_FOLLOWS.fullmatch(text, numbers.end, after.start):
        gap = text[numbers.end : after.start]
        return after if "\n" not in gap and text[after.start] == "[" else None
    return None


def _in_work(numbers: NumberList, work: Work) -> Iterator[Mention]:
    start, end = min(numbers.start, work.start), max(numbers.end, work.end)
    if work.citation:
        for number in numbers.numbers:
            yield Mention(start, end, replace(work.citation, clause=number))


def _in_this_document(
    text: str, numbers: NumberList, before: Work | None, own: frozenset[str]
) -> Iterator[Mention]:
    declared = _THIS_DOCUMENT.match(text, numbers.end)
    if not declared and _ANOTHER_DOCUMENT.match(text, numbers.end):
        return
    if not numbers.word and _UNIT.match(text, numbers.end):
        return
    if _leads_to(text, numbers.start, _LINE_START) and _TITLE_FOLLOWS.match(text, numbers.end):
        return  # a line of a table of contents
    certain = bool(numbers.word) or _leads_to(text, numbers.start, _CITING)
    likely = certain or _leads_to(text, numbers.start, _LEADING_TO)
    # A number that this document lacks is a broken citation only if no other work can be meant.
    alone = declared or before is None or numbers.start - before.end > _SAME_THOUGHT
    for number in numbers.numbers:
        if number in own:
            deep = number.count(".") > 1  # no quantity has two dots
            cited = likely or (deep and _leads_to(text, numbers.start, _PREPOSITION))
        else:
            cited = certain and bool(alone) and _could_be_own(number, own)
        if cited:
            yield Mention(numbers.start, numbers.end, Citation(None, clause=number))


def _leads_to(text: str, start: int, *phrases: re.Pattern[str]) -> bool:
    return any(phrase.search(text, max(start - _LOOK_BACK, 0), start) for phrase in phrases)


def _could_be_own(number: str, own: frozenset[str]) -> bool:
    """Whether it fits the document's numbering, as 12.4 or 13 do where the last clause is 12."""
    top = re.split(r"[.-]", number)[0]
    return top in own or (top.isdigit() and any(str(int(top) - gap) in own for gap in (1, 2, 3)))
