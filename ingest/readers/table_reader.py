"""The one reader for users' tables: it finds the header on a sheet, and the rows under it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from graphdb.errors import InputError
from ingest.readers import cell_numbers
from ingest.readers.grids import SEPARATORS, Cell, Grid, NumberedRow, read_grids
from ingest.readers.notes import counted
from ingest.readers.table import Layout, Row, Table

HEADER_ROWS = 50  # titles and export details above a header take a dozen rows at most
UNIT = re.compile(r"\s*[(\[（][^()\[\]]*[)\]）]$")  # the "(h)" of "Effort (h)"
TOTAL = re.compile(r"(grand )?totals?:?|sum(me)?|gesamt|合计|总计", re.IGNORECASE)


def read_table(name: str, data: bytes, *layouts: Layout) -> Table:
    """The table in a file, in whichever layout its header fits best (the first, if several do)."""
    return fullest(read_tables(name, data, *layouts))


def fullest(tables: Sequence[Table]) -> Table:
    """Of several sheets' tables, the one with the most columns that its layout knows."""
    best, *others = sorted(tables, key=lambda table: -len(table.columns))
    if others and len(others[0].columns) == len(best.columns):
        raise InputError(f"Both {best.name} and {others[0].name} hold such a table. Keep one.")
    return replace(best, notes=(*best.notes, *(f"{other.name} was not read" for other in others)))


def read_tables(name: str, data: bytes, *layouts: Layout) -> list[Table]:
    """As :func:`read_table`, with a table for each sheet that has one."""
    tables = [table for ways in read_grids(name, data) if (table := find_table(ways, layouts))]
    if not tables:
        raise no_header(name, layouts)
    return tables


def find_table(ways: Sequence[Grid], layouts: Sequence[Layout]) -> Table | None:
    """The table on one sheet: under the row, and with the separator, that name most columns."""
    headers = [
        (Table(grid.name, layout, tuple(map(str, cells)), columns, grid.separator), grid, number)
        for grid in ways
        for number, cells in top_rows(grid)
        for layout in layouts
        if (columns := _match(cells, layout))
    ]
    if not headers:
        return None
    table, grid, number = max(headers, key=lambda found: (len(found[0].columns), -found[2]))
    return _with_rows(table, (row for row in grid.rows() if row[0] > number))


def no_header(name: str, layouts: Sequence[Layout]) -> InputError:
    """The error for a file that has none of the layouts."""
    wanted = "; or ".join(dict.fromkeys(", ".join(layout.required) for layout in layouts))
    return InputError(f"{name} has no header row with the columns that it needs: {wanted}.")


def top_rows(grid: Grid) -> list[NumberedRow]:
    """The rows that may be the header. A wrong separator can make the later ones unreadable."""
    rows: list[NumberedRow] = []
    with suppress(InputError):
        rows.extend(islice(grid.rows(), HEADER_ROWS))
    return rows


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def _match(cells: Sequence[Cell], layout: Layout) -> dict[str, tuple[int, ...]]:
    """Where each column of the layout stands in this row; nothing if a required one is missing."""
    names = [cell if isinstance(cell, str) and len(cell) < 100 else "" for cell in cells]
    spellings = [[_key(name) for name in names], [_key(UNIT.sub("", name)) for name in names]]
    found: dict[str, tuple[int, ...]] = {}
    for column in (*layout.required, *layout.optional):
        taken = {position for positions in found.values() for position in positions}
        for alias in map(_key, (column, *layout.aliases.get(column, ()))):
            keys = next((keys for keys in spellings if alias in keys), [])
            if positions := tuple(i for i, k in enumerate(keys) if k == alias and i not in taken):
                found[column] = positions
                break
    return found if all(column in found for column in layout.required) else {}


def _with_rows(table: Table, body: Iterator[NumberedRow]) -> Table:
    rows: list[Row] = []
    empty = pending = 0
    for number, cells in body:
        if not any(cells):
            pending += 1
        elif tuple(cells) != table.header:  # exports repeat the header on each page
            rows.append(Row(table.name, number, cells, table.columns))
            empty, pending = empty + pending, 0
    if table.separator:
        _check_widths(rows, len(table.header))
    notes = [f"{table.name}: skipped {counted(empty, 'empty row')}"] if empty else []
    if rows and _is_total(rows[-1]):
        notes.append(f"{table.name}: skipped the totals in row {rows.pop().number}")
    return replace(table, rows=tuple(rows), empty_rows=empty, notes=tuple(notes))


def _check_widths(rows: Sequence[Row], width: int) -> None:
    """Rows may stop early, or all end in a separator; one that is longer has shifted its cells."""
    usual = max(width, min((len(row.cells) for row in rows), default=0))
    for row in rows:
        if len(row.cells) > usual or any(row.cells[width:]):
            raise row.error(
                f"{len(row.cells)} cells under a header of {width}. "
                "Put quotation marks around a cell that holds the separator."
            )
        if len(row.cells) == 1 < width and any(mark in row.cells[0] for mark in SEPARATORS):
            raise row.error("this row has another separator than the header. Use one throughout.")


def _is_total(row: Row) -> bool:
    label, *sums = (str(cell) for cell in row.cells if cell)
    return bool(TOTAL.fullmatch(label) and sums) and all(
        any(cell_numbers.parse(text, mark) is not None for mark in ".,") for text in sums
    )
