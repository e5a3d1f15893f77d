"""Stores of earlier formats open, and are upgraded."""

import shutil
from pathlib import Path

import pytest

import cypher
from graphdb.admin.doctor import check_graph
from graphdb.admin.restore import restore
from graphdb.errors import ServerError
from graphdb.search.hybrid import search
from graphdb.store import format as store_format
from graphdb.store.format import FORMAT_VERSION, prepare, store_record
from ingest.load import load

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_store_of_each_format_opens(kb, query, examples, version):
    restore(kb, FIXTURES / f"format-{version}.zip")
    assert store_record(kb.graph)["format"] == FORMAT_VERSION
    assert [check for check in check_graph(kb) if check.status != "ok"] == []
    assert "nms-1200-2021.pdf#4.3" in [hit.id for hit in search(kb, "Charpy impact energy", 5)]
    assert query("MATCH (decision:Decision {kind: 'label'}) RETURN count(*)") == [(38,)]
    assert query(
        "MATCH (:Item {id: 'nms-1200-2021.pdf#4.2'})-[:ABOUT {confirmed: true}]->(t) RETURN t.name"
    ) == [("Strength",)]
    [file] = load(kb, [examples / "standards" / "nms-1530-2018.md"]).files
    assert file.status == "unchanged"


def test_migrations_run_in_order_and_resume(kb, empty, query, tmp_path, monkeypatch, request):
    request.addfinalizer(empty)  # or the store could not be opened again
    root = shutil.copytree(cypher.ROOT, tmp_path / "cypher")
    second, third = (root / "migrations" / str(FORMAT_VERSION + step) for step in (1, 2))
    for path, text in {
        second / "1.cypher": "MATCH (t:Topic) CALL (t) { SET t.name = 'a' } IN TRANSACTIONS",
        second / "2.cypher": "MATCH (t:Topic) SET t.name = t.name + 'b'",
        third / "1.cypher": "MATCH (t:Topic) SET t.name = t.name + (1 / t.divisor)",
    }.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    monkeypatch.setattr(cypher, "ROOT", root)
    monkeypatch.setattr(store_format, "FORMAT_VERSION", FORMAT_VERSION + 2)
    query("CREATE (:Topic {id: 't', divisor: 0})")
    with pytest.raises(ServerError, match="zero"):
        prepare(kb.graph)
    assert store_record(kb.graph)["format"] == FORMAT_VERSION + 1
    query("MATCH (t:Topic) SET t.divisor = 1")
    prepare(kb.graph)
    assert store_record(kb.graph)["format"] == FORMAT_VERSION + 2
    assert query("MATCH (t:Topic) RETURN t.name") == [("ab1",)]
