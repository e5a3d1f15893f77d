"""The lines of a PDF."""

import threading
from contextlib import closing
from dataclasses import replace
from itertools import groupby

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from graphdb.errors import InputError, LimitError
from ingest.readers.lines import Reading
from ingest.readers.pdf import ocr
from ingest.readers.pdf.boxes import Box
from ingest.readers.pdf.hyphens import rejoin_words
from ingest.readers.pdf.layer import TextLayer
from ingest.readers.pdf.layout import Sheet, set_lines
from ingest.readers.pdf.line_numbers import without_line_numbers
from ingest.readers.pdf.pictures import caption_figures
from ingest.readers.pdf.scans import garbled_pages, is_scan

# The longest standards have about 5,000 pages.
MOST_PAGES = 20_000
ADD_OCR = 'Add OCR with `pip install ".[ocr]"` or `uv tool install ".[ocr]"` in the clone.'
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
    sheets, texts, scans = [], [], set()
    for number in range(1, len(pdf) + 1):
        with closing(pdf[number - 1]) as page:
            layer = TextLayer(page)
            if is_scan(page, layer.text):
                scans.add(number)
            texts.append(layer.text)
            sheets.append(Sheet(number, page.get_height() or 1, _typeset(page, layer)))
    garbled = garbled_pages(texts)
    unread = sorted(scans | garbled)
    readable = {sheet.number for sheet in sheets if sheet.boxes} - scans - garbled
    if len(unread) > len(readable) and not ocr.is_installed():
        raise InputError(f"This PDF is a scan, or its text layer is garbage. {ADD_OCR}")
    for number in unread:
        if ocr.is_installed():
            with closing(pdf[number - 1]) as page:
                sheets[number - 1] = replace(sheets[number - 1], boxes=ocr.recognise(page))
        elif number in garbled:
            sheets[number - 1] = replace(sheets[number - 1], boxes=[])
    lines = rejoin_words(
        [line for page in without_line_numbers(set_lines(sheets)) for line in page]
    )
    return Reading(lines, pdf.get_metadata_value("Title") or None, _doubts(unread))


def _typeset(page: pdfium.PdfPage, layer: TextLayer) -> list[Box]:
    boxes = layer.boxes()
    for index, figures in caption_figures(page, boxes).items():
        boxes[index] = replace(boxes[index], figures=figures)
    return boxes


def _doubts(scans: list[int]) -> tuple[str, ...]:
    if not scans:
        return ()
    runs = [
        [page for _, page in run] for _, run in groupby(enumerate(scans), lambda p: p[1] - p[0])
    ]
    pages = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    subject = f"Pages {pages} are scans" if scans[1:] else f"Page {pages} is a scan"
    if ocr.is_installed():
        return (f"{subject}, read by OCR. Check values against the original.",)
    return (f"{subject}, left unread. {ADD_OCR}",)
