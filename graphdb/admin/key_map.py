"""A node's new name by its old one, kept on disk so that memory does not grow with the graph."""

import sqlite3
from functools import lru_cache

AT_HAND = 100_000  # names, in 25 MB


class KeyMap:
    """A map of strings in a temporary file, which SQLite deletes even if we are killed."""

    def __init__(self) -> None:
        self._file = sqlite3.connect("")
        self._file.execute("CREATE TABLE map (old TEXT PRIMARY KEY, new TEXT) WITHOUT ROWID")
        self.get = lru_cache(AT_HAND)(self._look_up)

    def update(self, keys: dict[str, str]) -> None:
        """Note these new names."""
        self._file.executemany("INSERT OR REPLACE INTO map VALUES (?, ?)", keys.items())
        self.get.cache_clear()

    def _look_up(self, old: str) -> str | None:
        """The new name, if there is one."""
        row = self._file.execute("SELECT new FROM map WHERE old = ?", (old,)).fetchone()
        return row[0] if row else None

    def close(self) -> None:
        """Delete the file."""
        self._file.close()
