"""The one thing that every document reader emits."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Line:
    """A line of text with its page and whatever the format tells of its looks."""

    text: str
    page: int | None = None
