"""Write a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

DRAFT_SUFFIX = ".new"


@contextmanager
def drafted(path: Path) -> Iterator[IO[bytes]]:
    """A private file that takes the path's place, on disk, when the block ends without an error.

    The draft's name is fixed, so the next writer clears away what a killed one left.
    """
    draft = path.with_name(f".{path.name}.normgraph{DRAFT_SUFFIX}")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error  # the name that was asked
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
