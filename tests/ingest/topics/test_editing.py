import pytest

from graphdb.errors import InputError
from graphdb.store.topics import find_topic, list_topics
from ingest.load import load
from ingest.rebuild import rebuild
from ingest.topics.editing import create_topic, edit_topic, merge_topics, remove_topic
from ingest.topics.labelling import confirm, reject


def test_a_renamed_topic_keeps_its_id_and_a_tables_labels(workshop, about):
    before = about(True)
    assert edit_topic(workshop, "A", name="Bolts", aliases=["Screws", "bolts"]).id == "a"
    assert about(True) == before
    assert find_topic(workshop, "screws").aliases == ("Screws",)
    assert len(list_topics(workshop)) == 3


def test_names_stay_distinct_and_the_tree_a_tree(kb):
    create_topic(kb, "Engine", aliases=["Motor"])
    create_topic(kb, "Crankshaft", parent="motor")
    before = list_topics(kb)
    with pytest.raises(InputError, match="called 'MOTOR' already"):
        create_topic(kb, "MOTOR")
    with pytest.raises(InputError, match="called 'engine' already"):
        edit_topic(kb, "Crankshaft", aliases=["engine"])
    with pytest.raises(InputError, match="part of itself"):
        edit_topic(kb, "Engine", parent="Crankshaft")
    assert list_topics(kb) == before


def test_a_merger_passes_on_labels_needs_and_users_edges(workshop, about, query):
    confirm(workshop, "welds3", "B")
    reject(workshop, "welds3", "A")
    query(
        """MATCH (a:Topic {id: 'a'}), (b:Topic {id: 'b'}), (i:Item {id: 'paint1'})
        CREATE (b)-[:OWNED_BY {since: 2020}]->(i), (t:Task)-[:NEEDS {confirmed: true}]->(b),
          (t)-[:NEEDS {confirmed: false}]->(a)"""
    )
    merge_topics(workshop, "B", "A")
    merged = {item for item, topic in about(True) if topic == "a"}
    assert merged == {"bolts1", "bolts2", "welds1", "welds2", "welds3"}
    assert find_topic(workshop, "b").id == "a"
    kept = query("MATCH (:Topic {id: 'a'})-[e:OWNED_BY|NEEDS]-() RETURN type(e), properties(e)")
    assert sorted(kept) == [("NEEDS", {"confirmed": True}), ("OWNED_BY", {"since": 2020})]


def test_merging_a_whole_into_one_of_its_parts_makes_no_loop(kb):
    for name, parent in [("Ship", ""), ("Engine", "Ship"), ("Crank", "Engine"), ("Web", "Crank")]:
        create_topic(kb, name, parent=parent)
    merge_topics(kb, "Engine", "Web")
    assert {t.id: t.parent for t in list_topics(kb)} == {
        "ship": None,
        "web": "ship",
        "crank": "web",
    }


def test_a_removed_topic_stays_away_until_it_is_asked_for(workshop, write, about, query):
    confirm(workshop, "bolts3", "A")
    edit_topic(workshop, "C", parent="A")
    remove_topic(workshop, "A")
    rebuild(workshop)
    assert {t.id: t.parent for t in list_topics(workshop)} == {"b": None, "c": None}
    assert query("MATCH (n:TopicIndex) RETURN count(n)") == [(2,)]
    load(workshop, [write("more.csv", "id,text,topics\nnut,Nuts shall be tight.,a")])
    assert {i for i, topic in about(True) if topic == "a"} == {"nut", "bolts1", "bolts2", "bolts3"}
