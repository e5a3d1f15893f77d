"""Documents and clauses: as read from a file, and as stored."""

import re
from dataclasses import dataclass
from typing import Literal

Kind = Literal["normative", "informative", "definition", "front matter"]
Status = Literal["draft", "in force", "superseded", "withdrawn"]


def printed_name(designation: str, edition: str | None) -> str:
    """A designation with its edition: ``ISO 898-1:2013``, ``GB/T 5795-2006``, ``MIL-STD-882E``."""
    if not edition:
        return designation
    if re.match(r"(19|20)\d\d", edition):
        dashed = re.match(r"GB|\w+/[TZ] |[QT]/|AS[TM]|IEEE", designation)
        return designation + ("-" if dashed else ":") + edition
    attached = re.match(r"[A-Z]\b", edition) and designation[-1].isdigit()
    return designation + ("" if attached else " ") + edition


@dataclass(frozen=True, slots=True)
class Clause:
    """A clause as read. Its text is its own: that of its subclauses is not repeated."""

    number: str | None
    title: str
    text: str
    kind: Kind = "normative"
    page: int | None = None
    parent: int | None = None  # the parent's position in the document
    figures: tuple[str, ...] = ()  # a digest of each picture, or "" where none can be taken
    id: str | None = None  # only a clause table brings its own ids and labels
    topics: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Citation:
    """A mention of a standard or a clause. Without a designation it means the same document."""

    designation: str | None
    edition: str | None = None
    clause: str | None = None
    quote: str = ""


@dataclass(frozen=True, slots=True)
class Identity:
    """What a document says of itself."""

    title: str
    designation: str | None = None
    edition: str | None = None
    date: str | None = None  # ISO 8601, as exact as the document gives it
    status: Status = "in force"
    supersedes: tuple[Citation, ...] = ()
    amends: tuple[Citation, ...] = ()


@dataclass(frozen=True, slots=True)
class Document:
    """A document as read, before it has an id in any store."""

    identity: Identity
    clauses: tuple[Clause, ...]
    doubts: tuple[str, ...] = ()  # gaps in the numbering, weak headings, skipped rows or pages
    id: str | None = None  # only a clause table brings its own


@dataclass(frozen=True, slots=True)
class HeadingCorrection:
    """A user's word on a line: it is a heading, or it is not."""

    line: str
    is_heading: bool


@dataclass(frozen=True, slots=True)
class Doc:
    """A stored document."""

    id: str
    title: str
    designation: str | None
    edition: str | None
    date: str | None
    status: Status
    language: str
    source: str
    sha256: str
    clauses: int
    doubts: tuple[str, ...] = ()
    copy_of: str | None = None  # the Doc that stands for this edition in search and neighbours

    @property
    def label(self) -> str:
        """How a reader would cite the document."""
        return printed_name(self.designation, self.edition) if self.designation else self.id


@dataclass(frozen=True, slots=True)
class Item:
    """A stored clause."""

    id: str
    doc: str
    number: str | None
    title: str
    text: str
    kind: Kind
    position: int
    page: int | None
    parent: str | None = None
    figures: tuple[str, ...] = ()

    @property
    def heading(self) -> str:
        """The number and the title."""
        return " ".join(filter(None, (self.number, self.title)))


def full_text(title: str, text: str) -> str:
    """A clause as it is searched and compared: its title, unless repeated, and its text."""
    return text if text.startswith(title) else f"{title}\n{text}".rstrip()
