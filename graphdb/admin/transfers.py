"""What backups, restores and exports share."""

from dataclasses import dataclass
from pathlib import Path

from graphdb.errors import InputError


@dataclass(frozen=True, slots=True)
class Transfer:
    """What was carried to or from a path, and what could not be."""

    path: str
    nodes: int
    relationships: int
    files: int
    notes: tuple[str, ...] = ()


def refuse_existing(path: Path, overwrite: bool) -> None:
    """Keep an earlier file from being overwritten unasked."""
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is a folder or a device. Name a file.")
    if path.exists() and not overwrite:
        raise InputError(f"{path} exists. Choose another name, or add --overwrite.")
