"""The lines of a PDF."""

import threading
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from graphdb.errors import InputError, LimitError
from ingest.readers.lines import Reading
from ingest.readers.pdf.hyphens import rejoin_words
from ingest.readers.pdf.layer import TextLayer
from ingest.readers.pdf.layout import Sheet, set_lines
from ingest.readers.pdf.scans import needs_ocr

# The longest standards have about 5,000 pages.
MOST_PAGES = 20_000
ADD_OCR = 'Add OCR with `pip install ".[ocr]"` or `uv tool install ".[ocr]"` in the clone'
# PDFium is not thread-safe, and the app serves each user from a thread.
PDFIUM = threading.Lock()


def read_pdf(data: bytes) -> Reading:
    try:
        with PDFIUM, closing(pdfium.PdfDocument(data)) as pdf:
            return _read(pdf)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("This PDF is encrypted. Save a copy without a password.") from None
        raise InputError("This is not a PDF, or it is damaged. Fetch a fresh copy.") from None


def _read(pdf: pdfium.PdfDocument) -> Reading:
    if len(pdf) > MOST_PAGES:
        raise LimitError(f"It has more than {MOST_PAGES:,} pages. Split the document.")
    sheets, scans = [], []
    for number in range(1, len(pdf) + 1):
        with closing(pdf[number - 1]) as page:
            layer = TextLayer(page)
            if needs_ocr(page, layer.text):
                scans.append(number)
            else:
                sheets.append(Sheet(number, page.get_height() or 1, layer.boxes()))
    if len(scans) > len(sheets):
        raise InputError(f"This PDF is a scan, or its text is garbage. {ADD_OCR}.")
    lines = rejoin_words([line for page in set_lines(sheets) for line in page])
    doubts = tuple(f"Page {number} is a scan and was not read. {ADD_OCR}." for number in scans)
    return Reading(lines, pdf.get_metadata_value("Title") or None, doubts)
