"""What a walk yields, and the rules that files on disk and in archives share."""

from dataclasses import dataclass

# The largest real standards, scanned in colour, are a few hundred megabytes.
MOST_FILE_BYTES = 2**30
TOO_LARGE = "The file is larger than the limit of 1 GiB. Split it."
CLUTTER = frozenset(
    ("__macosx", "thumbs.db", "desktop.ini", "$recycle.bin", "system volume information", "@eadir")
)


@dataclass(frozen=True, slots=True)
class SourceFile:
    """A file's bytes, and where they came from."""

    path: str  # absolute; /folder/archive.zip!/inner/member.pdf for a member
    name: str
    data: bytes
    named: bool  # the user named this very file, not a folder or an archive that holds it


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A path that gave no bytes, and why."""

    path: str
    message: str


def is_clutter(name: str) -> bool:
    """Whether a system or an editor left this file or folder: hidden, a lock, a backup."""
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in CLUTTER
