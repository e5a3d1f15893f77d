"""The backup file: a ZIP archive whose manifest holds the SHA-256 of every other member."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any, cast

from graphdb.errors import InputError
from graphdb.store.format import refuse_newer
from graphdb.store.graph import Row

MANIFEST = "manifest.json"
NODES = "nodes.jsonl"
RELATIONSHIPS = "relationships.jsonl"
FOLDERS = ("originals", "models")  # of the home

COMPRESSION_LEVEL = 1  # most bytes are vectors, which no level shrinks
BLOCK_BYTES = 1 << 20
MAX_MANIFEST_BYTES = 200_000_000  # a million files

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
)


@dataclass(frozen=True, slots=True)
class Manifest:
    """What a backup holds."""

    format: int
    made_at: str
    store: Row  # the store's record: its recipe and its unfinished work
    nodes: int
    relationships: int
    sha256: dict[str, str]  # by member

    @property
    def files(self) -> list[str]:
        """The members that belong in the home."""
        return [name for name in self.sha256 if name not in (NODES, RELATIONSHIPS)]


class ArchiveWriter:
    """Adds members one after another, and the manifest last."""

    def __init__(self, file: IO[bytes]) -> None:
        self.sha256: dict[str, str] = {}
        self._zip = zipfile.ZipFile(
            file, "w", zipfile.ZIP_DEFLATED, compresslevel=COMPRESSION_LEVEL
        )

    def add_lines(self, name: str, batches: Iterable[list[Any]]) -> None:
        """Add JSON Lines."""
        line = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
        self._add(name, ("".join(f"{line(row)}\n" for row in rows).encode() for rows in batches))

    def add_file(self, name: str, path: Path) -> None:
        """Add a file."""
        with path.open("rb") as file:
            self._add(name, iter(partial(file.read, BLOCK_BYTES), b""))

    def add_manifest(self, manifest: Manifest) -> None:
        """Add what makes the archive a backup."""
        self._zip.writestr(MANIFEST, json.dumps(asdict(manifest), indent=1))

    def close(self) -> None:
        """Write the archive's directory."""
        self._zip.close()

    def _add(self, name: str, blocks: Iterable[bytes]) -> None:
        digest = hashlib.sha256()
        with self._zip.open(name, "w", force_zip64=True) as member:
            for block in blocks:
                digest.update(block)
                member.write(block)
        self.sha256[name] = digest.hexdigest()


class Archive:
    """A backup, every byte of which has been checked."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        try:
            self._zip = zipfile.ZipFile(file)
            self.manifest = self._checked(name)
        except _DAMAGE as error:
            raise InputError(
                f"{name} is damaged, or is no normgraph backup ({error}). Nothing was changed."
            ) from error

    def lines(self, name: str) -> Iterator[Any]:
        """The values in a member of JSON Lines."""
        # By itself a member inflates 4 KiB at a time, and waits for other threads at each.
        with self.open(name) as member:
            yield from map(json.loads, io.BufferedReader(cast(io.RawIOBase, member), BLOCK_BYTES))

    def open(self, name: str) -> IO[bytes]:
        """A member's bytes."""
        return self._zip.open(name)

    def _checked(self, name: str) -> Manifest:
        with self.open(MANIFEST) as member:
            stated = json.loads(member.read(MAX_MANIFEST_BYTES))
        refuse_newer(stated["format"], name)
        manifest = Manifest(**stated)
        if manifest.store["format"] != manifest.format:
            raise ValueError("its manifest contradicts itself")
        for member_name in {NODES, RELATIONSHIPS, *manifest.sha256}:
            if member_name not in (NODES, RELATIONSHIPS) and not _in_a_folder(member_name):
                raise ValueError(f"it has a member {member_name!r}")
            with self.open(member_name) as member:
                digest = hashlib.file_digest(member, "sha256")  # type: ignore[call-overload]
            if digest.hexdigest() != manifest.sha256[member_name]:
                raise ValueError(f"{member_name} has the wrong checksum")
        return manifest


def _in_a_folder(name: str) -> bool:
    parts = Path(name).parts
    return len(parts) > 1 and parts[0] in FOLDERS and ".." not in parts
