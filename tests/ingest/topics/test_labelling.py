import pytest

from graphdb.errors import NotFoundError
from graphdb.records.decisions import deciding_as
from ingest.load import load
from ingest.rebuild import rebuild
from ingest.remove import remove
from ingest.topics.editing import create_topic
from ingest.topics.labelling import confirm, reject, undo
from ingest.topics.queue import review_queue
from tests.standards import standard

TORQUE = ("Torque", "Bolts shall be tightened to 80 Nm with a calibrated wrench.")
THREADS = ("Threads", "Bolt threads and nuts shall be clean and oiled before tightening.")
PAINT = ("Paint", "Paint shall be applied in two coats over a zinc primer.")


def test_decisions_overrule_a_table_until_they_are_undone(workshop, about):
    before = about(True), about(False)
    reject(workshop, "bolts1", "A")
    confirm(workshop, "bolts3", "a", "B")
    assert about(True).keys() ^ before[0].keys() == {
        ("bolts1", "a"),
        ("bolts3", "a"),
        ("bolts3", "b"),
    }
    assert ("bolts1", "a") not in about(False)
    assert [len(undo(workshop)), len(undo(workshop))] == [2, 1]
    assert (about(True), about(False)) == before
    with pytest.raises(NotFoundError, match="no label or rejection"):
        undo(workshop)


def test_undo_leaves_other_peoples_decisions(workshop, about):
    confirm(workshop, "bolts3", "A")
    with deciding_as("a colleague"):
        confirm(workshop, "welds3", "B")
    assert [decision.target for decision in undo(workshop)] == ["bolts3"]
    assert ("welds3", "b") in about(True)


def test_a_rejection_lowers_the_topic_for_similar_clauses(workshop, about):
    before = about(False)
    reject(workshop, "welds3", "B")
    assert about(False).get(("welds4", "b"), 0) < before["welds4", "b"] - 0.02


def test_an_unknown_name_records_nothing(workshop, query):
    for target, topics in [("bolts3", ["A", "Rivets"]), ("rivets1", ["A"])]:
        with pytest.raises(NotFoundError, match=r"[Rr]ivets"):
            confirm(workshop, target, *topics)
    assert query("MATCH (d:Decision) RETURN d") == []


def test_a_documents_label_is_a_confirmed_covers_edge(workshop, about):
    confirm(workshop, "welds", "C")
    assert about(True, "COVERS") == {("welds", "c"): 1}


def test_decisions_survive_a_corrected_file_a_rebuild_and_a_removal(kb, write, about):
    create_topic(kb, "Bolts", "Bolts, nuts and their tightening")
    load(kb, [write("rules.txt", standard("Rules", TORQUE, THREADS))])
    confirm(kb, "rules.txt#1", "Bolts")
    assert ("rules.txt#2", "bolts") in about(False)
    reject(kb, "rules.txt#2", "Bolts")

    def assert_kept():
        assert about(True).keys() == {("rules.txt#2", "bolts")}
        assert ("rules.txt#3", "bolts") not in about(False)

    corrected = (TORQUE[0], TORQUE[1].replace("80", "90"))
    path = write("rules.txt", standard("Rules", PAINT, corrected, THREADS))
    load(kb, [path])
    assert_kept()
    rebuild(kb)
    assert_kept()
    remove(kb, ["rules.txt"])
    load(kb, [path])
    assert_kept()
    remove(kb, ["rules.txt"], forget=True)
    load(kb, [path])
    assert about(True) == {}


def test_labels_are_offered_to_the_next_edition(kb, write, about):
    create_topic(kb, "Z")
    create_topic(kb, "Bolts", "Bolts, nuts and their tightening")
    load(kb, [write("old.txt", standard("NMS 10:2016\n\nRules", TORQUE, THREADS, PAINT))])
    confirm(kb, "old.txt#3", "Z")
    reject(kb, "old.txt#2", "Bolts")
    load(kb, [write("new.txt", standard("NMS 10:2021\n\nRules", PAINT, TORQUE, THREADS))])
    assert about(False)["new.txt#1", "z"] >= 0.9
    assert ("new.txt#3", "bolts") not in about(False)
    [offer] = review_queue(kb, 1)[0].choices
    assert (offer.target, offer.topic, offer.evidence.revises) == ("new.txt#1", "z", "old.txt#3")


def test_the_queue_begins_with_the_doubtful_clause_and_moves_on(workshop, write):
    both = "Bolts shall be tightened after the weld is free of slag."
    load(workshop, [write("more.csv", f"id,text\nboth,{both}")])
    first = review_queue(workshop)[0]
    assert first.item.id == "both"
    near = {c.topic: {e.neighbour for e in c.evidence.neighbours} for c in first.choices[:2]}
    assert near == {"a": {"bolts1", "bolts2"}, "b": {"welds1", "welds2"}}
    confirm(workshop, "both", "A")
    asked = {question.item.id for question in review_queue(workshop)}
    assert asked == {f"{doc}{n}" for doc in ("bolts", "welds", "paint") for n in (3, 4)}


def test_an_empty_store_has_nothing_to_ask(kb):
    assert review_queue(kb) == []
    create_topic(kb, "Bolts")
    assert review_queue(kb) == []
