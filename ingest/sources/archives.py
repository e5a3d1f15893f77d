"""The members of zip and tar archives, read in memory and within limits."""

import bz2
import gzip
import io
import lzma
import re
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import IO

from graphdb.errors import InputError, LimitError
from ingest.readers.decoding import decode
from ingest.sources.files import MOST_FILE_BYTES

ARCHIVE = re.compile(r"\.(zip|tar|tgz|tbz2?|txz|gz|bz2|xz|7z|rar|zst)$", re.IGNORECASE)
TAR = re.compile(r"\.(tar(\.\w+)?|tgz|tbz2?|txz)$", re.IGNORECASE)
DECOMPRESSORS: dict[bytes, Callable[..., io.BufferedIOBase]] = {
    b"\x1f\x8b": gzip.open,
    b"BZ": bz2.open,
    b"\xfd7": lzma.open,
}
DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, OSError)
# Text packs to a tenth or, at best, a fiftieth; a bomb packs to a thousandth.
MOST_EXPANSION = 200
ALWAYS_ALLOWED_BYTES = 2**27
MOST_MEMBERS = 200_000  # ten years of a large Slack workspace, at a file a channel and day
ENCRYPTED, UTF8_NAME = 0x1, 0x800  # flags of a zip entry
MULTIBYTE = re.compile(rb"[\x80-\xff]{2}")
TAR_PADDING = 2**20


@dataclass(frozen=True, slots=True)
class Member:
    """A file in an archive. It can be read until the next one is asked for."""

    name: str
    size: int
    read: Callable[[], bytes]


class Allowance:
    """What an archive may still expand to, the archives inside it included."""

    def __init__(self, packed_bytes: int) -> None:
        self.size = max(ALWAYS_ALLOWED_BYTES, MOST_EXPANSION * packed_bytes)
        self.members = MOST_MEMBERS

    def spend(self, size: int, members: int = 1) -> None:
        self.size -= size
        self.members -= members
        if self.members < 0:
            raise LimitError(f"The archive holds more than {MOST_MEMBERS:,} files. Split it.")
        if self.size < 0:
            raise LimitError(
                f"The archive expands to more than {MOST_EXPANSION} times its size. "
                "If you trust it, unpack it and load the folder."
            )


def members(name: str, stream: IO[bytes], allowance: Allowance) -> Iterator[Member]:
    """The regular files of an archive. Damage raises one of ``DAMAGE``, here or on reading."""
    mark = stream.read(2)
    stream.seek(0)
    if mark == b"PK" or name.lower().endswith(".zip"):
        return _zip_members(stream, allowance)
    if name.lower().endswith((".7z", ".rar", ".zst")):
        raise InputError("This kind of archive is not supported. Unpack it and load the folder.")
    if TAR.search(name) or mark not in DECOMPRESSORS:
        return _tar_members(stream, allowance)
    data = DECOMPRESSORS[mark](stream).read(min(allowance.size, MOST_FILE_BYTES) + 1)
    allowance.spend(len(data))
    return iter([Member(ARCHIVE.sub("", name), len(data), lambda: data)])


def legacy_names(names: Sequence[bytes], western: str) -> list[str]:
    """Names in an encoding that nothing states. Together they are text enough to tell it from."""
    joined = b"\n".join(names)
    if MULTIBYTE.search(joined):
        with suppress(InputError):
            text = decode(joined)
            if text.count("\n") == len(names) - 1 and text != joined.decode("cp1252", "replace"):
                return text.split("\n")
    return [name.decode(western, "replace") for name in names]


def _zip_members(stream: IO[bytes], allowance: Allowance) -> Iterator[Member]:
    with zipfile.ZipFile(stream) as archive:
        entries = archive.infolist()
        allowance.spend(sum(entry.file_size for entry in entries), len(entries))
        files = [entry for entry in entries if not entry.filename.endswith("/")]
        if files and all(entry.flag_bits & ENCRYPTED for entry in files):
            raise InputError("The archive is protected by a password. Unpack it first.")
        legacy = [entry for entry in entries if not entry.flag_bits & UTF8_NAME]
        raw = [entry.filename.encode("cp437") for entry in legacy]
        names = {entry: entry.filename for entry in entries}
        names.update(zip(legacy, legacy_names(raw, "cp437"), strict=True))
        for entry in sorted(entries, key=names.__getitem__):
            name = names[entry].replace("\\", "/")
            if not name.endswith("/") and not stat.S_ISLNK(entry.external_attr >> 16):
                yield Member(name, entry.file_size, partial(_read_zipped, archive, entry))


def _read_zipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & ENCRYPTED:
        raise InputError("The file is protected by a password. Unpack it first.")
    try:
        with archive.open(entry) as member:
            return member.read(entry.file_size + 1)  # inflates no more than the entry declares
    except NotImplementedError:
        raise InputError("The file's compression is not supported. Unpack it first.") from None


def _tar_members(stream: IO[bytes], allowance: Allowance) -> Iterator[Member]:
    with tarfile.open(fileobj=stream, encoding="latin-1") as archive:
        for entry in archive:
            allowance.spend(entry.size)
            if entry.isfile() and (content := archive.extractfile(entry)):
                name = entry.name
                if "path" not in entry.pax_headers or "hdrcharset" in entry.pax_headers:
                    name = legacy_names([name.encode("latin-1")], "cp1252")[0]
                yield Member(name, entry.size, content.read)
        # tarfile takes a cut or a broken header for the end; the true end is all zeros.
        rest = archive.fileobj.read(TAR_PADDING)
        if not rest or any(rest):
            raise tarfile.ReadError
