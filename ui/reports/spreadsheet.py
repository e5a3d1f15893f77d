"""Write a table as CSV or XLSX. Text stays text: no cell becomes a formula or a link."""

import csv
import io
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from graphdb.errors import InputError, LimitError

EXCEL_ROWS = 1_048_576
EXCEL_CELL = 32_767  # UTF-16 units
WIDEST_COLUMN = 70  # characters; longer text wraps
CUT = " [cut: too long for a cell]"

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Sheet:
    """A table. A cell is text, a number, a truth value, None, or a list of those."""

    name: str
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]


def csv_cells(row: Sequence[object]) -> list[str | float]:
    """A row for ``csv.writer``. Text that could start a formula gets an apostrophe."""
    return [f"'{c}" if isinstance(c, str) and _FORMULA.match(c) else c for c in map(_cell, row)]


def csv_bytes(sheet: Sheet) -> bytes:
    """UTF-8 with the mark that Excel needs."""
    buffer = io.StringIO(newline="")
    csv.writer(buffer).writerows(map(csv_cells, (sheet.headers, *sheet.rows)))
    return buffer.getvalue().encode("utf-8-sig")


def xlsx_bytes(sheet: Sheet) -> bytes:
    """A workbook with one sheet, its header frozen and filtered."""
    from xlsxwriter import Workbook

    if len(sheet.rows) >= EXCEL_ROWS:
        raise LimitError(f"Excel holds {EXCEL_ROWS:,} rows, and this table has more. Use CSV.")
    buffer = io.BytesIO()
    with Workbook(buffer, {"in_memory": True}) as workbook:
        page = workbook.add_worksheet(" ".join(re.findall(r"\w+", sheet.name))[:31] or None)
        bold = workbook.add_format({"bold": True, "bottom": 1})
        body = workbook.add_format({"text_wrap": True, "valign": "top"})
        widths = [0] * len(sheet.headers)
        for down, row in enumerate((sheet.headers, *sheet.rows)):
            style = body if down else bold
            for across, cell in enumerate(map(_cell, row)):
                widths[across] = max(widths[across], len(str(cell)))
                if not isinstance(cell, str) or not cell:
                    page.write(down, across, cell, style)
                elif cell.startswith("<r>"):  # XlsxWriter would take it for its own markup
                    page.write_rich_string(down, across, "<", "r", _fitted(cell)[2:], style)
                else:
                    page.write_string(down, across, _fitted(cell), style)
        for across, width in enumerate(widths):
            page.set_column(across, across, min(width + 3, WIDEST_COLUMN))
        page.freeze_panes(1, 0)
        if widths:
            page.autofilter(0, 0, len(sheet.rows), len(widths) - 1)
    return buffer.getvalue()


FORMATS: dict[str, Callable[[Sheet], bytes]] = {".csv": csv_bytes, ".xlsx": xlsx_bytes}


def write_sheet(path: Path, sheet: Sheet) -> None:
    """Write the format that the file's ending names."""
    render = FORMATS.get(path.suffix.lower())
    if render is None:
        raise InputError(f"{path}: cannot tell the format. End the name with .csv or .xlsx.")
    path.write_bytes(render(sheet))


def _cell(value: object) -> str | float:
    if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if isinstance(value, list | tuple):
        return "; ".join(str(_cell(part)) for part in value)
    return "" if value is None else _SURROGATE.sub("\ufffd", str(value))


def _fitted(text: str) -> str:
    units = text.encode("utf-16-le")
    if len(units) <= 2 * EXCEL_CELL:
        return text
    return units[: 2 * (EXCEL_CELL - len(CUT))].decode("utf-16-le", errors="ignore") + CUT
