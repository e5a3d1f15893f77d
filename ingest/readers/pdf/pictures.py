"""The pictures on a page. Walking a page's objects is slow, so a caption has to call for it."""

import re
from collections.abc import Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ingest.readers.figures import digest
from ingest.readers.pdf.boxes import Box
from ingest.readers.pdf.glyphs import unchecked

FIGURE_CAPTION = re.compile(
    r"(?:Figure|FIGURE|Fig\.|FIG\.|图) ?[A-Z]?[-.]?\d[-‐.\d]*[a-z]?(?:$|:| ?[-–—] |\s+[^a-z\s])"
)
# A picture within this share of the page from its edge is a logo.
LOGO_MARGIN = 0.12

_get_object, _get_kind = unchecked(raw.FPDFPage_GetObject), unchecked(raw.FPDFPageObj_GetType)


def images(page: pdfium.PdfPage) -> Iterator[pdfium.PdfImage]:
    """Like `page.get_objects`, without the cost of a wrapper for every stroke and letter."""
    for index in range(raw.FPDFPage_CountObjects(page.raw)):
        handle = _get_object(page.raw, index)
        kind = _get_kind(handle)
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            yield pdfium.PdfObject(handle, page=page, pdf=page.pdf)
        elif kind == raw.FPDF_PAGEOBJ_FORM:
            form = pdfium.PdfObject(handle, page=page, pdf=page.pdf)
            yield from page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], form=form, level=1)


def caption_figures(page: pdfium.PdfPage, boxes: list[Box]) -> dict[int, tuple[str, ...]]:
    """The digests for each caption, by its position. A drawing in lines has none, and gets ""."""
    captions = [
        index
        for index, box in enumerate(boxes)
        if FIGURE_CAPTION.match(box.text) and "..." not in box.text
    ]
    if not captions:
        return {}
    height = page.get_height()
    found: dict[int, list[str]] = {index: [] for index in captions}
    for image in images(page):
        _, bottom, _, top = image.get_bounds()
        if image.level or (bottom < (1 - LOGO_MARGIN) * height and top > LOGO_MARGIN * height):
            nearest = min(captions, key=lambda index: abs(boxes[index].baseline + bottom - height))
            found[nearest].append(digest(bytes(image.get_data())))
    return {
        index: (digest("".join(parts).encode()) if parts else "",) for index, parts in found.items()
    }
