"""Write a file whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

DRAFT_SUFFIX = ".new"


@contextmanager
def drafted(path: Path) -> Iterator[IO[bytes]]:
    """A private file that takes the path's place, on disk, when the block ends without an error."""
    try:
        handle, draft = tempfile.mkstemp(DRAFT_SUFFIX, f"{path.name}.", path.parent)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error  # the name that was asked
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
