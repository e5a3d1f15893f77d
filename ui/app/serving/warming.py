"""Do what the pages need before a visitor waits for it."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from graphdb.errors import NormgraphError
from graphdb.review.impact.tracing import clause_impact
from graphdb.search.hybrid import search
from graphdb.search.similar import similar
from graphdb.store.base import KnowledgeBase
from graphdb.store.overview import documents_state, read_totals
from graphdb.store.projects import list_projects
from ui.app.main import PAGES

SECONDS_BETWEEN_LOOKS = 5
REVIEWED_AHEAD = 3000  # clauses; fewer are audited between two clicks
SAMPLE = "Bolts shall be 25 mm long. See 4.2.", "Bolts should be 1 inch long. See 4.3."


def warm_up(kb: KnowledgeBase, stopping: threading.Event) -> None:
    """Take the steps one by one, then keep the slow reviews ready, until the app stops."""
    with suppress(NormgraphError):  # the page that needs it will say what is wrong
        for _ in _steps(kb):
            if stopping.is_set():
                return
    reviewed = None
    while not stopping.is_set():
        with suppress(NormgraphError):
            state = documents_state(kb)
            if state not in (None, reviewed) and read_totals(kb).clauses >= REVIEWED_AHEAD:
                reviewed = state
                _review(kb, stopping)
        stopping.wait(SECONDS_BETWEEN_LOOKS)


def _steps(kb: KnowledgeBase) -> Iterator[object]:
    for hit in search(kb, "general requirements", 1):
        yield hit
        yield similar(kb, hit.id, 1, why=True)
        yield clause_impact(kb, hit.id)  # has the server plan its statements
    for name in PAGES:
        yield import_module(f"ui.app.views.{name}")
    from graphdb.review.audit.clashes import clash
    from graphdb.review.requirements.statements import statements

    yield clash(*SAMPLE)  # loads the units
    yield list(statements(SAMPLE[0], bool))  # loads spaCy
    if list_projects(kb):  # torch is half a gigabyte that a library alone does not need
        yield import_module("matching.recommend")


def _review(kb: KnowledgeBase, stopping: threading.Event) -> None:
    """Fill the reviews' cache from a process of its own, which holds up no page."""
    # -P: users have an ingest.py in the current folder
    command = [sys.executable, "-P", "-m", "graphdb.review.ahead", str(kb.home.path)]
    unheard = subprocess.DEVNULL
    with subprocess.Popen(command, stdin=unheard, stdout=unheard, stderr=unheard) as process:
        while process.poll() is None:
            if stopping.wait(0.2):
                process.kill()
                process.wait()
