"""Reads a document's reference lists, so that ``[TLS]`` or ``[3]`` can be followed."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from graphdb.records.documents import Citation, Item
from graphdb.text.designations import designation_key, find_designations, is_issued_once, plain

LABEL = r"[A-Za-z0-9][\w./+&: -]{0,60}"

_LIST_TITLE = re.compile(
    r"(?i)references|reference\W*$|bibliograph|documents|publications|literature|引用|参考文献"
)
# An entry opens a line or a table row, or follows the last one where lines were rejoined.
_BRACKETED = re.compile(rf"(?m)(?:^[ \t|*•-]*|(?<=[.>])\s+)\[({LABEL})\]")
_NUMBERED = re.compile(r"(?m)^[ \t|]*(\d{1,3})[.)]?[ \t|]")
_QUOTED_TITLE = re.compile(r'"[^"]{1,400}"|“[^”]{1,400}”')
_SHORTEST_LIST = 3
_LONGEST_ENTRY = 800  # past it, the last entry of a list has run into other text


def read_reference_lists(
    items: Sequence[Item], house_bodies: Container[str] = ()
) -> dict[str, Citation | None]:
    """What each label stands for. None is a work with no designation, such as a book."""
    entries: dict[str, Citation | None] = {}
    for text in _list_texts(items):
        starts = list(_BRACKETED.finditer(text)) or list(_NUMBERED.finditer(text))
        edges = pairwise([*(start.start() for start in starts), len(text)])
        for start, (_, end) in zip(starts, edges, strict=False):
            entry = text[start.end() : end][:_LONGEST_ENTRY]
            # A lone word in brackets, such as [Deleted], is a remark and no label.
            remark = start[1].istitle() and start[1].isalpha() and len(starts) < _SHORTEST_LIST
            if not remark and entries.get(start[1]) is None:
                entries[start[1]] = _work(start[1], entry, house_bodies)
    return entries


def _list_texts(items: Sequence[Item]) -> Iterator[str]:
    lists: set[str | None] = set()
    for item in items:
        if _LIST_TITLE.search(item.title) or item.parent in lists:
            lists.add(item.id)
            yield plain(f"{item.title}\n{item.text}")


def _work(label: str, entry: str, house_bodies: Container[str]) -> Citation | None:
    # A designation inside a title is what the work is about: 'Errata for RFC 3550'.
    untitled = _QUOTED_TITLE.sub("", entry)
    named = [mention.citation for mention in find_designations(untitled, house_bodies)]
    key = designation_key(label)
    for mention in find_designations(untitled, None):
        if designation_key(mention.citation.designation or "") == key:
            return mention.citation
    labelled = next((mention.citation for mention in find_designations(label)), None)
    # Labels such as [FIPS180] shorten the designation, but an RFC's number is all there is to it.
    if labelled and (not named or is_issued_once(labelled.designation or "")):
        return labelled
    same = (c for c in named if labelled and c.designation == labelled.designation)
    return next(same, named[0] if named else None)
