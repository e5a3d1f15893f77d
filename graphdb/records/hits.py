"""What search and ``similar`` answer with."""

from dataclasses import dataclass

from graphdb.records.documents import Kind, Status


@dataclass(frozen=True, slots=True)
class Flow:
    """A share of one text's mass that travels from a word of its own to a word of another text."""

    source: str
    target: str
    share: float
    cost: float


@dataclass(frozen=True, slots=True)
class Evidence:
    """Why two texts are near: their WMD, the words that they share, and those that move."""

    distance: float
    weight: float
    shared: tuple[str, ...]
    flows: tuple[Flow, ...]


@dataclass(frozen=True, slots=True)
class Hit:
    """A clause, or a whole document, that was found."""

    id: str
    doc: str
    number: str | None
    title: str
    text: str
    score: float
    citation: str  # as one would quote it: RFC 9110, 8.3
    doc_title: str
    status: Status
    snippet: str = ""
    highlights: tuple[tuple[int, int], ...] = ()  # where the query's words stand in the snippet
    kind: Kind | None = None
    page: int | None = None
    superseded_by: tuple[str, ...] = ()
    amended_by: tuple[str, ...] = ()
    distance: float | None = None  # the WMD, where ``similar`` knows it
    evidence: Evidence | None = None
