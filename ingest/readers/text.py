"""Plain text: wrapped at a margin like an RFC, or one paragraph a line."""

import re
from dataclasses import replace

from ingest.readers.characters import plain
from ingest.readers.decoding import decode
from ingest.readers.lines import Line, Reading, Role

# Nobody wraps text outside these widths, in columns.
NARROWEST, WIDEST = 60, 132
# Authors who wrap by hand stop this many columns short of the margin.
RAGGED = 6
UNDERLINE = re.compile(r"([=\-~*_])\1{2,}")
GRID_RULE = re.compile(r"\+[-=+]+\+|\|[-=+|: ]*\|")
# Gaps and strokes that lay out a drawing or a table. The gap after a clause number is not one.
DRAWN = re.compile(r"\s\S+ {4,}\S.* {3}|\s\S+ {8}|[|+][- ]{2}|---")
ASIDE = "|  "


def read_text(data: bytes) -> Reading:
    return Reading(text_lines(decode(data)))


def text_lines(text: str) -> list[Line]:
    pages = [plain(page).splitlines() for page in text.split("\f")]
    width = _width([row for page in pages for row in page])
    return [
        line
        for number, rows in enumerate(pages, 1)
        for line in _lines(rows, number if len(pages) > 1 else None, width)
    ]


def _width(rows: list[str]) -> int:
    """The margin at which the text wraps. A few long addresses may overrun it."""
    lengths = sorted(map(len, filter(None, rows))) or [0]
    return max(NARROWEST, lengths[int(0.95 * len(lengths))])


def _lines(rows: list[str], page: int | None, width: int) -> list[Line]:
    texts = [row.strip() for row in rows]
    lines: list[Line] = []
    spaced = True
    for index, (row, text, below) in enumerate(zip(rows, texts, [*texts[1:], ""], strict=False)):
        if not text or (text[0] in "=-~*_+|" and _is_rule(text)):
            spaced = True
            continue
        left = len(row[: row.index(text[0])].expandtabs())
        next_word = len(below.partition(" ")[0]) if below.isascii() else 1
        columns = len(text) if text.isascii() else len(text.encode("gb18030"))
        full = left + columns + next_word >= width - RAGGED
        underlined = spaced and below[-1:] in "=-~*_" and bool(UNDERLINE.fullmatch(below))
        role, text = _role(text, width)
        line = Line(text, page, 0, underlined, role, left, index / len(rows), spaced, full)
        if not text.strip():
            continue
        if text[0] == "\t" and not spaced and lines[-1].text.count("\t") == text.count("\t"):
            line = _with_overflow(lines.pop(), text)
        lines.append(line)
        spaced = False
    return lines


def _role(text: str, width: int) -> tuple[Role, str]:
    if text[0] == "|":
        if text[-1] == "|":
            return "row", "\t".join(cell.strip() for cell in text[1:-1].split("|"))
        if text.startswith(ASIDE) and text.count("|") == 1:
            text = text.removeprefix(ASIDE).lstrip()
    if "\t" in text:
        if len(cells := re.split(r" *\t\s*", text)) > 2:
            return "row", "\t".join(cells)
        text = text.replace("\t", " ")
    if ("   " in text or "--" in text) and DRAWN.search(text):
        return "code", text
    return "paragraph" if width > WIDEST else "printed", text


def _with_overflow(row: Line, overflow: str) -> Line:
    """A table row with the next line of its cells, which leaves the first one empty."""
    cells = zip(row.text.split("\t"), overflow.split("\t"), strict=True)
    return replace(row, text="\t".join(f"{start} {end}".strip() for start, end in cells))


def _is_rule(text: str) -> bool:
    return bool(UNDERLINE.fullmatch(text) or GRID_RULE.fullmatch(text))
