import pytest

from graphdb.errors import NotFoundError
from graphdb.records.decisions import Decision
from graphdb.store.decisions import append_decisions, read_decisions
from ingest.load import load
from ingest.remove import remove
from tests.standards import random_standard, write_all

FILES = {"a.txt": random_standard(1), "b.txt": random_standard(2)}


@pytest.fixture
def folder(kb, tmp_path):
    load(kb, [write_all(tmp_path / "first", FILES)])
    return tmp_path / "first"


def decide(kb):
    append_decisions(kb.graph, [Decision("note", "a.txt", "keep", doc="a.txt")])


def test_removing_everything_leaves_nothing(kb, query, folder):
    assert remove(kb, ["b.txt", "A.TXT"]) == ["a.txt", "b.txt"]
    left = query("MATCH (n) UNWIND labels(n) AS label RETURN DISTINCT label")
    assert not [label for (label,) in left if label.startswith(("Doc", "Item", "Re", "Topic"))]
    assert not list(kb.home.originals.iterdir())


def test_an_unknown_name_removes_nothing(kb, query, folder):
    with pytest.raises(NotFoundError, match=r"c\.txt"):
        remove(kb, ["a.txt", "c.txt"])
    assert query("MATCH (d:Doc) RETURN count(d)") == [(2,)]


def test_an_id_with_dormant_decisions_waits_for_its_own_document(kb, folder, tmp_path):
    decide(kb)
    remove(kb, ["a.txt"])
    stranger = load(kb, [write_all(tmp_path / "other", {"a.txt": random_standard(3)})])
    own = load(kb, [write_all(tmp_path / "moved", {"renamed.txt": FILES["a.txt"]})])
    assert (stranger.files[0].docs, own.files[0].docs) == (("a.txt~2",), ("a.txt",))
    assert len(read_decisions(kb.graph, "note")) == 1


def test_decisions_can_be_forgotten_after_the_document_is_gone(kb, query, folder):
    decide(kb)
    remove(kb, ["a.txt"])
    remove(kb, ["a.txt"], forget=True)
    assert query("MATCH (n:Decision|RemovedDoc) RETURN n") == []
