"""A node's new name by its old one, kept on disk so that memory does not grow with the graph."""

import sqlite3


class KeyMap:
    """A map of strings in a temporary file, which SQLite deletes even if we are killed."""

    def __init__(self) -> None:
        self._file = sqlite3.connect("")
        self._file.execute("CREATE TABLE map (old TEXT PRIMARY KEY, new TEXT) WITHOUT ROWID")

    def update(self, keys: dict[str, str]) -> None:
        """Note these new names."""
        self._file.executemany("INSERT OR REPLACE INTO map VALUES (?, ?)", keys.items())

    def get(self, old: str) -> str | None:
        """The new name, if there is one."""
        row = self._file.execute("SELECT new FROM map WHERE old = ?", (old,)).fetchone()
        return row[0] if row else None

    def close(self) -> None:
        """Delete the file."""
        self._file.close()
