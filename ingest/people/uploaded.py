"""Import people's files that came without a path, though imports know a file by its path."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from graphdb.store.base import KnowledgeBase
from graphdb.store.people_files import list_people_files
from graphdb.store.teams import read_memberships
from ingest.jobs.records import staging_folder


@contextmanager
def people_folders(
    kb: KnowledgeBase, names: Sequence[str], replacing: bool
) -> Iterator[list[Path]]:
    """For each name, a folder to import its file from. They are deleted after: chats hold messages.

    With ``replacing`` it is where such a file last lay, so that the import replaces that file's.
    """
    with FileLock(kb.home.cache / "people.lock"):
        origins = (team.origin for team in read_memberships(kb.graph) if team.origin)
        sources = (*origins, *(file.path for file in list_people_files(kb)))
        known = {Path(source.partition("!/")[0]) for source in sources}
        uploads = staging_folder(kb.home, "people-0").parent
        folders = []
        for name in names:
            used = [
                int(path.parent.name.removeprefix("people-"))
                for path in known
                if path.name == name and path.parent.parent == uploads
            ]
            number = max(used, default=0) + (not (replacing and used))
            folders.append(staging_folder(kb.home, f"people-{number}"))
        try:
            yield folders
        finally:
            for folder in folders:
                shutil.rmtree(folder, ignore_errors=True)
