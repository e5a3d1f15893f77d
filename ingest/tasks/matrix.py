"""Dependency matrices (DSM): the same tasks across the top and down the side."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from graphdb.errors import InputError
from graphdb.records.staffing import Task, loose
from ingest.readers.cell_numbers import mark_value, whole
from ingest.readers.grids import Grid
from ingest.readers.notes import some
from ingest.readers.table_reader import top_rows
from ingest.tasks.drafts import Draft, Link

Dependent = Literal["row", "column"]
"""Which of a mark's two tasks depends on the other. The literature has both conventions."""

MOST_SIDE_COLUMNS = 3  # a name, a number, and a margin


@dataclass(frozen=True, slots=True)
class Matrix:
    """Where a matrix lies in a grid."""

    grid: Grid
    header_row: int
    first_column: int
    labels: tuple[str, ...]
    label_column: int | None  # None where the top counts 1, 2, 3 and the side has only names


def find_matrix(ways: Sequence[Grid], before_row: float) -> Matrix | None:
    """The first row above ``before_row`` whose labels come again in a column below it."""
    for grid in ways:
        rows = [(n, _texts(cells)) for n, cells in top_rows(grid) if any(cells)]
        for index, (number, header) in enumerate(rows):
            below = [cells for _, cells in rows[index + 1 :]]
            if number < before_row and below and (found := _under(grid, number, header, below)):
                return found
    return None


def read_matrix(matrix: Matrix, dependent: Dependent) -> Draft:
    """A dependency for each mark or number other than 0. The diagonal is not read."""
    name, top, first = matrix.grid.name, matrix.labels, matrix.first_column
    rows = [(n, _texts(c)) for n, c in matrix.grid.rows() if n > matrix.header_row and any(c)]
    if matrix.label_column is None:
        side = [str(position + 1) for position in range(len(rows))]
    else:
        side = [_at(cells, matrix.label_column) for _, cells in rows]
    _check_square(name, top, side)
    tasks, links = [], []
    for (number, cells), label in zip(rows, side, strict=True):
        place = f"{name}, row {number}"
        if len(cells) > first + len(top):
            raise InputError(f"{place}: there are more cells than the matrix has columns.")
        words = (cell for cell in cells[:first] if not cell.isdigit())
        tasks.append(Task(label, max(words, key=len, default="") or label))
        for other, cell in zip(top, cells[first:], strict=False):
            if cell and loose(other) != loose(label) and _is_marked(cell, place):
                ends = (label, other) if dependent == "row" else (other, label)
                links.append(Link(*ends, place))
    source = "column" if dependent == "row" else "row"
    note = f"{name}: a mark means that the task of its {dependent} depends on that of its {source}"
    return Draft(links=tuple(links), implied=tuple(tasks), notes=(note,))


def _check_square(name: str, top: Sequence[str], side: Sequence[str]) -> None:
    columns, rows = Counter(map(loose, top)), Counter(map(loose, side))
    labels = dict.fromkeys((*top, *side))
    if odd := [repr(x) for x in labels if columns[loose(x)] != 1 or rows[loose(x)] != 1]:
        raise InputError(
            f"{name}: a matrix needs one row and one column for each task. "
            f"Missing or duplicate: {some(odd)}."
        )


def _texts(cells: Sequence[object]) -> list[str]:
    texts = [whole(str(cell)) for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _at(cells: Sequence[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _under(grid: Grid, number: int, header: list[str], below: list[list[str]]) -> Matrix | None:
    """Half of the labels are enough, so that a misspelt one is an error and not another format."""
    starts = [s for s in range(1, MOST_SIDE_COLUMNS + 1) if len(header) > s + 1 and all(header[s:])]
    fits = []
    for start in starts:
        for column in range(start):
            side = {loose(_at(cells, column)) for cells in below}
            top = set(map(loose, header[start:]))
            if len(side & top) >= max(2, len(side) / 2):
                fits.append((len(side ^ top), start, column))
    if fits:
        _, start, column = min(fits)
        return Matrix(grid, number, start, tuple(header[start:]), column)
    for start in starts:
        if header[start:] == [str(i) for i in range(1, len(header) - start + 1)]:
            return Matrix(grid, number, start, tuple(header[start:]), None)
    return None


def _is_marked(cell: str, place: str) -> bool:
    value = mark_value(cell)
    if value is None:
        raise InputError(f"{place}: {cell!r} is not a mark. Use x or a number, or leave it empty.")
    return value != 0
