"""Decides which numbers in a clause cite other clauses of the same document."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from graphdb.records.documents import Citation
from graphdb.text.cited_works import Work
from graphdb.text.citing_phrases import (
    ANOTHER_DOCUMENT,
    CITING,
    LEADING_TO,
    PREPOSITION,
    THIS_DOCUMENT,
    UNIT,
    leads_to,
)
from graphdb.text.clause_numbers import NumberList
from graphdb.text.designations import Mention

# "in IBC Section 16", "see WI-204, clause 4", "the Quality Manual, section 4"
_AFTER_A_NAME = re.compile(
    r"\b(?:(?i:in|of|per|with|to|see)\s(?:[A-Z]{2,}|[A-Z]{2,}[A-Z/-]*\d[\w.-]*(?<!\.),?)"
    r"|(?<![Tt]his\s)[A-Z][a-z]+\s(?:Manual|Handbook),?|(?i:eurocode|drawing)\s\d[\d-]*,?)\s\Z"
)
_TITLE_THEN_OF = re.compile(r"\.?(?: [A-Z][\w-]*){1,6} of ")
_CHANGES_TO = re.compile(r"\b(?:Changes?|Updates?|Amendments?|Modifications?) (?:in|to) \Z")
# "Section 4 of this module" may as well mean a work that was just named.
_WHAT_A_WORK_DEFINES = re.compile(
    r"\s*(?:[A-Z]{2}\w*\s+)?(?i:module|method|protocol|algorithm|mechanism|extension)\b"
    r"(?!\s+(?i:document|specification|standard|statement))"
)
_WORD = re.compile(r"[A-Za-z]{2} \Z")
_NUMBERED_THING = re.compile(
    r"(?i)(?:tables?|figures?|fig\.|equations?|examples?|versions?|release|(?-i:[A-Z]{2})) \Z"
)
_LINE_START = re.compile(r"\n(?:• )?\Z")
_TITLE_FOLLOWS = re.compile(r"\.? [A-Z\d][^\n.]{0,80}(?:\n|\Z)")
# Characters within which a work that is named may own a number: with a word for it, and bare.
_SAME_SUBJECT, _SAME_SENTENCE = 2000, 80


def own_citations(
    text: str, numbers: NumberList, works: Sequence[Work], own: frozenset[str]
) -> Iterator[Mention]:
    """`works` are those that the text names; `own` has the numbers of the document's clauses."""
    declared = THIS_DOCUMENT.match(text, numbers.end)
    if not declared and _is_something_else(text, numbers):
        return
    certain = bool(numbers.word) or leads_to(text, numbers.start, CITING)
    likely = certain or leads_to(text, numbers.start, LEADING_TO)
    for number in _with_ranges_split(numbers, own):
        if number in own:
            deep = number.count(".") > 1  # no quantity has two dots
            cited = likely or (deep and _is_in_a_sentence(text, numbers.start))
        else:
            # It is a broken citation only if no other work can be meant.
            if declared:
                vague = _WHAT_A_WORK_DEFINES.match(text, declared.end())
                alone = not (vague and _is_near_a_work(numbers, works))
            else:
                alone = not _may_be_elsewhere(text, numbers, works)
            cited = certain and alone and _could_be_own(number, own)
        if cited:
            yield Mention(numbers.start, numbers.end, Citation(None, clause=number))


def _is_in_a_sentence(text: str, start: int) -> bool:
    return leads_to(text, start, PREPOSITION, _WORD) and not leads_to(text, start, _NUMBERED_THING)


def _is_something_else(text: str, numbers: NumberList) -> bool:
    """A quantity, a line of the contents, or a clause of a work that we cannot name."""
    start, end = numbers.start, numbers.end
    return bool(
        ANOTHER_DOCUMENT.match(text, end)
        or (leads_to(text, start, _AFTER_A_NAME) if numbers.word else UNIT.match(text, end))
        or (_TITLE_FOLLOWS.match(text, end) and leads_to(text, start, _LINE_START))
    )


def _may_be_elsewhere(text: str, numbers: NumberList, works: Sequence[Work]) -> bool:
    """A document that changes another speaks of "Section 8" with no word of whose it is."""
    start = numbers.start
    if leads_to(text, start, _CHANGES_TO) or not leads_to(text, start, CITING, LEADING_TO):
        return True
    return _is_near_a_work(numbers, works) or bool(_TITLE_THEN_OF.match(text, numbers.end))


def _is_near_a_work(numbers: NumberList, works: Sequence[Work]) -> bool:
    reach = _SAME_SUBJECT if numbers.word else _SAME_SENTENCE
    nearest = bisect_left(works, numbers.start - reach, key=lambda work: work.end)
    return nearest < len(works) and works[nearest].start < numbers.end + reach * bool(numbers.word)


def _with_ranges_split(numbers: NumberList, own: frozenset[str]) -> Iterator[str]:
    """In most documents "sections 3-5" is a range, but some number their clauses so."""
    for number in numbers.numbers:
        is_range = numbers.word.endswith("s") and number not in own and "." not in number
        yield from number.split("-") if is_range else (number,)


def _could_be_own(number: str, own: frozenset[str]) -> bool:
    """Whether it is of the kind that the document's clauses have."""
    top = re.split(r"[.-]", number)[0]
    if top.isdigit() and number.startswith(f"{top}.") and f"{top}-1" in own:
        return False  # the document counts 4-1, 4-2
    return top in own or (top.isdigit() and len(top) <= 2 and "1" in own)
