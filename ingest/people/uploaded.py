"""Import people's files that came without a path, though imports know a file by its path."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock

from graphdb.store.base import KnowledgeBase
from graphdb.store.people_files import list_people_files
from graphdb.store.teams import read_memberships
from ingest.jobs.records import staging_folder


@contextmanager
def people_folder(kb: KnowledgeBase, names: Sequence[str], replacing: bool) -> Iterator[Path]:
    """A folder to import files of these names from. It is deleted after: chats hold messages.

    With ``replacing`` it is where such a file last lay, so that the import replaces that file's.
    """
    with FileLock(kb.home.cache / "people.lock"):
        origins = (team.origin for team in read_memberships(kb.graph) if team.origin)
        sources = (*origins, *(file.path for file in list_people_files(kb)))
        known = {Path(source.partition("!/")[0]) for source in sources}
        folders = (staging_folder(kb.home, f"people-{number}") for number in count(1))
        folder = used = next(folders)
        while any(folder / name in known for name in names):
            used, folder = folder, next(folders)
        folder = used if replacing else folder
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
