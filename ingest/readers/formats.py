"""The formats of documents. A reader is imported when its first file comes, as each takes long."""

from collections.abc import Callable
from pkgutil import resolve_name

from ingest.readers.lines import Reading

_READERS = {
    ".pdf": "pdf.reader:read_pdf",
    ".docx": "word.reader:read_word",
    ".html": "html:read_html",
    ".htm": "html:read_html",
    ".xhtml": "html:read_html",
    ".md": "markdown:read_markdown",
    ".markdown": "markdown:read_markdown",
    ".txt": "text:read_text",
    ".text": "text:read_text",
}
SUFFIXES = frozenset(_READERS)


def reader_of(suffix: str) -> Callable[[bytes], Reading]:
    """The reader for one of the :data:`SUFFIXES`."""
    reader: Callable[[bytes], Reading] = resolve_name(f"ingest.readers.{_READERS[suffix]}")
    return reader
