"""The loaded files themselves, kept in the home under their SHA-256."""

import hashlib
from collections.abc import Iterable
from pathlib import Path, PurePath

from graphdb.drafts import drafted
from graphdb.errors import NotFoundError
from graphdb.records.documents import Doc
from graphdb.records.holdings import Holding
from graphdb.settings import Home


def keep_original(home: Home, data: bytes) -> str:
    """Keep a file's bytes, whole or not at all, and give their SHA-256."""
    sha256 = hashlib.sha256(data).hexdigest()
    path = home.originals / sha256
    if not path.exists():
        with drafted(path) as file:
            file.write(data)
    return sha256


def original_of(home: Home, doc: Doc | Holding) -> Path:
    """Where the file that a document was read from is kept."""
    path = home.originals / doc.sha256
    if not path.exists():
        name = PurePath(doc.source).name  # a visitor of the app is not shown the server's paths
        raise NotFoundError(f"This home has no copy of the file of {doc.id}. Load {name} again.")
    return path


def discard_originals(home: Home, sha256s: Iterable[str]) -> None:
    """Delete kept files that no document needs any more."""
    for sha256 in sha256s:
        (home.originals / sha256).unlink(missing_ok=True)
