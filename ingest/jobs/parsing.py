"""What a worker process does with one file."""

import signal
from dataclasses import dataclass
from itertools import chain
from pathlib import Path, PurePath
from typing import Self

from graphdb.errors import InputError, LimitError, NormgraphError
from graphdb.garbage import collect_rarely
from graphdb.records.documents import Document, HeadingCorrection
from graphdb.text.indexing import IndexedDocument, index_document

LONGEST_ID = 1000  # an index of Neo4j takes keys of 8 kB
MOST_CHARACTERS = 30_000_000  # in one document: 10,000 pages
MOST_CLAUSES = 50_000  # in one document, which is one transaction; a large code has 5,000


@dataclass(frozen=True, slots=True)
class ParseJob:
    """A kept original, the name that tells its format, and users' corrections of its headings."""

    name: str
    original: Path | bytes
    corrections: tuple[HeadingCorrection, ...] = ()

    def data(self) -> bytes:
        """The file's bytes."""
        return self.original if isinstance(self.original, bytes) else self.original.read_bytes()

    def size(self) -> int:
        """How many there are."""
        original = self.original
        return len(original) if isinstance(original, bytes) else original.stat().st_size

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        """Another process gets the bytes, since it may not share our disk."""
        return type(self), (self.name, self.data(), self.corrections)


def begin_worker() -> None:
    """Leave Ctrl-C to the loader."""
    collect_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def parse(job: ParseJob) -> list[IndexedDocument]:
    """The documents in a file, ready to be stored."""
    from ingest.document import read_document
    from ingest.readers.clause_table import read_clause_table
    from ingest.readers.grids import TABLE_SUFFIXES

    data = job.data()
    try:
        if PurePath(job.name).suffix.lower() in TABLE_SUFFIXES:
            documents = read_clause_table(job.name, data)
        else:
            documents = [read_document(job.name, data, job.corrections)]
        return [index_document(_within_limits(document)) for document in documents]
    except NormgraphError:
        raise
    except ImportError as error:
        raise InputError(f"Its reader does not load ({error}). Mend the installation.") from error
    except Exception as error:  # whatever a file does to a parser, the other files go on
        raise InputError(f"The file could not be read ({error!r:.200}). Save it again.") from error


def _within_limits(document: Document) -> Document:
    if len(document.clauses) > MOST_CLAUSES:
        raise LimitError(f"A document has over {MOST_CLAUSES:,} clauses. Split it.")
    if sum(len(clause.title) + len(clause.text) for clause in document.clauses) > MOST_CHARACTERS:
        raise LimitError(f"A document has over {MOST_CHARACTERS:,} characters. Split it.")
    cells = ((c.id, c.number, ";".join(c.topics)) for c in document.clauses)
    names = [document.id, *chain.from_iterable(cells)]
    if any(name and len(name) > LONGEST_ID for name in names):
        raise LimitError(f"An id, number or list of topics is over {LONGEST_ID:,} characters.")
    return document
