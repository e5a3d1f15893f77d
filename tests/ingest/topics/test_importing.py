import pytest

from graphdb.errors import InputError
from graphdb.records.topics import Topic
from graphdb.store.topics import list_topics
from ingest.topics.importing import import_topics
from ingest.topics.labelling import undo

TREE = [
    Topic("crank", "Crank", "Pins, webs", ("Shaft", "曲轴"), parent="engine"),
    Topic("engine", "Engine", parent="ship"),
    Topic("ship", "Ship"),
]


@pytest.mark.parametrize(
    "text",
    [
        'name,description,parent,aliases\nCrank,"Pins, webs",engine,Shaft;曲轴\nEngine,,Ship,\n',
        "Our topics\n\nParent\tTOPIC\tSynonyms\tDescription\r\nShip\tEngine\t\t\r\n"
        "Engine\tCrank\tShaft; 曲轴\tPins, webs\r\n",
    ],
)
def test_topics_nest_in_any_order_and_a_second_import_changes_nothing(kb, write, text):
    path = write("topics.csv", text)
    assert sorted(import_topics(kb, [path]).created) == ["Crank", "Engine", "Ship"]
    again = import_topics(kb, [path])
    assert (again.created, again.updated, list_topics(kb)) == ([], [], TREE)


def test_a_table_can_turn_the_tree_round(kb, write):
    import_topics(kb, [write("a.csv", "name,parent\nPin,Crank\nCrank,Engine")])
    import_topics(kb, [write("b.csv", "name,parent\nCrank,Pin\nPin,Engine")])
    assert {t.id: t.parent for t in list_topics(kb)} == {
        "crank": "pin",
        "pin": "engine",
        "engine": None,
    }


def test_labels_go_on_documents_and_clauses_once(workshop, write, about):
    before = about(True)
    path = write("labels.csv", "target,topic\nwelds,b\nbolts3,A;Tools\nbolts1,A\npaint3,\n")
    report = import_topics(workshop, [path])
    assert (report.created, report.labels) == (["Tools"], 3)
    assert report.notes == ["skipped 1 row without a topic"]
    assert about(True).keys() - before.keys() == {("bolts3", "a"), ("bolts3", "tools")}
    assert about(True, "COVERS") == {("welds", "b"): 1}
    assert import_topics(workshop, [path]).labels == 0
    undo(workshop)
    assert about(True) == before


def test_a_bad_row_changes_nothing(workshop, write, query):
    good = write("good.csv", "target,topic\nbolts3,New\n")
    before = list_topics(workshop)
    for text, message in [
        ("target,topic\nbolts4,A\nrivets1,A", "row 3: There is no document or clause 'rivets1'"),
        ("target,topic\n,A", "row 2: target is empty"),
        ("name,parent\nX,Y\nY,X", "row 3: 'Y' would be a part of itself"),
        ("name,description\nX,one\nx,two", "row 3: 'x' is also in bad.csv, row 2"),
        ("name,aliases\nX,a", "row 2: The topic 'A' is called 'a' already"),
        ("name,description\n,one", "row 2: name is empty"),
        (f"name\n{'x' * 201}", "row 2: The topic name"),
        ("taget,topic\nbolts3,A", "needs the columns target and topic"),
        ("name,description\n", "no rows"),
        ("colour,size\nred,2", "no header row"),
    ]:
        with pytest.raises(InputError, match=message):
            import_topics(workshop, [good, write("bad.csv", text)])
    assert (list_topics(workshop), query("MATCH (d:Decision) RETURN d")) == (before, [])
