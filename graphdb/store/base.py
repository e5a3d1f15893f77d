"""The handle that every public call takes first."""

from pathlib import Path
from typing import TYPE_CHECKING, Self

from graphdb.errors import HaltedError
from graphdb.records.recipe import Recipe
from graphdb.server.managed import ManagedServer
from graphdb.settings import Address, Home, own_server
from graphdb.store.format import prepare, store_record, stored_recipe
from graphdb.store.graph import Graph

if TYPE_CHECKING:
    from graphdb.text.encoder import Encoder


class KnowledgeBase:
    """A home and its database. Threads may share one."""

    def __init__(self, home: Home, graph: Graph) -> None:
        self.home = home
        self.graph = graph

    @classmethod
    def open(
        cls,
        home: str | Path | None = None,
        address: Address | None = None,
        *,
        prepared: bool = True,
    ) -> Self:
        """Connect to the address, or else to ``NEO4J_URI``, or else to the home's own server.

        That server is fetched and started if need be, and stays up after :meth:`close`.
        ``prepared=False`` opens a store in any state, for ``restore`` and ``doctor``.
        """
        folder = Home.at(home)
        address, server = address or own_server(), ManagedServer(folder)
        graph = Graph(address or server.start())
        try:
            if not address:
                _revive(server, graph)
            if prepared:
                prepare(graph)
        except BaseException:
            graph.close()
            raise
        return cls(folder, graph)

    @property
    def recipe(self) -> Recipe:
        """The models and settings that the store is built with. Another process may change them."""
        return stored_recipe(self.graph)

    @property
    def encoder(self) -> "Encoder":
        """The sentence encoder that the stored vectors come from."""
        from graphdb.text.encoder import load_encoder

        return load_encoder(self.recipe.encoder)

    def close(self) -> None:
        """Close the connections."""
        self.graph.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _revive(server: ManagedServer, graph: Graph) -> None:
    """After a write has failed, as on a full disk, Neo4j refuses all work until it is restarted."""
    pid = server.status().pid
    try:
        store_record(graph)
    except HaltedError:
        server.restart(pid)
