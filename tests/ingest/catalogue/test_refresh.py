import pytest

from graphdb.records.catalogue import Cited, Lineage
from graphdb.records.documents import Citation
from graphdb.store import references
from graphdb.store.catalogue import read_lineage
from graphdb.store.references import citations_from, citations_to
from graphdb.store.writer import delete_documents
from ingest.catalogue.refresh import refresh_catalogue

NAMES = ["old.md", "new.md", "new.txt", "nuts.md"]
EDGES = "MATCH (a:Doc|Item)-[r:CITES|SUPERSEDES|AMENDS]->(b) RETURN a.id, type(r), b.id"
EXPECTED = [
    ("new.md", "SUPERSEDES", "old.md"),
    ("new.md#2", "CITES", "new.md#1"),
    ("new.txt#2", "CITES", "new.txt#1"),
    ("nuts.md#1", "CITES", "new.md#2"),
    ("nuts.md#2", "CITES", "old.md"),
    ("nuts.md#3", "CITES", "new.md"),
]


def remove(kb, *ids):
    with kb.graph.transaction() as tx:
        delete_documents(tx, ids)
    refresh_catalogue(kb)


@pytest.mark.parametrize("order", [NAMES, ["nuts.md", "old.md", "new.txt", "new.md"]])
def test_any_load_order_gives_one_graph(add, query, order):
    for name in order:
        add(name)
    assert sorted(query(EDGES)) == EXPECTED
    assert query("MATCH (d:Doc) RETURN d.id, d.status, d.copy_of ORDER BY d.id") == [
        ("new.md", "in force", None),
        ("new.txt", "in force", "new.md"),
        ("nuts.md", "in force", None),
        ("old.md", "superseded", None),
    ]
    assert set(query("MATCH (r:Reference) RETURN r.designation, r.edition, r.clause")) == {
        (None, None, "1"),
        (None, None, "1.1"),
        ("ISO 98", None, None),
        ("NMS 100", None, "2"),
        ("NMS 100", "2016", None),
        ("NMS 100", "2021", "9"),
    }


def test_citations_and_lineage_can_be_read_both_ways(kb, add):
    add(*NAMES)
    to_clause = Cited(
        "nuts.md#1", Citation("NMS 100", None, "2", "NMS 100, clause 2"), "new.md", "new.md#2"
    )
    assert citations_to(kb, "new.md#2") == citations_from(kb, "nuts.md#1") == [to_clause]
    assert [(c.citation.quote, c.doc, c.item) for c in citations_from(kb, "nuts.md")[1:]] == [
        ("NMS 100:2016", "old.md", None),
        ("ISO 98", None, None),
        ("Clause 9 of NMS 100:2021", "new.md", None),
    ]
    assert [c.source for c in citations_to(kb, "new.md")] == ["nuts.md#1", "nuts.md#3"]
    assert read_lineage(kb, "new.txt") == Lineage(
        ("old.md",), (), (), (), ("new.md",), ("old.md", "new.md")
    )


def test_removing_an_edition_hands_its_place_on(kb, add, query):
    add(*NAMES)
    remove(kb, "new.md")
    assert ("nuts.md#1", "CITES", "new.txt#2") in query(EDGES)
    remove(kb, "new.txt")
    assert sorted(query(EDGES)) == [
        ("nuts.md#1", "CITES", "old.md#2"),
        ("nuts.md#2", "CITES", "old.md"),
    ]
    assert query("MATCH (d:Doc) RETURN DISTINCT d.status") == [("in force",)]
    remove(kb, "old.md", "nuts.md")
    assert query("MATCH (r:Reference) RETURN r.id") == []


def test_a_corrected_file_gains_and_loses_citations(add, folder, query):
    add("new.md", "nuts.md")
    text = (folder / "new.md").read_text().replace("See clause 1.", "None.")
    (folder / "new.md").write_text(
        text + "".join(f"\n## {n} More\n\nText.\n" for n in range(3, 10))
    )
    add("new.md")
    assert sorted(query(EDGES)) == [
        ("nuts.md#1", "CITES", "new.md#2"),
        ("nuts.md#3", "CITES", "new.md#9"),
    ]


def test_a_rebuild_keeps_users_own_edges(kb, add, query):
    add(*NAMES)
    own = [("nuts.md", "SUPERSEDES", "old.md"), ("nuts.md#1", "CITES", "old.md")]
    query(
        "MATCH (d:Doc {id: 'nuts.md'}), (i:Item {id: 'nuts.md#1'}), (old:Doc {id: 'old.md'}) "
        "CREATE (d)-[:SUPERSEDES]->(old), (i)-[:CITES]->(old)"
    )
    refresh_catalogue(kb, everything=True)
    assert sorted(query(EDGES)) == sorted(EXPECTED + own)


@pytest.mark.parametrize("step", ["repoint", "reopen_for_bodies", "delete_orphans"])
def test_the_next_run_finishes_a_broken_one(kb, add, query, monkeypatch, step):
    def crash(*_):
        raise KeyboardInterrupt

    add("nuts.md")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(references, step, crash)
        add(*NAMES[:3])
    refresh_catalogue(kb)
    assert sorted(query(EDGES)) == EXPECTED


def test_a_number_that_an_amending_document_lacks_is_not_its_own(add, folder, query):
    text = "# Change\n\nAmends: ISO 99\n\n## 1 Scope\n\nSee 1.7.\n\n## 2 Marks\n\nSee clause 1."
    (folder / "change.md").write_text(text)
    add("change.md")
    assert query("MATCH (r:Reference) WHERE r.designation IS NULL RETURN r.clause") == [("1",)]


def test_a_file_with_another_value_is_never_hidden_as_a_copy(kb, add, folder):
    for name, heat in (("new.md", 40), ("new.txt", 45)):
        file = folder / name
        file.write_text(f"{file.read_text()}\n\nBolts shall be heated to {heat} °C.\n", "utf-8")
    add("new.md", "new.txt")
    refresh_catalogue(kb)  # now from the stored values
    assert read_lineage(kb, "new.md").copies == ()
