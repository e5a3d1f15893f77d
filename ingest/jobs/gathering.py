"""Find the files of a load, and keep their bytes."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath

from graphdb.records.progress import Progress
from graphdb.settings import Home
from graphdb.store.originals import keep_original
from ingest.jobs.reports import FileReport
from ingest.readers.formats import SUFFIXES
from ingest.readers.grids import TABLE_SUFFIXES
from ingest.sources.files import Unreadable
from ingest.sources.walk import walk

# What lies beside a saved web page or a Markdown file. Any other format that we cannot read
# might be a standard, so it is a failure, which a user notices.
COMPANIONS = frozenset(
    (
        ".css",
        ".js",
        ".png",
        ".jpg",
        ".jpeg",
        ".gif",
        ".svg",
        ".ico",
        ".webp",
        ".woff",
        ".woff2",
        ".ttf",
    )
)


@dataclass(frozen=True, slots=True)
class KeptFile:
    """A file whose bytes are among the home's originals."""

    path: str
    sha256: str

    @property
    def name(self) -> str:
        """The file's name without its folder or archive."""
        return PurePath(self.path).name

    @property
    def content(self) -> tuple[str, str]:
        """What decides how reading it ends: its bytes, and the format that its name claims."""
        return self.sha256, _suffix(self.path)


def gather(home: Home, paths: Sequence[Path], progress: Progress) -> list[KeptFile | FileReport]:
    """Every file under these paths, in order, or the report that says why it cannot be loaded."""
    readable = {*SUFFIXES, *TABLE_SUFFIXES}
    # The home may lie inside a folder that is being loaded.
    own_folders = tuple(
        f"{f}{os.sep}" for f in (home.server, home.originals, home.models, home.cache)
    )
    own = "This lies in a folder that the home keeps for itself. Move it, or use another home."
    gathered: list[KeptFile | FileReport] = [
        FileReport(str(path), "failed", message=own)
        for path in paths
        if f"{path.resolve()}{os.sep}".startswith(own_folders)
    ]
    for file in walk(paths, wanted=lambda name: _suffix(name) in readable):
        path = file.path.encode(errors="backslashreplace").decode()  # Neo4j takes only Unicode
        if path.startswith(own_folders):
            continue
        if isinstance(file, Unreadable):
            gathered.append(FileReport(path, "failed", message=file.message))
        elif _suffix(file.name) in readable:
            gathered.append(KeptFile(path, keep_original(home, file.data)))
        elif _suffix(file.name) in COMPANIONS and not file.named:
            gathered.append(FileReport(path, "skipped", message="It is no document."))
        else:
            endings = ", ".join(sorted(suffix[1:] for suffix in readable))
            message = f"This format is not supported. Save the file as one of: {endings}."
            gathered.append(FileReport(path, "failed", message=message))
        progress("Finding files", len(gathered), 0)
    # Of a member that was added to a tar file twice, the last counts.
    return list({file.path: file for file in gathered}.values())


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()
