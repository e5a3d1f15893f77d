"""The text layer of a page, with the place and font of each line.

A call into PDFium for every character would cost ten times the extraction itself, so only the
ends of a line are measured, and its spaces only if it is wide enough to hold table cells.
"""

import math
import re
from bisect import bisect
from itertools import pairwise

import pypdfium2 as pdfium

from ingest.readers.pdf.boxes import Box
from ingest.readers.pdf.columns import FEWEST_IN_COLUMN, reading_order
from ingest.readers.pdf.glyphs import Glyphs
from ingest.readers.pdf.hyphens import BREAK
from ingest.readers.pdf.superscripts import with_superscripts
from ingest.readers.pdf.word_gaps import word_starts

ROW = re.compile(rf"[^\s{BREAK}](?:[^\r\n{BREAK}]*\S)?")
GAP = re.compile(r"(?<=\S) +(?=\S)")
# In ems: prose takes less than this for a character, and a wider gap parts two table cells.
PROSE_WIDTH, CELL_GAP = 0.56, 1.2
# Justified or typewritten prose has wide gaps too, after punctuation or before a small letter.
PROSE_GAP, STRETCHED_GAP = re.compile(r"[.,:;] |[a-z] +[a-z]"), 3
# Two columns are at least this many points apart, and a full line of one has so many characters.
GUTTER, SHORTEST_HALF = 14, 35
# What leads a list item or a heading, and is set off by a tab without being a cell.
LEAD = re.compile(r"\S{1,3}|\S*\d\S*|(?i:note|example|annex|appendix|chapter|table|figure)\b.{0,9}")


class TextLayer:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._glyphs = glyphs = Glyphs(page)
        self._origin, self._middle = glyphs.origin, page.get_width() / 2
        self.text = with_superscripts(glyphs.characters(), glyphs.origin, glyphs.size)
        self._word_starts = word_starts(self.text, glyphs)

    def boxes(self) -> list[Box]:
        rows = [row.span() for row in ROW.finditer(self.text)]
        if not self._has_columns_side_by_side(rows):
            return [self._box(self.text[start:end], start) for start, end in rows]
        halves = []
        for start, end in rows:
            gutter = self._gutter(start, end) or start
            halves += [(self.text[start:gutter].rstrip(), start), (self.text[gutter:end], gutter)]
        return reading_order([self._box(text, start) for text, start in halves if text])

    def _has_columns_side_by_side(self, rows: list[tuple[int, int]]) -> bool:
        """Whether the page is drawn row by row, so that a line runs across both its columns."""
        long = [(start, end) for start, end in rows if end - start > 2 * SHORTEST_HALF]
        if len(long) < max(FEWEST_IN_COLUMN, len(rows) / 2):
            return False
        return all(
            (gutter := self._gutter(start, end))
            and min(gutter - start, end - gutter) > SHORTEST_HALF / 2
            for start, end in long[len(long) // 4 :: len(long) // 4][:3]
        )

    def _gutter(self, start: int, end: int) -> int | None:
        """The first character after a wide gap at the middle of the page, if there is one."""
        words = [gap.end() for gap in GAP.finditer(self.text, start, end)]
        place = bisect(words, self._middle, key=lambda index: self._origin(index)[0])
        if place == len(words):
            return None
        word = words[place]
        last = self._origin(start + len(self.text[start:word].rstrip()) - 1)[0]
        return word if last < self._middle and self._origin(word)[0] - last > GUTTER else None

    def _box(self, text: str, start: int) -> Box:
        size = self._glyphs.size(start)
        left, baseline = self._origin(start)
        right = self._origin(start + len(text) - 1)[0] + size / 2
        if not math.isfinite(left + right + baseline):  # a damaged font size or matrix
            left = right = baseline = size = 0.0
        width = len(text) if text.isascii() else len(text.encode("gb18030", "replace"))
        is_wide = right - left > PROSE_WIDTH * size * width
        last_cell = None
        if is_wide or self._word_starts:
            cells = self._cells(text, start, size) if is_wide else [(start, text)]
            text = "\t".join(self._spaced(*cell) for cell in cells)
            last_cell = self._origin(cells[-1][0])[0] if cells[1:] else None
        if not text.isascii():  # PDFium gives a mathematical letter as two UTF-16 halves
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        bold = self._glyphs.is_bold(start)
        return Box(text, left, right, baseline, round(size, 1), bold, (), last_cell)

    def _spaced(self, start: int, text: str) -> str:
        if not self._word_starts:
            return text
        inside = sorted(self._word_starts.intersection(range(start, start + len(text))))
        cuts = [0, *(index - start for index in inside), len(text)]
        return " ".join(text[begin:end] for begin, end in pairwise(cuts))

    def _cells(self, text: str, start: int, size: float) -> list[tuple[int, str]]:
        """The index and the text of each cell of a line."""
        cells, begin = [], 0
        for gap in GAP.finditer(text):
            last_width = size / 2 if text[gap.start() - 1].isascii() else size
            before = self._origin(start + gap.start() - 1)[0] + last_width
            in_prose = PROSE_GAP.match(text, gap.start() - 1)
            widest = STRETCHED_GAP if in_prose else CELL_GAP
            if self._origin(start + gap.end())[0] - before > widest * size:
                cells.append((start + begin, text[begin : gap.start()]))
                begin = gap.end()
        if len(cells) == 1 and LEAD.fullmatch(cells[0][1]):
            return [(start, text)]
        return [*cells, (start + begin, text[begin:])]
