"""One browser, and one app on one loaded example. A test that adds documents removes them."""

from urllib.parse import urlsplit

import pytest

from benchmarks.browser import chromium, running_app
from graphdb.store.documents import list_docs
from ingest.load import load
from ingest.remove import remove
from tests.ui.app.visit import Visit


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def example(empty, examples, cli):
    kb = empty()
    load(kb, [examples / "standards"])
    for table in ("topics.csv", "labels.csv"):
        assert cli("topics", "import", examples / table).exit_code == 0
    return kb


@pytest.fixture(scope="session")
def first_visit(browser, example):
    with running_app(example.home.path) as app:
        visit = Visit(browser, app.url)
        visit.page.goto(app.url)
        yield visit


@pytest.fixture
def visit(first_visit, example, tmp_path):
    """The shared tab. No test may lead it to another address, or raise an error in it."""
    before = {doc.id for doc in list_docs(example)}
    first_visit.page.keyboard.press("Escape")
    first_visit.open("/")
    yield first_visit
    first_visit.page.screenshot(path=tmp_path / "end.png")  # for whoever looks into a failure
    if added := {doc.id for doc in list_docs(example)} - before:
        remove(example, added, forget=True)
    assert first_visit.hosts == {urlsplit(first_visit.url).netloc}
    assert not first_visit.complaints
