"""Where a knowledge base lives, and what the environment says about it."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import platformdirs

from graphdb.errors import InputError

PRIVATE = 0o700  # a home holds a company's documents and its server's password


@dataclass(frozen=True, slots=True)
class Home:
    """The folder of one knowledge base."""

    path: Path

    @classmethod
    def at(cls, path: str | Path | None = None) -> Self:
        """The given folder, or else ``NORMGRAPH_HOME``, or else the user's data folder."""
        chosen = path or os.environ.get("NORMGRAPH_HOME") or platformdirs.user_data_dir("normgraph")
        return cls(Path(chosen).expanduser().resolve())

    @property
    def server(self) -> Path:
        """The managed server's settings, data and logs."""
        return self._folder("neo4j")

    @property
    def originals(self) -> Path:
        """The loaded files, named by their hash."""
        return self._folder("originals")

    @property
    def models(self) -> Path:
        """Models trained here or brought by the user."""
        return self._folder("models")

    @property
    def cache(self) -> Path:
        """Whatever can be deleted and computed again."""
        return self._folder("cache")

    def _folder(self, name: str) -> Path:
        folder = self.path / name
        try:
            if not folder.is_dir():
                self.path.mkdir(mode=PRIVATE, parents=True, exist_ok=True)
                folder.mkdir(mode=PRIVATE, exist_ok=True)
        except OSError as error:
            raise InputError(
                f"Cannot use {self.path} as a home ({error.strerror}). Name another with --home."
            ) from error
        return folder


@dataclass(frozen=True, slots=True)
class Address:
    """How to reach a Neo4j database."""

    uri: str
    username: str = "neo4j"
    password: str = field(default="", repr=False)
    database: str | None = None


def own_server() -> Address | None:
    """The server that ``NEO4J_URI`` names, if it names one."""
    uri = os.environ.get("NEO4J_URI")
    if not uri:
        return None
    return Address(
        uri,
        os.environ.get("NEO4J_USERNAME") or "neo4j",
        os.environ.get("NEO4J_PASSWORD", ""),
        os.environ.get("NEO4J_DATABASE") or None,
    )


def download_cache() -> Path:
    """Where jars and models are kept for all homes. A copy of it works without a network."""
    return Path(os.environ.get("NORMGRAPH_CACHE") or platformdirs.user_cache_dir("normgraph"))
