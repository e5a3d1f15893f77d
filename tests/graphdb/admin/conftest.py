import pytest

from graphdb.admin.backup import backup
from graphdb.admin.restore import restore
from graphdb.records.decisions import Decision
from graphdb.store.decisions import append_decisions
from ingest.load import load
from tests.standards import random_standard, write_all

USERS_WORK = """
    MATCH (item:Item {id: 'a.txt#1'}), (doc:Doc {id: 'b.txt'})
    SET item:Critical, item.checked = date('2024-05-06'), item.remark = '=1+1 <b> & \\r\\u0001'
    CREATE (item)-[:`SEE/ALSO` {why: 'same steel'}]->(doc),
        (item)-[:`SEE/ALSO` {why: 'same steel'}]->(doc),
        (:Part {number: 'P-1', mass: 2.5, stock: 4})-[:MADE_TO {since: 2019}]->(item),
        (:Part {number: 'P-2'})
"""


@pytest.fixture(scope="package")
def small_backup(empty, tmp_path_factory):
    """Two documents and a decision, loaded once."""
    kb, folder = empty(), tmp_path_factory.mktemp("small")
    load(kb, [write_all(folder, {"a.txt": random_standard(1, 3), "b.txt": random_standard(2, 3)})])
    append_decisions(kb.graph, [Decision("note", "a.txt#1", "kept", doc="a.txt", by="tester")])
    (kb.home.models / "scorer").mkdir()
    (kb.home.models / "scorer" / "weights.safetensors").write_bytes(b"\x00weights")
    backup(kb, folder / "small.zip")
    return folder / "small.zip"


@pytest.fixture
def used(small_backup, kb, query):
    """Those, with the user's own label, properties, relationships and nodes."""
    restore(kb, small_backup)
    query(USERS_WORK)
    yield kb
    query("MATCH (part:Part) DETACH DELETE part")
