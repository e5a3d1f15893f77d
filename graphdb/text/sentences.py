"""Sentence breaks and list markers by pattern, which is quick enough for a whole collection."""

import re

from graphdb.text.designations import plain

_LABEL = r"(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4})"
# What opens a list item or a footnote.
MARKER = re.compile(
    rf"(?:[•●○◦▪■□◆·\uf000-\uf8ff] ?|[-*o+] |-- ?|\(?{_LABEL}\) ?|{_LABEL}\. "
    r"|\d{1,2}、|\[\d{1,3}\] )"
)
_BREAK = re.compile(r"""\n|[。!?]["”)]?(?![ -~])|[.!?]["'”’)\]]? (?=["“(\[]?[A-Z])""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|cf|vs|Figs?|Eq|No|Rev|Sec|Ref|Dr|[A-Z])|^\w{1,2})\Z", re.M
)
_LONGEST_ABBREVIATION = 5


def sentence_starts(text: str) -> list[int]:
    """Where each sentence, list item and table row starts."""
    flat = plain(text)
    starts = [0]
    for found in _BREAK.finditer(flat):
        start, end = found.span()
        if found[0] == "\n":
            wrapped = flat[end : end + 1].islower() and flat[start - 1 : start] not in ".:"
            breaks = not wrapped or MARKER.match(flat, end) is not None
        else:
            reach = max(start - _LONGEST_ABBREVIATION, 0)
            breaks = not (found[0][0] == "." and _ABBREVIATION.search(flat, reach, start))
        if breaks and end < len(text):
            starts.append(end)
    return starts


def sentences(text: str) -> list[str]:
    """The text cut at :func:`sentence_starts`."""
    starts = sentence_starts(text)
    return [text[a:b].strip() for a, b in zip(starts, [*starts[1:], len(text)], strict=True)]
