"""Every Cypher statement, one to a file."""

from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent


@cache
def statement(name: str) -> str:
    """The text of a statement, named by its path without the ending: ``read/documents/list``."""
    return (ROOT / f"{name}.cypher").read_text(encoding="utf-8")


def names(folder: str) -> list[str]:
    """The names of the statements in a folder, in order."""
    return sorted(f"{folder}/{path.stem}" for path in (ROOT / folder).glob("*.cypher"))
