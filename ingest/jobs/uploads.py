"""Uploaded files: where they wait, and which held documents they replace."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from graphdb.errors import InputError
from graphdb.records.holdings import Holding
from graphdb.records.progress import Progress
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import read_holdings
from graphdb.store.writer import record_moves
from ingest.jobs.reports import FileReport, LoadReport
from ingest.load import load
from ingest.sources.files import is_clutter
from ingest.sources.walk import walk

_UNSAFE = re.compile("[\x00-\x1f\ud800-\udfff]|(?<=^[A-Za-z]):")  # C: would leave the folder


@dataclass(frozen=True, slots=True)
class Upload:
    """A file as a browser sends it. The name may lead through folders, and is not trusted."""

    name: str
    data: bytes


def stage(folder: Path, uploads: Iterable[Upload]) -> list[Path]:
    """Write uploads into a folder, and nowhere else. Different files of one name all survive."""
    written: dict[Path, bytes] = {}
    for upload in uploads:
        parts = [_UNSAFE.sub("_", part) for part in _parts(upload.name) if part.strip(". ")]
        if len(parts) > 1 and any(map(is_clutter, parts[1:])):  # as in a folder on disk
            continue
        digest = hashlib.sha256(upload.data).digest()
        path, copy = folder.joinpath(*parts or ["upload"]), 1
        try:
            while path.exists() and written.get(path) != digest:
                copy += 1
                path = folder.joinpath(f"({copy})", *parts or ["upload"])
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(upload.data)
        except OSError as error:
            raise InputError(f"{upload.name} cannot be kept ({error.strerror}).") from error
        written[path] = digest
    if not written:
        raise InputError("There are no files to load. Choose some first.")
    return list(written)


def load_staged(kb: KnowledgeBase, folder: Path, replacing: bool, progress: Progress) -> LoadReport:
    """Load staged files. The report names them as they were uploaded.

    No held document has its source in this folder, so none is replaced. With ``replacing``, the
    namesakes are first said to lie here, and the loader then treats them as it does any changed
    file. The folder that they came from no longer speaks for them, so it cannot undo this.
    """
    paths = sorted(folder.iterdir())
    with kb.graph.exclusive():
        held = [holding for holding in read_holdings(kb) if not holding.removed]
        arriving = [file.path for file in walk(paths, lambda name: False)] if replacing else []
        taken = namesakes(arriving, {holding.source for holding in held})
        moved = [holding for holding in held if holding.source in taken]
        _move(kb, [replace(holding, source=taken[holding.source]) for holding in moved])
        report = load(kb, paths, progress)
        now = {holding.id: holding.sha256 for holding in read_holdings(kb)}
        _move(kb, [holding for holding in moved if now.get(holding.id) == holding.sha256])
    return replace(report, files=tuple(_as_uploaded(file, folder) for file in report.files))


def namesakes(arriving: Sequence[str], sources: Iterable[str]) -> dict[str, str]:
    """For each source, the arriving path of its name. Folders break ties; a tie gives none."""
    by_name = defaultdict(list)
    for source in sources:
        by_name[_parts(source)[-1]].append(source)
    pairs = [
        (source, path) for path in arriving for source in _closest(path, by_name[_parts(path)[-1]])
    ]
    rivals = defaultdict(list)
    for source, path in pairs:
        rivals[source].append(path)
    choices = Counter(path for _, path in pairs)
    return {s: path for s, path in pairs if choices[path] == 1 and _closest(s, rivals[s]) == [path]}


def _closest(path: str, others: Sequence[str]) -> list[str]:
    """Those that share the longest ending with a path."""
    ends = (zip(_parts(path)[::-1], _parts(other)[::-1], strict=False) for other in others)
    shared = [len(list(takewhile(lambda pair: pair[0] == pair[1], end))) for end in ends]
    return [other for other, length in zip(others, shared, strict=True) if length == max(shared)]


def _parts(path: str) -> list[str]:
    return re.split(r"!?/|\\", path)


def _move(kb: KnowledgeBase, holdings: Sequence[Holding]) -> None:
    with kb.graph.transaction() as tx:
        record_moves(tx, holdings)


def _as_uploaded(file: FileReport, folder: Path) -> FileReport:
    path = Path(file.path).relative_to(folder.resolve()).as_posix()
    if file.status == "unchanged":  # the loader's message names paths on the server
        return replace(file, path=path, message="The library holds this very file.")
    return replace(file, path=path)
