"""Finds the citations in a clause, and decides which document each clause number belongs to."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from graphdb.records.documents import Citation, Item
from graphdb.text.cited_works import Work, find_works
from graphdb.text.citing_phrases import (
    ANOTHER_DOCUMENT,
    CITING,
    LABEL_FOLLOWS,
    LEADING_TO,
    PREPOSITION,
    SAME_WORK_AGAIN,
    THIS_DOCUMENT,
    UNIT,
    WORK_FOLLOWS,
    WORK_PRECEDES,
    leads_to,
)
from graphdb.text.clause_numbers import NumberList, find_number_lists
from graphdb.text.designations import Mention, plain
from graphdb.text.own_clauses import own_citations
from graphdb.text.reference_lists import read_reference_lists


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
    in_names = {place for work in works for place in range(work.start, work.end)}
    for numbers in find_number_lists(flat, in_names):
        after = bisect_left(starts, numbers.start)
        before = works[after - 1] if after else None
        work = _owner(flat, numbers, before, works[after] if after < len(works) else None)
        if work:
            narrowed.add(work)
            mentions.extend(_in_work(numbers, work))
        else:
            mentions.extend(own_citations(flat, numbers, works, context.numbers))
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
    if THIS_DOCUMENT.match(text, numbers.end):
        return None
    if after and WORK_FOLLOWS.fullmatch(text, numbers.end, after.start):
        opens_phrase = numbers.word or leads_to(
            text, numbers.start, CITING, LEADING_TO, PREPOSITION
        )
        return after if opens_phrase else None
    if before and WORK_PRECEDES.fullmatch(text, before.end, numbers.start):
        gap = text[before.end : numbers.start]
        apart = "\n" in gap or (not numbers.word and ("(" in gap or UNIT.match(text, numbers.end)))
        version = not numbers.word and numbers.numbers[0].endswith(".0")
        if not apart and not version and not ANOTHER_DOCUMENT.match(text, numbers.end):
            return before
    if before and numbers.word and leads_to(text, numbers.start, SAME_WORK_AGAIN):
        return before if "\n" not in text[before.end : numbers.start] else None
    if after and numbers.word and LABEL_FOLLOWS.fullmatch(text, numbers.end, after.start):
        gap = text[numbers.end : after.start]
        return after if "\n" not in gap and text[after.start] == "[" else None
    return None


def _in_work(numbers: NumberList, work: Work) -> Iterator[Mention]:
    start, end = min(numbers.start, work.start), max(numbers.end, work.end)
    if work.citation:
        for number in numbers.numbers:
            yield Mention(start, end, replace(work.citation, clause=number))
