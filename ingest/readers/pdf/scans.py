"""Tell the pages whose text layer is missing or garbage."""

import re

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ingest.readers.characters import squeezed

# A scan may carry a stamp or a page number as text, but no more than this.
LONGEST_STAMP = 120
# A picture over this share of a page is the page.
SCANNED_AREA = 0.6
# Letters turned into outlines leave no text and at least this many shapes.
OUTLINED_SHAPES = 200
# Fonts without a Unicode table give control codes, private characters and Latin-1 soup.
UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\xbf\u0100-\u036f\ue000-\uefff\ufffd]")
MOST_UNREADABLE = 0.3


def needs_ocr(page: pdfium.PdfPage, text: str) -> bool:
    if len(text) > 4 * LONGEST_STAMP or len(squeezed(text)) > LONGEST_STAMP:
        return is_garbage(text)
    width, height = page.get_size()
    images = page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=3)
    bounds = (image.get_bounds() for image in images)
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    if area > SCANNED_AREA * width * height:
        return True
    if text.strip():
        return is_garbage(text)
    return area > 0 or bool(raw.FPDFPage_CountObjects(page) > OUTLINED_SHAPES)


def is_garbage(text: str) -> bool:
    characters = squeezed(text)
    return len(UNREADABLE.findall(characters)) > MOST_UNREADABLE * len(characters)
