"""Rejoin printed lines into paragraphs."""

import re
from collections.abc import Sequence

from ingest.readers.characters import HANZI
from ingest.readers.lines import Line

SENTENCE_END = re.compile(r"[.:;!?。：；！？][\"'”’)）\]]?$")
BULLET = re.compile(r"[•●○◦▪■□◆·*] ?|[-–—−o+] |——|\[[\w.-]+\]  ")
ITEM = re.compile(r"[(（]?(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4})(?:[)）]|\. )|\[[\w.-]+\] ")
NOTE = re.compile(
    r"(?:NOTES?|EXAMPLES?)\b|(?:Note|Example)(?: \d+)? ?[:.—–-]|(?:注|示例) ?\d* ?[:：]"
)
CAPTION = re.compile(r"(?:Figure|FIGURE|Fig\.|FIG\.|Table|TABLE|图|表) ?[A-Z]?[-.]?\d")
WIDE = re.compile(f"[{HANZI}\u3000-\u303f\uff00-\uffef]")
# Sizes that differ by less than this share are the same font, measured twice.
SAME_SIZE = 0.07


def ends_sentence(text: str) -> bool:
    return SENTENCE_END.search(text, max(0, len(text) - 2)) is not None


def same_size(one: float, other: float) -> bool:
    return abs(one - other) <= SAME_SIZE * other


def continues(above: Line, line: Line) -> bool:
    """Whether a line carries on the paragraph of the one above it."""
    if line.role != "printed" or above.role != "printed":
        return False
    turned = line.page != above.page or line.top < above.top  # to a new page or column
    if line.spaced and not turned:
        return False
    text = line.text
    if BULLET.match(text) or NOTE.match(text):
        return False
    if ends_sentence(above.text):
        opens = turned or ITEM.match(text) or CAPTION.match(text) or line.bold != above.bold
        is_indented = line.left > above.left + line.size / 2 and above.text[0].islower()
        return above.full and not opens and not (is_indented and line.size)
    if ITEM.match(text) and (not above.full or above.text.endswith((" and", " or", ","))):
        return False
    if text[0].islower() and above.bold == line.bold and " " in above.text[-30:] and line.size:
        return True
    return above.full and same_size(above.size, line.size)


def paragraphs(lines: Sequence[Line]) -> list[str]:
    """The text of each paragraph, list item and table row."""
    groups: list[list[str]] = []
    above = None
    for line in lines:
        if not line.text:
            continue
        if above is not None and continues(above, line):
            groups[-1].append(line.text)
        else:
            groups.append([line.text])
        above = line
    return [joined(group).replace("\t", " | ") for group in groups]


def joined(texts: Sequence[str]) -> str:
    """Lines as one. Chinese has no spaces, and a line may break after a hyphen or slash."""
    pieces = list(texts[:1])
    for text in texts[1:]:
        end = pieces[-1][-2:]
        tight = end[-1:] in "-‐/" and end[:1] not in " -"
        if not (tight or (not end.isascii() and WIDE.match(end[-1])) or WIDE.match(text)):
            pieces.append(" ")
        pieces.append(text)
    return re.sub("  +", " ", "".join(pieces))
