"""What a load tells of each file."""

from dataclasses import dataclass
from typing import Literal

FileStatus = Literal["loaded", "replaced", "unchanged", "skipped", "failed"]


@dataclass(frozen=True, slots=True)
class FileReport:
    """What became of one file."""

    path: str
    status: FileStatus
    clauses: int = 0
    message: str = ""
    docs: tuple[str, ...] = ()  # the ids of its documents
    doubts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class LoadReport:
    """The files in the order found, and the seconds that each stage took."""

    files: tuple[FileReport, ...]
    seconds: dict[str, float]

    @property
    def failed(self) -> list[FileReport]:
        """The files that could not be loaded."""
        return [file for file in self.files if file.status == "failed"]
