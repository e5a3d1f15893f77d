"""Table rows whose cells wrap. A PDF draws them cell by cell, going back up for each."""

from dataclasses import replace

from ingest.readers.pdf.boxes import Box
from ingest.readers.pdf.hyphens import BREAK

# In ems: the lines of a cell are at most this far apart. The next row is further down.
CELL_LEADING = 1.32
# A taller stack of lines is a column of the page, or of a table that is drawn column by column.
MOST_LINES = 8
# A cell with fewer characters than this, such as a value, has no need to wrap.
SHORTEST_WRAP = 4


def with_whole_rows(boxes: list[Box]) -> list[Box]:
    """The boxes, with one for each such row."""
    rows: list[Box] = []
    for box in boxes:
        if rows and _wraps_last_cell(rows[-1], box):
            rows[-1] = _with_line(rows[-1], box)
        elif count := _lines_beside(rows, box):
            row, *others = rows[-count:]
            for line in others:
                row = _with_line(row, line)
            rows[-count:] = [_with_cell(row, box)]
        else:
            rows.append(box)
    return rows


def _is_under(above: Box, box: Box) -> bool:
    step = box.baseline - above.baseline - above.depth
    return 0 < step <= CELL_LEADING * box.size and box.left < above.right


def _wraps_last_cell(row: Box, box: Box) -> bool:
    if row.last_cell is None or box.last_cell is not None or not _is_under(row, box):
        return False
    cell = row.text.rpartition("\t")[2]
    is_centred = abs(box.left + box.right - row.last_cell - row.right) < 2 * box.size
    is_aligned = abs(box.left - row.last_cell) < box.size or is_centred
    return is_aligned and box.left > row.left + box.size and _may_wrap(cell)


def _may_wrap(text: str) -> bool:
    return len(text.encode("gb18030", "replace")) >= SHORTEST_WRAP and any(map(str.isalpha, text))


def _lines_beside(rows: list[Box], box: Box) -> int:
    """How many of the last lines are a wrapped cell to the left of this box; 0 if none are."""
    for count, line in enumerate(reversed(rows[-MOST_LINES:]), 1):
        is_row = line.last_cell is not None
        if line.right > box.left or (line.is_prose and not is_row) or box.figures or line.figures:
            break
        if count > 1 and (
            is_row or not (_may_wrap(line.text) and _is_under(line, rows[1 - count]))
        ):
            break
        if line.baseline < box.baseline + box.size / 2:
            is_level = box.baseline < line.baseline + line.depth + box.size / 2
            return count if is_level else 0
        if is_row:
            break
    return 0


def _with_line(row: Box, line: Box) -> Box:
    is_tight = row.text.endswith(BREAK) or row.text[-1] >= "\u3000" <= line.text[0]
    return replace(
        row,
        text=row.text + ("" if is_tight else " ") + line.text,
        right=max(row.right, line.right),
        depth=line.baseline - row.baseline,
    )


def _with_cell(row: Box, cell: Box) -> Box:
    return replace(
        row,
        text=f"{row.text}\t{cell.text}",
        right=cell.right,
        last_cell=cell.last_cell or cell.left,
        depth=cell.baseline - row.baseline,
    )
