"""Load what the pages need before the first visitor waits for it."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from graphdb.errors import NormgraphError
from graphdb.search.hybrid import search
from graphdb.search.similar import similar
from graphdb.store.base import KnowledgeBase
from graphdb.store.projects import list_projects
from ui.app.main import PAGES


def warm_up(kb: KnowledgeBase, stopping: threading.Event) -> None:
    """Take the steps one by one, unless the app stops first."""
    with suppress(NormgraphError):  # the page that needs it will say what is wrong
        for _ in _steps(kb):
            if stopping.is_set():
                return


def _steps(kb: KnowledgeBase) -> Iterator[object]:
    for hit in search(kb, "general requirements", 1):
        yield hit
        yield similar(kb, hit.id, 1, why=True)
    for name in PAGES:
        yield import_module(f"ui.app.views.{name}")
    if list_projects(kb):  # torch is half a gigabyte that a library alone does not need
        yield import_module("matching.recommend")
