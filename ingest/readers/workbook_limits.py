"""Refuse a workbook that would not fit in memory, before it is opened."""

import io
import re
import zipfile
from typing import IO

from graphdb.errors import LimitError

# A million rows of Excel's, at ten cells each, unpack to about half of this.
MOST_WORKBOOK_BYTES = 2**30
MOST_CELLS = 20_000_000

_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>]{0,80}(?<!/)>')


def check_package(name: str, data: bytes) -> None:
    """Calamine sets room aside for every cell from a sheet's first to its last."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        if sum(part.file_size for part in package.infolist()) > MOST_WORKBOOK_BYTES:
            raise LimitError(f"{name} unpacks to more than 1 GiB. Split it, or save it as CSV.")
        for part in package.namelist():
            if part.startswith("xl/worksheets/"):
                with package.open(part) as sheet:
                    if _spans_too_many(sheet):
                        raise too_many_cells(name)


def too_many_cells(name: str) -> LimitError:
    """The error for a sheet that does."""
    return LimitError(f"{name} spans more than {MOST_CELLS:,} cells. Delete stray ones.")


def _spans_too_many(sheet: IO[bytes]) -> bool:
    columns: set[int] = set()
    top, tail = 0, b""
    while block := sheet.read(2**22):
        if cells := _FILLED_CELL.findall(tail + block):
            columns.update(map(_column, {letters for letters, _ in cells}))
            top = top or int(cells[0][1])
            if (max(columns) - min(columns) + 1) * (int(cells[-1][1]) - top + 1) > MOST_CELLS:
                return True
        tail = block[-100:]
    return False


def _column(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**place for place, letter in enumerate(letters[::-1]))
