"""How documents stand to each other, and what their clauses cite."""

from dataclasses import dataclass
from typing import Literal

from graphdb.records.documents import Citation, Identity, Status

Relation = Literal["supersedes", "amends"]


@dataclass(frozen=True, slots=True)
class Held:
    """A stored document as the catalogue sees it."""

    id: str
    source: str
    identity: Identity
    wording: frozenset[int] | None = None  # a sample of its phrases; taken only when needed
    values: frozenset[str] = frozenset()  # its quantities, taken with the wording


@dataclass(frozen=True, slots=True)
class Listing:
    """The fields of a Doc that the catalogue decides."""

    id: str
    title: str
    designation: str | None
    edition: str | None
    date: str | None
    status: Status
    copy_of: str | None


@dataclass(frozen=True, slots=True)
class Entry:
    """A document's record in the store, with how far the catalogue has got with it."""

    held: Held
    listing: Listing
    scanned_as: str | None  # its name when its citations were found
    linked_as: str | None  # the state of its editions when References were last pointed at them
    clauses: int


@dataclass(frozen=True, slots=True, order=True)
class Link:
    """The Doc `source` supersedes or amends the Doc `target`."""

    source: str
    relation: Relation
    target: str


@dataclass(frozen=True, slots=True)
class Reference:
    """A cited work or clause, and the Doc or Item that it is in this store, if any."""

    id: str
    designation: str | None
    edition: str | None
    clause: str | None
    doc: str | None = None
    item: str | None = None


@dataclass(frozen=True, slots=True)
class Cited:
    """A clause's citation and what it leads to."""

    source: str  # the citing Item
    citation: Citation
    doc: str | None  # None: that standard, or that edition of it, is not held
    item: str | None  # None with a clause and a doc: the document has no such clause


@dataclass(frozen=True, slots=True)
class Lineage:
    """The ids of the documents that are tied to one, each group from old to new."""

    supersedes: tuple[str, ...]
    superseded_by: tuple[str, ...]
    amends: tuple[str, ...]
    amended_by: tuple[str, ...]
    copies: tuple[str, ...]
    editions: tuple[str, ...]  # all that it descends from or that descend from it, and itself
