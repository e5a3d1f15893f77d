"""Read a page from its picture, in English and Chinese. Needs the `ocr` extra."""

import importlib.util
from functools import cache
from statistics import median
from typing import Any

import pypdfium2 as pdfium

from ingest.readers.pdf.boxes import Box
from ingest.readers.pdf.columns import reading_order

# The long side of a page in pixels: about 170 dots an inch on A4, enough for footnotes.
PIXELS = 2000
# Text takes about this share of the height of the box that is found around it.
EM = 0.8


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


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error"})
