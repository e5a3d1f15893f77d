"""A knowledge base that lasts for one measurement."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from graphdb.server.managed import ManagedServer
from graphdb.settings import Home
from graphdb.store.base import KnowledgeBase


@contextmanager
def scratch_kb() -> Iterator[KnowledgeBase]:
    """An empty home with a server of its own, whatever ``NEO4J_URI`` says."""
    with TemporaryDirectory() as folder:
        server = ManagedServer(Home.at(folder))
        try:
            with KnowledgeBase.open(folder, server.start()) as kb:
                yield kb
        finally:
            server.stop()
