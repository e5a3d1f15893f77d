"""The one thing that every document reader emits."""

from dataclasses import dataclass
from typing import Literal

# A "printed" line is one line of a page, and its paragraph may go on. The others are whole, and
# markup says what they are. A "margin" line is a running header or footer.
Role = Literal["printed", "paragraph", "heading", "item", "row", "code", "contents", "margin"]


@dataclass(frozen=True, slots=True)
class Line:
    """A line of text with its page and whatever the format tells of its looks."""

    text: str  # a tab separates table cells
    page: int | None = None
    size: float = 0  # in points; 0 where the format has no sizes
    bold: bool = False
    role: Role = "printed"
    left: float = 0  # in points, or in columns of plain text
    top: float = 0.5  # from 0 at the top of the page to 1 at its foot
    spaced: bool = True  # there is white space above it, or it opens a page
    full: bool = False  # the next word would not have fitted on it
    level: int = 0  # of a marked-up heading, from 1
    figures: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Reading:
    """All that a reader found in a file."""

    lines: list[Line]
    title: str | None = None  # from the file's metadata
    doubts: tuple[str, ...] = ()
