"""A stored document as its file has it: a page's picture, and the lines before they were joined."""

import io
from contextlib import closing
from pathlib import PurePath

import pypdfium2 as pdfium

from graphdb.errors import InputError
from graphdb.records.documents import Doc
from graphdb.store.base import KnowledgeBase
from graphdb.store.originals import original_of
from ingest.clauses.tree import body_lines
from ingest.document import read_lines
from ingest.readers.formats import SUFFIXES
from ingest.readers.pdf.reader import PDFIUM

PIXELS = 1700  # the longer side: small print stays legible, and a page takes under 0.2 s


def file_name(doc: Doc) -> str:
    """The name of the file that a document was read from."""
    return PurePath(doc.source).name


def is_pdf(doc: Doc) -> bool:
    """Whether the document has pages to show."""
    return file_name(doc).lower().endswith(".pdf")


def has_lines(doc: Doc) -> bool:
    """Whether its clauses were found in running text, not given by a table."""
    return PurePath(doc.source).suffix.lower() in SUFFIXES


def page_count(kb: KnowledgeBase, doc: Doc) -> int:
    """How many pages a PDF has."""
    with PDFIUM, closing(pdfium.PdfDocument(original_of(kb.home, doc))) as pdf:
        return len(pdf)


def page_picture(kb: KnowledgeBase, doc: Doc, number: int) -> bytes:
    """A PDF's page, counted from 1, as JPEG."""
    with PDFIUM, closing(pdfium.PdfDocument(original_of(kb.home, doc))) as pdf:
        if not 1 <= number <= len(pdf):
            raise InputError(f"{doc.id} has no page {number}.")
        page = pdf[number - 1]
        with closing(page.render(scale=PIXELS / max(*page.get_size(), 1))) as bitmap:
            picture = bitmap.to_pil().convert("RGB")
    buffer = io.BytesIO()
    picture.save(buffer, "JPEG", quality=88)
    return buffer.getvalue()


def original_lines(kb: KnowledgeBase, doc: Doc) -> list[str]:
    """The lines that a heading correction can name, each once, in order."""
    reading = read_lines(file_name(doc), original_of(kb.home, doc).read_bytes())
    lines = (" ".join(line.text.split()) for line in body_lines(reading.lines))
    return list(dict.fromkeys(filter(None, lines)))
