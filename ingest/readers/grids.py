"""A table file as rows of cells, before anything is known of its header."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetVisibleEnum,
)

from graphdb.errors import InputError, LimitError
from graphdb.text.scripts import valid_unicode
from ingest.readers.decoding import decode
from ingest.readers.workbook_limits import MOST_CELLS, check_package, too_many_cells
from ingest.sources.archives import DAMAGE

Cell = str | tuple[str, ...]  # only JSON has lists
NumberedRow = tuple[int, list[Cell]]

JSON_SUFFIXES = (".jsonl", ".ndjson")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", *JSON_SUFFIXES, *WORKBOOK_SUFFIXES)
WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
OPEN_DOCUMENT = b"opendocument"
SEPARATORS = ",;\t|"
NO_SEPARATOR = "\x1f"  # reads each line whole, as a table of one column needs
SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
CODE_FENCE = re.compile(r"\A```\w*(?=[\r\n])|(?<=[\r\n])```\s*\Z")
MOST_CELL_CHARACTERS = 2**24


@dataclass(frozen=True, slots=True)
class Sheet:
    """A worksheet or a file of JSON records: cells that need no separator."""

    name: str
    content: tuple[NumberedRow, ...]
    separator: None = None

    def rows(self) -> Iterator[NumberedRow]:
        return iter(self.content)


@dataclass(frozen=True, slots=True)
class SeparatedText:
    """Text as it reads with one separator, which may be the wrong one."""

    name: str
    text: str
    separator: str

    def rows(self) -> Iterator[NumberedRow]:
        """The rows, numbered as a spreadsheet would number them."""
        csv.field_size_limit(MOST_CELL_CHARACTERS)
        lines = io.StringIO(self.text, newline=None)
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)
        number = 0
        try:
            for number, cells in enumerate(reader, 1):
                yield number, [clean(cell) for cell in cells]
        except csv.Error as error:
            if "field limit" in str(error):
                raise LimitError(
                    f"{self.name}, row {number + 1}: a cell has over {MOST_CELL_CHARACTERS:,} "
                    "characters. Split it, or close its quotation mark."
                ) from None
            raise InputError(
                f"{self.name}, row {number + 1}: a quotation mark is not closed, or text follows "
                "it. Put the whole cell in quotation marks and double those inside."
            ) from None


Grid = Sheet | SeparatedText


def read_grids(name: str, data: bytes) -> list[list[Grid]]:
    """For each sheet of a file, the ways to read it. Text is one sheet, with a way a separator."""
    if data.startswith(WORKBOOK_MARKS):
        return [[sheet] for sheet in _worksheets(name, data)]
    try:
        text = CODE_FENCE.sub("", decode(data))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    if not text.strip():
        raise InputError(f"{name} is empty.")
    if PurePath(name).suffix.lower() in JSON_SUFFIXES or re.match(r'\s*+\[?\s*+\{\s*"', text):
        return [[_json_sheet(name, text)]]
    if stated := SEPARATOR_LINE.match(text):
        return [[SeparatedText(name, text[stated.end() :], stated[1])]]
    return [[SeparatedText(name, text, mark) for mark in NO_SEPARATOR + SEPARATORS]]


def clean(text: str) -> str:
    """A cell's text in one spelling: accents composed, spaces plain, none at the ends."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").replace("\0", "").strip()


def _worksheets(name: str, data: bytes) -> list[Sheet]:
    try:
        if data.startswith(b"PK"):
            check_package(name, data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        titles = [s.name for s in workbook.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        has_merges = OPEN_DOCUMENT not in data[:100]  # calamine cannot tell them there
        sheets = []
        for title in titles:
            place = f"{name}, sheet {title}" if len(titles) > 1 else name
            sheet = workbook.get_sheet_by_name(title, load_merged_cells=has_merges)
            sheets.append(Sheet(place, _cells(place, sheet, has_merges)))
        return sheets
    except (CalamineError, ValueError, OverflowError, RuntimeError, *DAMAGE) as error:
        if "Cell limit" in str(error):  # calamine's own, which is above ours
            raise too_many_cells(name) from None
        raise InputError(
            f"{name} is damaged, protected by a password or not a workbook ({error}). "
            "Save it again as XLSX or CSV."
        ) from None


def _cells(name: str, sheet: CalamineSheet, has_merges: bool) -> tuple[NumberedRow, ...]:
    if sheet.height * sheet.width > MOST_CELLS:
        raise too_many_cells(name)
    top, left = sheet.start or (0, 0)
    rows: list[list[Cell]] = [
        [_cell_text(value) for value in values] for values in sheet.to_python(preserve_errors=True)
    ]
    # A cell that is merged downwards, such as a team's name, belongs to each of its rows.
    for (first, column), (last, _) in sheet.merged_cell_ranges if has_merges else ():
        if 0 <= first - top < sheet.height and 0 <= column - left < sheet.width:
            for row in filter(any, rows[first - top + 1 : last - top + 1]):
                row[column - left] = rows[first - top][column - left]
    return tuple(enumerate(rows, top + 1))


def _cell_text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, float):
        return f"{value:.15g}"  # the digits that a spreadsheet shows: 4, not 4.0
    return clean(str(value).replace("\r\n", "\n"))


def _json_sheet(name: str, text: str) -> Sheet:
    """The records under a header of all their keys, which counts as row 0."""
    if text.lstrip().startswith("["):
        values = _json_value(name, text)
    else:
        lines = io.StringIO(text, newline=None)
        values = [
            _json_value(f"{name}, row {number}", line) if line.strip() else {}
            for number, line in enumerate(lines, 1)
        ]
    records = []
    for number, value in enumerate(values if isinstance(values, list) else [values], 1):
        if not isinstance(value, dict):
            raise InputError(f'{name}, row {number}: expected an object such as {{"text": "…"}}.')
        records.append(value)
    keys = list(dict.fromkeys(key for record in records for key in record))
    if len(keys) * len(records) > MOST_CELLS:
        raise too_many_cells(name)
    rows = [[_json_cell(record.get(key)) for key in keys] for record in records]
    return Sheet(name, tuple(enumerate([keys, *rows])))


def _json_value(place: str, text: str) -> object:
    try:
        # Numbers stay as written, so that clause 4.10 does not become 4.1.
        return json.loads(text, parse_float=str, parse_int=str, parse_constant=str, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(f"{place}: not valid JSON ({error.msg}).") from None
    except RecursionError:
        raise LimitError(f"{place}: the JSON is nested too deeply for a table.") from None


def _json_cell(value: object) -> Cell:
    return tuple(map(_json_text, value)) if isinstance(value, list) else _json_text(value)


def _json_text(value: object) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return clean(valid_unicode(text))  # an escape can hold half a character
