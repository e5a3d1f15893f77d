"""Read a page from its picture, in English and Chinese. Needs the `ocr` extra."""

import importlib.util
from functools import cache
from statistics import median
from typing import Any

import pypdfium2 as pdfium

from ingest.readers.pdf.layout import Box

# The long side of a page in pixels: about 170 dots an inch on A4, enough for footnotes.
PIXELS = 2000
# Text takes about this share of the height of the box that is found around it.
EM = 0.8
# Where so few of the boxes cross the middle of a page, it is set in two columns.
CROSSING, FEWEST_IN_COLUMN = 0.25, 6


def is_installed() -> bool:
    return importlib.util.find_spec("rapidocr") is not None


def recognise(page: pdfium.PdfPage) -> list[Box]:
    """The boxes of text in reading order. All get one size, as OCR cannot measure fonts."""
    scale = PIXELS / max(*page.get_size(), 1)
    result = _engine()(page.render(scale=scale).to_numpy(), use_cls=False)
    if not result.txts:
        return []
    corners = result.boxes / scale
    size = round(EM * median(float(box[3, 1] - box[0, 1]) for box in corners), 1)
    boxes = []
    for text, box in zip(result.txts, corners, strict=True):
        baseline = float(box[:, 1].mean()) + size / 3
        left, right = float(box[:, 0].min()), float(box[:, 0].max())
        if text.strip():
            boxes.append(Box(text.strip(), left, right, baseline, size))
    return reading_order(boxes)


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


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error"})
