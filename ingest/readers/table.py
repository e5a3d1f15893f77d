"""A user's table, from CSV, a workbook or JSON Lines: its layout, its rows and their values."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from graphdb.errors import InputError
from ingest.readers import cell_numbers
from ingest.readers.grids import Cell
from ingest.readers.notes import some

LIST_SEPARATOR = re.compile(r"[;；\n]")


@dataclass(frozen=True, slots=True)
class Layout:
    """A kind of table: the columns that it must have, those it may have, and their other names.

    Letter case, spaces and punctuation in a name do not matter. Where a header has several
    names of one column, the column's own wins, and then the earliest alias.
    """

    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    aliases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Row:
    """A row that is not empty. A column that the table lacks reads as an empty cell."""

    table: str
    number: int
    cells: Sequence[Cell]
    columns: Mapping[str, tuple[int, ...]]  # a header may repeat, as Jira's do

    def text(self, column: str) -> str:
        """The cell's text, without surrounding space."""
        texts = {c if isinstance(c, str) else "\n".join(c) for c in self._cells(column)} - {""}
        if len(texts) > 1:
            raise self.error(f"the columns named {column} disagree. Keep one of them.")
        return texts.pop() if texts else ""

    def required(self, column: str) -> str:
        """The text of a cell that may not be empty."""
        if text := self.text(column):
            return text
        raise self.error(f"{column} is empty. Fill it in, or delete the row.")

    def values(self, column: str) -> tuple[str, ...]:
        """The distinct entries of a JSON list, a cell split by ``;``, or repeated columns."""
        entries = (
            entry.strip()
            for cell in self._cells(column)
            for entry in (LIST_SEPARATOR.split(cell) if isinstance(cell, str) else cell)
        )
        return tuple(dict.fromkeys(filter(None, entries)))

    @property
    def place(self) -> str:
        """The file and the row, for a message."""
        return f"{self.table}, row {self.number}"

    def error(self, message: str) -> InputError:
        """An error that names the file and this row."""
        return InputError(f"{self.place}: {message}")

    def _cells(self, column: str) -> list[Cell]:
        return [self.cells[i] for i in self.columns.get(column, ()) if i < len(self.cells)]


@dataclass(frozen=True, slots=True)
class Table:
    """The rows under a header, and which of the layouts it has."""

    name: str
    layout: Layout
    header: tuple[str, ...]
    columns: Mapping[str, tuple[int, ...]]  # those of the layout that are there
    separator: str | None
    rows: tuple[Row, ...] = ()
    empty_rows: int = 0  # between the header and the last row
    notes: tuple[str, ...] = ()  # whatever was skipped, for the user to read

    def unread(self) -> dict[int, str]:
        """The named columns that the layout has no use for, by position."""
        read = {position for positions in self.columns.values() for position in positions}
        return {i: name for i, name in enumerate(self.header) if name and i not in read}

    def numbers(self, column: str, prepare: Callable[[str], str] = str) -> list[float | None]:
        """A number for each row, None where empty. The whole column decides the decimal mark.

        ``prepare`` sees each cell first, to take off a unit or put a number for a word.
        """
        texts = [prepare(row.text(column)) for row in self.rows]
        marks = cell_numbers.decimal_marks(set(texts))
        return [self._number(r, column, t, marks) for r, t in zip(self.rows, texts, strict=True)]

    def _number(self, row: Row, column: str, text: str, marks: set[str]) -> float | None:
        if not text:
            return None
        if len(marks) != 1 and cell_numbers.EITHER_WAY.fullmatch(text):
            # Semicolons are how countries with a decimal comma save CSV.
            if "," in text or self.separator == ";":
                raise row.error(
                    f"{column} {text} can be read in two ways. Write it without a thousands "
                    "separator, or with one more decimal."
                )
            return float(text)
        for mark in (*sorted(marks), *cell_numbers.SPELLINGS):
            if (value := cell_numbers.parse(text, mark)) is not None:
                return value
        raise row.error(f"{column} should be a number, but is {text!r}.")


def unread_note(table: Table) -> tuple[str, ...]:
    """A note of the columns that were not read, if any: one of them may be misspelt."""
    names = list(dict.fromkeys(table.unread().values()))
    return (f"{table.name}: columns not read: {some(names)}",) if names else ()
