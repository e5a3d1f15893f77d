"""Plain text: wrapped at a margin like an RFC, or one paragraph a line."""

import re

from ingest.readers.characters import plain
from ingest.readers.decoding import decode
from ingest.readers.lines import Line, Reading, Role

# Nobody wraps text outside these widths, in columns.
NARROWEST, WIDEST = 60, 132
# Authors who wrap by hand stop this many columns short of the margin.
RAGGED = 6
UNDERLINE = re.compile(r"([=\-~*_])\1{2,}")
GRID_RULE = re.compile(r"\+[-=+]+\+|\|[-=+|: ]*\|")
DRAWN = re.compile(r"\S {4,}\S.* {3}|[|+][- ]{2}|---")


def read_text(data: bytes) -> Reading:
    pages = [plain(page).splitlines() for page in decode(data).split("\f")]
    width = _width([row for page in pages for row in page])
    numbers = range(1, len(pages) + 1) if len(pages) > 1 else [None]
    return Reading(
        [
            line
            for number, rows in zip(numbers, pages, strict=True)
            for line in _lines(rows, number, width)
        ]
    )


def _width(rows: list[str]) -> int:
    """The margin at which the text wraps. A few long addresses may overrun it."""
    lengths = sorted(map(len, filter(None, rows))) or [0]
    return max(NARROWEST, lengths[int(0.95 * len(lengths))])


def _lines(rows: list[str], page: int | None, width: int) -> list[Line]:
    texts = [row.strip() for row in rows]
    lines = []
    spaced = True
    for index, (row, text, below) in enumerate(zip(rows, texts, [*texts[1:], ""], strict=False)):
        if not text or (text[0] in "=-~*_+|" and _is_rule(text)):
            spaced = True
            continue
        left = len(row[: row.index(text[0])].expandtabs())
        next_word = len(below.partition(" ")[0]) if below.isascii() else 1
        columns = len(text) if text.isascii() else len(text.encode("gb18030"))
        role: Role = "paragraph" if width > WIDEST else "printed"
        if text[0] == text[-1] == "|":
            role, text = "row", "\t".join(cell.strip() for cell in text[1:-1].split("|"))
        elif "\t" in text:
            role = "row" if text.count("\t") > 1 else role
            text = text if role == "row" else text.replace("\t", " ")
        elif ("   " in text or "--" in text) and DRAWN.search(text):
            role = "code"
        underlined = spaced and below[-1:] in "=-~*_" and bool(UNDERLINE.fullmatch(below))
        full = left + columns + next_word >= width - RAGGED
        lines.append(Line(text, page, 0, underlined, role, left, index / len(rows), spaced, full))
        spaced = False
    return lines


def _is_rule(text: str) -> bool:
    return bool(UNDERLINE.fullmatch(text) or GRID_RULE.fullmatch(text))
