"""The text layer of a page, with the place and font of each line.

A call into PDFium for every character would cost ten times the extraction itself, so only the
ends of a line are measured, and its spaces only if it is wide enough to hold table cells.
"""

import ctypes
import math
import re
from bisect import bisect
from functools import lru_cache

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ingest.readers.pdf.boxes import Box
from ingest.readers.pdf.columns import FEWEST_IN_COLUMN, reading_order
from ingest.readers.pdf.hyphens import BREAK
from ingest.readers.pdf.superscripts import with_superscripts
from ingest.readers.pdf.word_gaps import word_starts

ROW = re.compile(rf"[^\s{BREAK}](?:[^\r\n{BREAK}]*\S)?")
GAP = re.compile(r"(?<=\S) +(?=\S)")
BOLD_FONT = re.compile(rb"bold|black|heavy|demi|hei(?!ght)|[-+]?FZHT|CMBX", re.IGNORECASE)
# In ems: prose takes less than this for a character, and a wider gap parts two table cells.
PROSE_WIDTH, CELL_GAP = 0.56, 1.2
# Justified or typewritten prose has wide gaps too, after punctuation or before a small letter.
PROSE_GAP, STRETCHED_GAP = re.compile(r"[.,:;] |[a-z] +[a-z]"), 3
# Two columns are at least this many points apart, and a full line of one has so many characters.
GUTTER, SHORTEST_HALF = 14, 35
# What leads a list item or a heading, and is set off by a tab without being a cell.
LEAD = re.compile(r"\S{1,3}|\S*\d\S*|(?i:note|example|annex|appendix|chapter|table|figure)\b.{0,9}")


@lru_cache
def _is_bold(font: bytes) -> bool:
    return BOLD_FONT.search(font) is not None


class TextLayer:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._text_page = page.get_textpage()
        self._handle = self._text_page.raw
        self._left, self._bottom, self._right, self._top = page.get_bbox()
        self._middle = page.get_width() / 2
        self._turns = page.get_rotation() // 90
        self._matrix = raw.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._point = ctypes.pointer(self._x), ctypes.pointer(self._y)
        self._matrix_pointer = ctypes.pointer(self._matrix)
        self._font = ctypes.create_string_buffer(256)
        self.text = with_superscripts(self._characters(), self._origin, self._size)
        self._word_starts = word_starts(self.text, self._text_page, self._size)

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

    def _characters(self) -> str:
        """One character for each of PDFium's, so that an index serves for both."""
        count = self._text_page.count_chars()
        text = str(self._text_page.get_text_range(errors="replace")) if count > 0 else ""
        if len(text) == count:
            return text
        codes = (raw.FPDFText_GetUnicode(self._handle, index) for index in range(count))
        return "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)

    def _box(self, text: str, start: int) -> Box:
        size = self._size(start)
        self._font[0] = b"\0"
        raw.FPDFText_GetFontInfo(self._handle, start, self._font, len(self._font), None)
        left, baseline = self._origin(start)
        right = self._origin(start + len(text) - 1)[0] + size / 2
        width = len(text) if text.isascii() else len(text.encode("gb18030", "replace"))
        is_wide = right - left > PROSE_WIDTH * size * width
        cells = self._cells(text, start, size) if is_wide else [(start, text)]
        text = "\t".join(self._spaced(*cell) for cell in cells)
        if not text.isascii():  # PDFium gives a mathematical letter as two UTF-16 halves
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        last_cell = self._origin(cells[-1][0])[0] if cells[1:] else None
        bold = _is_bold(self._font.value)
        return Box(text, left, right, baseline, round(size, 1), bold, last_cell=last_cell)

    def _spaced(self, start: int, text: str) -> str:
        if not self._word_starts:
            return text
        return "".join(f" {c}" if i in self._word_starts else c for i, c in enumerate(text, start))

    def _size(self, index: int) -> float:
        raw.FPDFText_GetMatrix(self._handle, index, self._matrix_pointer)
        scale = math.hypot(self._matrix.c, self._matrix.d)
        return abs(float(raw.FPDFText_GetFontSize(self._handle, index))) * scale

    def _origin(self, index: int) -> tuple[float, float]:
        """Where a character stands, from the top left corner of the page as it is shown."""
        raw.FPDFText_GetCharOrigin(self._handle, index, *self._point)
        x, y = self._x.value, self._y.value
        if self._turns == 0:
            return x - self._left, self._top - y
        if self._turns == 1:
            return y - self._bottom, x - self._left
        if self._turns == 2:
            return self._right - x, y - self._bottom
        return self._top - y, self._right - x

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
