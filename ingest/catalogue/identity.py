"""What a document says of itself on its first pages."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from graphdb.records.documents import Identity
from ingest.readers.lines import Line


def identify(name: str, lines: Sequence[Line], stated_title: str | None) -> Identity:
    """The identity of the file `name`, from all of its lines and the title in its metadata."""
    first = next((line.text.strip() for line in lines if line.text.strip()), None)
    return Identity(title=stated_title or first or PurePosixPath(name).stem)
