from dataclasses import replace

import pytest

from graphdb.errors import InputError, NotFoundError
from graphdb.records.staffing import Need, Project, Task
from graphdb.store.assignments import load_elsewhere, read_assignment, save_assignment
from graphdb.store.projects import list_projects, read_project, remove_project
from ingest.people.importing import import_designers
from ingest.tasks.importing import import_tasks, save_project

PLAN = """id,name,depends_on,needs,effort
1,受力分析,2,Loads,2
2,Stress,1,loads;Fatigue,3
3,Report,,,
"""


@pytest.fixture
def plan(kb, tmp_path):
    def import_plan(text=PLAN, project="rod"):
        (path := tmp_path / "plan.csv").write_text(text, encoding="utf-8")
        return import_tasks(kb, [path], project)

    return import_plan


@pytest.fixture
def staffed(kb, plan, tmp_path):
    plan()
    (path := tmp_path / "pair.csv").write_text("source,target\nAda,Bo\n")
    import_designers(kb, [path])
    save_assignment(kb, "rod", {"1": "Ada", "2": "Ada", "3": "Bo"})


def topic_names(query):
    return dict(query("MATCH (t:Topic) RETURN t.id, t.name"))


def test_the_graph_holds_tasks_dependencies_and_needs(plan, query):
    report = plan()
    assert (report.tasks, report.dependencies, report.new_topics) == (3, 2, ("Loads", "Fatigue"))
    edges = query("MATCH (a:Project|Task)-[r]->(b) RETURN a.name, type(r), b.name, r.confirmed")
    assert sorted(edges) == [
        ("Stress", "DEPENDS_ON", "受力分析", None),
        ("Stress", "NEEDS", "Fatigue", True),
        ("Stress", "NEEDS", "Loads", True),
        ("rod", "HAS_TASK", "Report", None),
        ("rod", "HAS_TASK", "Stress", None),
        ("rod", "HAS_TASK", "受力分析", None),
        ("受力分析", "DEPENDS_ON", "Stress", None),
        ("受力分析", "NEEDS", "Loads", True),
    ]


def test_needs_whose_names_differ_only_in_signs_stay_apart(plan, query):
    plan("id,name,needs\n1,a,C++\n2,b,C#\n")
    needs = query("MATCH (t:Task)-[:NEEDS]->(topic) RETURN t.id, topic.name ORDER BY t.id")
    assert needs == [("1", "C++"), ("2", "C#")]


def test_importing_again_replaces_in_place_and_spares_other_projects(kb, plan, query):
    plan(), plan(project="other")
    query("MATCH (t:Task {key: 'rod#1'}) SET t.mine = true")
    assert plan("id,name,depends_on\n4,New,\n1,Renamed,4\n", "ROD").replaced
    assert read_project(kb, "rod").tasks == (Task("4", "New"), Task("1", "Renamed", ("4",)))
    assert query("MATCH (t:Task {mine: true}) RETURN t.name") == [("Renamed",)]
    assert [(p.id, p.tasks) for p in list_projects(kb)] == [("other", 3), ("rod", 2)]


@pytest.mark.parametrize("rows", ["1,a,9,New topic\n", "1,a,,New topic\n1,b,,\n", ""])
def test_a_bad_file_changes_nothing(kb, plan, query, rows):
    plan()
    before = read_project(kb, "rod"), topic_names(query)
    with pytest.raises(InputError):
        plan("id,name,depends_on,needs\n" + rows)
    assert (read_project(kb, "rod"), topic_names(query)) == before


def test_tasks_without_needs_get_them_from_their_text(kb, plan, query):
    plan("id,name,needs\n1,x,Heat treatment;Bolted joints;热处理\n", "seed")
    report = plan("id,name\n1,Tighten the bolts\n2,曲轴热处理工艺\n3,Book the Christmas party\n")
    names = topic_names(query)
    needs = [
        [(names[n.topic], n.confirmed) for n in t.needs] for t in read_project(kb, "rod").tasks
    ]
    assert needs == [[("Bolted joints", False)], [("热处理", False)], []]
    assert report.suggested == ("1", "2")


def test_an_edited_project_is_checked_and_stored(kb, plan):
    plan()
    stored = read_project(kb, "rod")
    edited = replace(
        stored, tasks=(*stored.tasks, Task("4", "Test", ("3",), stored.tasks[0].needs))
    )
    save_project(kb, edited)
    assert read_project(kb, "rod") == edited
    for bad in (
        Task("1", "a", ("9",)),
        Task("1", "a", effort=float("nan")),
        Task("1", "a", needs=(Need("Loads", 2),)),
    ):
        with pytest.raises(InputError, match="rod, row 1"):
            save_project(kb, Project("rod", "rod", (bad,)))


def test_an_assignment_replaces_the_last_and_counts_as_load_elsewhere(kb, staffed):
    assert (load_elsewhere(kb, "rod"), load_elsewhere(kb, "x")) == ({}, {"Ada": 5, "Bo": 1})
    save_assignment(kb, "rod", {"1": "Bo"})
    assert read_assignment(kb, "rod") == {"1": "Bo"}
    for owners in ({"9": "Bo"}, {"1": "Nobody"}):
        with pytest.raises(NotFoundError):
            save_assignment(kb, "rod", owners)


def test_an_assignment_outlives_its_project(kb, plan, staffed, query):
    remove_project(kb, "rod")
    assert query("MATCH (n:Project|Task) RETURN n") == []
    plan()
    assert read_assignment(kb, "rod") == {"1": "Ada", "2": "Ada", "3": "Bo"}
