"""Put boxes of text in reading order where the file gives none."""

from ingest.readers.pdf.boxes import Box

# Where so few of the boxes cross the middle of a page, it is set in two columns.
CROSSING, FEWEST_IN_COLUMN = 0.25, 6


def reading_order(boxes: list[Box]) -> list[Box]:
    """Row by row; between lines that span a two-column page, one column after the other."""
    if not boxes:
        return []
    left, right = min(box.left for box in boxes), max(box.right for box in boxes)
    middle = (left + right) / 2
    wide = [box for box in boxes if box.right - box.left > (right - left) / 3]
    crossing = sum(box.left < middle < box.right for box in wide)
    if sum(box.left > middle for box in wide) < FEWEST_IN_COLUMN or crossing > CROSSING * len(wide):
        return _by_rows(boxes)
    ordered: list[Box] = []
    columns: tuple[list[Box], list[Box]] = ([], [])
    for box in sorted(boxes, key=lambda box: box.baseline):
        if box.left + box.size < middle < box.right - box.size:
            ordered += [*_by_rows(columns[0]), *_by_rows(columns[1]), box]
            columns = ([], [])
        else:
            columns[box.left + box.right > 2 * middle].append(box)
    return [*ordered, *_by_rows(columns[0]), *_by_rows(columns[1])]


def _by_rows(boxes: list[Box]) -> list[Box]:
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.baseline):
        if not rows or box.baseline - rows[-1][0].baseline > box.size / 2:
            rows.append([])
        rows[-1].append(box)
    return [box for row in rows for box in sorted(row, key=lambda box: box.left)]
