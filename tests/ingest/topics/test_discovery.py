import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.store.topics import list_topics
from ingest.load import load
from ingest.remove import remove
from ingest.topics.discovery import communities, propose_topics
from ingest.topics.editing import create_topic, discover_topics, edit_topic, remove_topic
from ingest.topics.importing import import_topics

SIX = {"SIMILAR_DOC", "SIMILAR_ITEM", "SIMILAR_TOPIC", "HAS_ITEM", "ABOUT", "COVERS"}


@pytest.mark.parametrize(
    "texts",
    [
        ("Bolts shall be tightened.", "Welds shall be sound."),
        ("Bolts shall be tightened to 80 Nm.", "Bolts shall be tightened by hand."),
        ("螺栓应按规定力矩拧紧。", "焊缝不得有气孔和夹渣。"),
    ],
)
def test_two_tiny_files_get_all_six_relationships(kb, write, query, about, texts):
    load(kb, [write(f"{n}.txt", text) for n, text in enumerate(texts)])
    assert {kind for (kind,) in query("MATCH (:Doc|Item|Topic)-[e]->() RETURN type(e)")} >= SIX
    assert all(topic.discovered for topic in list_topics(kb))
    assert about(True) == about(True, "COVERS") == {}
    remove(kb, ["0.txt", "1.txt"])
    assert query("MATCH (n:Topic|TopicIndex) RETURN n") == []


def test_discovered_topics_are_the_subjects_and_give_way(kb, clause_table, write):
    load(kb, [clause_table()])
    groups = {p.members: p.name.lower() for p in propose_topics(kb)}
    for doc, word in [("bolts", "bolt"), ("welds", "weld"), ("paint", "paint")]:
        assert word in groups.pop(tuple(f"{doc}{n}" for n in range(1, 5)))
    assert groups == {}

    kept, *others = list_topics(kb)
    edit_topic(kb, kept.id)
    report = import_topics(kb, [write("topics.csv", "name\nEngine")])
    assert report.gave_way == [topic.name for topic in others]
    assert {topic.id for topic in list_topics(kb)} == {kept.id, "engine"}


def test_they_give_way_to_a_labelled_table(kb, clause_table):
    load(kb, [clause_table()])
    load(kb, [clause_table(bolts1=["Bolts"])])
    assert [topic.name for topic in list_topics(kb)] == ["Bolts"]


def test_only_what_has_no_topic_and_was_not_turned_down_is_proposed(kb, clause_table):
    create_topic(kb, "Coatings", "Paint and primer")
    load(kb, [clause_table()])
    bolts, welds = discover_topics(kb)
    assert (bolts.members[0], welds.members[0]) == ("bolts1", "welds1")
    remove_topic(kb, bolts.name)
    assert discover_topics(kb) == [welds]


@given(st.lists(st.lists(st.integers(0, 11), max_size=4, unique=True), min_size=2, max_size=12))
def test_any_graph_has_two_communities_that_do_not_overlap(lists):
    nearest = {str(n): [str(k) for k in others if k != n] for n, others in enumerate(lists)}
    groups = communities(nearest, 1)
    members = [id_ for group in groups for id_ in group]
    assert len(groups) >= 2
    assert len(members) == len(set(members))
