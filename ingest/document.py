"""From a file's bytes to a document with its clause tree. No database is involved."""

from collections.abc import Sequence
from pathlib import Path, PurePath

from graphdb.errors import InputError, LimitError
from graphdb.records.documents import Document, HeadingCorrection
from ingest.catalogue.identity import identify
from ingest.clauses.tree import split_clauses
from ingest.readers.formats import SUFFIXES, reader_of
from ingest.readers.lines import Reading

# A scanned volume of 2,000 pages is about 300 MB.
LARGEST_FILE = 500_000_000


def read_document(
    name: str, data: bytes, corrections: Sequence[HeadingCorrection] = ()
) -> Document:
    """Read a file and split it into clauses. The ending of its name gives the format.

    Raises InputError, without the file's name, if it cannot be read.
    """
    reading = read_lines(name, data)
    clauses, doubts = split_clauses(reading.lines, corrections)
    if not clauses:
        raise InputError("The file holds no text. Check that it was saved completely.")
    lines = [line for line in reading.lines if line.text]
    return Document(identify(name, lines, reading.title), clauses, (*reading.doubts, *doubts))


def read_file(path: Path, corrections: Sequence[HeadingCorrection] = ()) -> Document:
    """As `read_document`, from a file on disk."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"{error.strerror}. Give the path of a file that you can read.") from None
    return read_document(path.name, data, corrections)


def read_lines(name: str, data: bytes) -> Reading:
    """A file's lines, running headers and contents included."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError("This format is not supported. Save it as PDF, DOCX, HTML, MD or TXT.")
    if not data:
        raise InputError("The file is empty. Check that it was saved completely.")
    if len(data) > LARGEST_FILE:
        raise LimitError(f"The file is over {LARGEST_FILE // 10**6} MB. Split the document.")
    return reader_of(suffix)(data)
