"""Which file each document came from: what the loader must know to place the next one."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Holding:
    """A Doc's id and origin. One that was removed is remembered while decisions on it remain."""

    id: str
    source: str
    sha256: str
    title: str
    designation: str | None = None  # as the file states them, whatever the catalogue says
    edition: str | None = None
    part: str | None = None  # its ``doc`` in a clause table
    parts: int = 1  # how many documents its file gave
    clauses: int = 0
    loaded_at: str = ""
    removed: bool = False
