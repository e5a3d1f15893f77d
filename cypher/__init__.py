"""Every Cypher statement, one to a file."""

from functools import cache
from itertools import takewhile
from pathlib import Path

ROOT = Path(__file__).parent


@cache
def statement(name: str) -> str:
    """The text of a statement, named by its path without the ending: ``read/documents/list``."""
    return (ROOT / f"{name}.cypher").read_text(encoding="utf-8")


def header(name: str) -> list[str]:
    """The comment lines that a statement begins with, without their slashes."""
    lines = takewhile(lambda line: line.startswith("//"), statement(name).splitlines())
    return [line.removeprefix("//").strip() for line in lines]


def names(folder: str) -> list[str]:
    """The names of the statements in a folder, in order."""
    return sorted(f"{folder}/{path.stem}" for path in (ROOT / folder).glob("*.cypher"))
