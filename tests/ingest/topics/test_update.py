import pytest

from graphdb.errors import InputError
from graphdb.store.links import ITEMS
from graphdb.store.topics import list_topics
from ingest.load import load
from ingest.rebuild import rebuild
from ingest.remove import remove
from ingest.topics import texts
from ingest.topics.editing import create_topic
from ingest.topics.labelling import confirm
from ingest.topics.update import is_behind, set_scoring, update_topics

TOPIC_EDGES = (
    "MATCH (a:!Foreign)-[e:ABOUT|COVERS|SIMILAR_TOPIC]->(b) "
    "RETURN elementId(e), a.id, b.id, e.weight"
)


def test_a_tables_labels_are_confirmed_and_spread(workshop, about):
    topics = {"bolts": "a", "welds": "b", "paint": "c"}
    assert about(True) == {(f"{d}{n}", t): 1 for d, t in topics.items() for n in (1, 2)}
    assert about(False).keys() == {(f"{d}{n}", t) for d, t in topics.items() for n in (3, 4)}
    assert about(False, "COVERS").keys() == set(topics.items())


def test_a_clause_that_fits_no_topic_gets_none(workshop, write, about):
    text = "id,text\ncake,Whisk the eggs with sugar and bake for an hour.\nzh,把鸡蛋和白糖打散。"
    load(workshop, [write("recipes.csv", text)])
    assert {item for item, _ in about(False)}.isdisjoint({"cake", "zh"})


def test_a_description_alone_finds_clauses(kb, clause_table, about):
    create_topic(kb, "Coatings", "Paint and primer against corrosion")
    load(kb, [clause_table()])
    likely = {item for (item, _), weight in about(False).items() if weight > 0.5}
    assert likely == {f"paint{n}" for n in range(1, 5)}


def test_similar_topics_are_nearest_by_wmd(kb, query):
    for name in ("Bolts", "Screws", "Painting"):
        create_topic(kb, name)
    nearest = query(
        "MATCH (:Topic {id: 'bolts'})-[e:SIMILAR_TOPIC]->(t) "
        "RETURN t.id, e.weight * (1 + e.distance) ORDER BY e.distance"
    )
    assert nearest == [("screws", pytest.approx(1)), ("painting", pytest.approx(1))]


def test_a_rebuild_rewrites_no_edge_and_spares_a_users_own(workshop, query):
    query(
        "MATCH (i:Item {id: 'paint4'}), (t:Topic {id: 'a'}) CREATE (i)-[:ABOUT {weight: 0.5}]->(t)"
    )
    before = sorted(query(TOPIC_EDGES))
    rebuild(workshop)
    assert sorted(query(TOPIC_EDGES)) == before


def test_the_threshold_is_kept_for_later_loads(workshop, clause_table, about):
    set_scoring(workshop, threshold=1)
    load(workshop, [clause_table(bolts1=["A"], welds1=["B"])])
    assert (about(True), about(False)) == ({("bolts1", "a"): 1, ("welds1", "b"): 1}, {})
    with pytest.raises(InputError, match="from 0 to 1"):
        set_scoring(workshop, threshold=float("nan"))


def test_a_name_that_is_too_long_stops_no_load(kb, clause_table, about):
    load(kb, [clause_table(bolts1=["A", "x" * 300])])
    assert about(True) == {("bolts1", "a"): 1}


def test_a_large_collection_is_weighed_where_it_changed(workshop, write, about, monkeypatch):
    monkeypatch.setitem(texts.SAMPLE, ITEMS, 8)
    monkeypatch.setattr("ingest.topics.update.VICINITY", 2)
    before = about(False)
    load(workshop, [write("more.csv", "id,text\nnut,Nuts and bolts shall be tightened.")])
    assert about(False) == before | {("nut", "a"): about(False)["nut", "a"]}

    confirm(workshop, "bolts3", "A")
    assert is_behind(workshop)
    assert ("bolts3", "a") in about(True)
    assert about(False)["paint4", "c"] == before["paint4", "c"]
    update_topics(workshop)
    assert not is_behind(workshop)
    assert about(False)["paint4", "c"] != before["paint4", "c"]


def test_removing_every_document_leaves_the_topics_bare(workshop, about):
    remove(workshop, ["bolts", "welds", "paint"])
    assert about(True) == about(False) == {}
    assert len(list_topics(workshop)) == 3
