"""Every file under some paths, one at a time. Nothing is ever extracted to disk."""

import io
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import IO

from graphdb.errors import InputError, LimitError
from ingest.sources.archives import ARCHIVE, DAMAGE, Allowance, Member, legacy_names, members
from ingest.sources.files import MOST_FILE_BYTES, TOO_LARGE, SourceFile, Unreadable, is_clutter

MOST_NESTING = 4  # a delivery of a bundle of zipped standards is three deep
DAMAGED = "The archive is damaged or cut short. Fetch or pack it again."

Found = Iterator[SourceFile | Unreadable]
Wanted = Callable[[str], bool]


def walk(paths: Sequence[Path], wanted: Wanted = lambda name: True) -> Found:
    """The files in files, folders and archives: by name, except that a tar keeps its own order.

    A file whose name is not ``wanted`` comes unread, with empty data. A failure is yielded, and
    the walk goes on.
    """
    tops = [path.expanduser() for path in paths]
    tops = [_real(top) if top.is_dir() else _real(top.parent) / top.name for top in tops]
    named = set(tops)
    seen: set[Path] = set()
    for top in tops:
        is_new, found = top not in seen, False
        for source in _tree(top, named, seen, wanted):
            found = True
            yield source
        if is_new and not found and not any(top in other.parents for other in named):
            yield Unreadable(_text(top), "There are no files in it.")


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike Path.resolve, it takes a loop of links calmly


def _text(path: Path) -> str:
    """A path as text that can be stored, even if an old system named it in its own encoding."""
    if str(path).isascii():
        return str(path)
    return str(Path(*(legacy_names([os.fsencode(part)], "cp1252")[0] for part in path.parts)))


def _tree(top: Path, named: set[Path], seen: set[Path], wanted: Wanted) -> Found:
    pending = [top]
    while pending:
        path = pending.pop()
        try:
            is_folder = path.is_dir()
            if (key := _real(path) if is_folder else path) in seen:
                continue
            seen.add(key)
            if is_folder:
                inside = (child for child in path.iterdir() if not is_clutter(child.name))
                pending.extend(sorted(inside, reverse=True))
            else:
                yield from _file(path, path in named, wanted)
        except FileNotFoundError:
            yield Unreadable(_text(path), "There is no such file or folder.")
        except OSError as error:
            yield Unreadable(_text(path), f"It cannot be read: {error.strerror}.")


def _file(path: Path, named: bool, wanted: Wanted) -> Found:
    place, size = _text(path), path.stat().st_size
    name = place.rpartition(os.sep)[2]
    if not path.is_file():
        yield Unreadable(place, "It is not a regular file.")
    elif ARCHIVE.search(name):
        with path.open("rb") as stream:
            yield from _archive(place, name, stream, Allowance(size), wanted, depth=1)
    elif not wanted(name):
        yield SourceFile(place, name, b"", named)
    elif size > MOST_FILE_BYTES:
        yield Unreadable(place, TOO_LARGE)
    else:
        yield SourceFile(place, name, path.read_bytes(), named)


def _archive(
    place: str, name: str, stream: IO[bytes], allowance: Allowance, wanted: Wanted, depth: int
) -> Found:
    try:
        for member in members(name, stream, allowance):
            parts = [part for part in member.name.split("/") if part not in ("", ".", "..")]
            if parts and not any(map(is_clutter, parts)):
                inner = f"{place}!/{'/'.join(parts)}"
                yield from _member(inner, parts[-1], member, allowance, wanted, depth)
    except InputError as error:
        if isinstance(error, LimitError) and depth > 1:
            raise  # the allowance is the outermost archive's
        yield Unreadable(place, str(error))
    except (*DAMAGE, NotImplementedError, ValueError):
        yield Unreadable(place, DAMAGED)


def _member(
    place: str, name: str, member: Member, allowance: Allowance, wanted: Wanted, depth: int
) -> Found:
    is_archive = ARCHIVE.search(name)
    if not is_archive and not wanted(name):
        yield SourceFile(place, name, b"", named=False)
    elif member.size > MOST_FILE_BYTES:
        yield Unreadable(place, TOO_LARGE)
    elif is_archive and depth == MOST_NESTING:
        yield Unreadable(place, f"Archives are opened {MOST_NESTING} deep. Unpack this one.")
    else:
        try:
            data = member.read()
        except (InputError, *DAMAGE) as error:
            yield Unreadable(place, str(error) if isinstance(error, InputError) else DAMAGED)
            return
        if is_archive:
            yield from _archive(place, name, io.BytesIO(data), allowance, wanted, depth + 1)
        else:
            yield SourceFile(place, name, data, named=False)


def walk_or_fail(paths: Sequence[Path], wanted: Wanted) -> Iterator[SourceFile]:
    """The named and the wanted files, for an import that takes all of its input or none."""
    names = {_text(Path(path.name)) for path in paths}
    for source in walk(paths, lambda name: name in names or wanted(name)):
        if isinstance(source, Unreadable):
            raise InputError(f"{source.path}: {source.message}")
        if source.named or wanted(source.name):
            yield source
