"""Where the characters of a page stand, and in what font. Each is known by its index."""

import ctypes
import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

BOLD_FONT = re.compile(rb"bold|black|heavy|demi|hei(?!ght)|[-+]?FZHT|CMBX", re.IGNORECASE)


def unchecked(function: Any) -> Callable[..., Any]:
    """One of PDFium's functions without ctypes' checks of its arguments: four times as fast."""
    return ctypes.cast(function, ctypes.PYFUNCTYPE(function.restype))


_get_origin = unchecked(raw.FPDFText_GetCharOrigin)
_get_matrix = unchecked(raw.FPDFText_GetMatrix)
_get_size = unchecked(raw.FPDFText_GetFontSize)
_get_font = unchecked(raw.FPDFText_GetFontInfo)
_get_ink = unchecked(raw.FPDFText_GetCharBox)
_get_room = unchecked(raw.FPDFText_GetLooseCharBox)


class Glyphs:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._text_page = page.get_textpage()
        self._handle = ctypes.byref(self._text_page.raw.contents)
        self._left, self._bottom, self._right, self._top = page.get_bbox()
        self._turns = page.get_rotation() // 90
        # PDFium answers through pointers, which are made once.
        self._x, self._y, spare = (ctypes.c_double() for _ in range(3))
        self._to_x, self._to_y, self._to_spare = map(ctypes.byref, (self._x, self._y, spare))
        self._matrix = raw.FS_MATRIX()
        self._to_matrix = ctypes.byref(self._matrix)
        self._font = ctypes.create_string_buffer(256)
        self._font_room = ctypes.c_ulong(len(self._font))

    def characters(self) -> str:
        """One character for each of PDFium's, so that an index serves for both."""
        count = self._text_page.count_chars()
        text = str(self._text_page.get_text_range(errors="replace")) if count > 0 else ""
        if len(text) == count:
            return text
        codes = (raw.FPDFText_GetUnicode(self._text_page.raw, index) for index in range(count))
        return "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)

    def origin(self, index: int) -> tuple[float, float]:
        """Where a character stands, from the top left corner of the page as it is shown."""
        _get_origin(self._handle, index, self._to_x, self._to_y)
        x, y = self._x.value, self._y.value
        if self._turns == 0:
            return x - self._left, self._top - y
        if self._turns == 1:
            return y - self._bottom, x - self._left
        if self._turns == 2:
            return self._right - x, y - self._bottom
        return self._top - y, self._right - x

    def size(self, index: int) -> float:
        """Its em, in points."""
        _get_matrix(self._handle, index, self._to_matrix)
        size: float = _get_size(self._handle, index)
        return abs(size) * math.hypot(self._matrix.c, self._matrix.d)

    def is_bold(self, index: int) -> bool:
        self._font[0] = b"\0"
        _get_font(self._handle, index, self._font, self._font_room, None)
        return _names_bold(self._font.value)

    def ink(self, index: int) -> tuple[float, float]:
        """The left and right ends of what is printed of it."""
        _get_ink(self._handle, index, self._to_x, self._to_y, self._to_spare, self._to_spare)
        return self._x.value, self._y.value

    def width(self, index: int) -> float:
        """The room that its font claims for it."""
        room = raw.FS_RECTF()
        _get_room(self._handle, index, ctypes.byref(room))
        return float(room.right - room.left)


@lru_cache
def _names_bold(font: bytes) -> bool:
    return BOLD_FONT.search(font) is not None
