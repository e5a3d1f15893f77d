"""What is known of a stretch of text on a page, from the text layer or from OCR."""

from dataclasses import dataclass

# In ems: a column of prose is at least this wide, and a table cell seldom is.
NARROWEST_COLUMN = 16


@dataclass(frozen=True, slots=True)
class Box:
    """A stretch of text, in points from the top left corner of its page."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False
    figures: tuple[str, ...] = ()
    last_cell: float | None = None  # where it starts, in a table row
    depth: float = 0  # from the baseline to that of the last cell's last line

    @property
    def is_prose(self) -> bool:
        return 0 < NARROWEST_COLUMN * self.size < self.right - self.left
