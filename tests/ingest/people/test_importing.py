import json
import zipfile

import pytest

from graphdb.errors import InputError, NotFoundError
from graphdb.records.staffing import Need, Project, Task, Team
from graphdb.store.assignments import read_assignment, save_assignment
from graphdb.store.designers import find_designer, list_designers, read_network
from graphdb.store.identities import (
    erase_designer,
    merge_designers,
    readmit_designer,
    remove_designer,
)
from graphdb.store.people_files import list_people_files, remove_people_file
from graphdb.store.staffing_revision import staffing_revision
from graphdb.store.teams import read_teams, remove_team
from ingest.people.importing import import_designers
from ingest.tasks.importing import save_project

TIES = """MATCH (a:Designer)-[t:WORKS_WITH]->(b)
    RETURN a.id, b.id, t.source, t.count, t.weight, t.working"""
WECHAT = "talker,is_sender,room_name,msg,CreateTime\n"


@pytest.fixture
def people(kb, tmp_path):
    def import_file(text, name="people.csv", **options):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return import_designers(kb, [path], **options)

    return import_file


@pytest.fixture
def slack(tmp_path):
    users = [
        {"id": "U1", "real_name": "Li Wei", "profile": {"email": "li@x.org"}},
        {"id": "U2", "real_name": "Li Wei"},
        {"id": "U3", "real_name": "Ada Stone"},
    ]
    day = [
        {"user": user, "ts": str(i), "text": "SECRET"} for i, user in enumerate(["U1", "U3", "U2"])
    ]
    with zipfile.ZipFile(path := tmp_path / "export.zip", "w") as export:
        export.writestr("users.json", json.dumps(users))
        export.writestr("channels.json", json.dumps([{"id": "C1", "name": "design"}]))
        export.writestr("design/2024-01-01.json", json.dumps(day))
    return path


def ids(kb):
    return [designer.id for designer in list_designers(kb)]


def members(kb):
    return {team.name: team.members for team in read_teams(kb)}


def everything(query):
    return str(query("MATCH (n) RETURN properties(n), [(n)-[r]->() | properties(r)]"))


def with_topics(kb, *names):
    save_project(kb, Project("p", "p", (Task("1", "x", needs=tuple(map(Need, names))),)))


def test_every_listed_tie_counts_however_weak(kb, people, query):
    people("source,target,weight,team\nb,a,99,X\nA,b,1,X\nb,c,1,X\nc,b,0.5,Y\nd,,,Y\n")
    assert sorted(query(TIES)) == [
        ("a", "b", "X", 2, 1.0, True),
        ("b", "c", "X", 1, 0.01, True),
        ("b", "c", "Y", 1, 0.5, True),
    ]
    assert read_teams(kb) == [
        Team("X", "X", ("a", "b", "c"), (("a", "b"), ("b", "c"))),
        Team("Y", "Y", ("b", "c", "d"), (("b", "c"),)),
    ]


def test_importing_again_replaces_and_leaves_nothing_behind(kb, people, query):
    people("source,target,team\na,b,X\nc,d,Y\n")
    report = people("source,target,team\na,e,X\n")
    assert (report.teams[0].replaced, report.removed_teams) == (True, ("Y",))
    assert (ids(kb), query(TIES)) == (["a", "e"], [("a", "e", "X", 1, 1.0, True)])


def test_a_team_is_one_team_in_any_letter_case(kb, people):
    people("source,target,team\na,b,Rods\nb,c,RODS\n")
    assert members(kb) == {"Rods": ("a", "b", "c")}
    people("source,target\na,b\n", "other.csv", team="rods")
    assert members(kb) == {"Rods": ("a", "b")}


def test_an_import_too_large_for_one_transaction_gives_the_same_graph(
    kb, people, query, monkeypatch
):
    edges = "source,target,team\n" + "".join(f"{i},{i + 1},T{i % 3}\n" for i in range(12))
    people(edges)
    whole = read_teams(kb), sorted(query(TIES))
    monkeypatch.setattr("graphdb.store.staffing_revision.MOST_UNCOMMITTED_EDGES", 3)
    monkeypatch.setattr("graphdb.store.staffing_revision.ROWS_A_STATEMENT", 2)
    monkeypatch.setattr("graphdb.store.designers.TIES_CLEARED_AT_ONCE", 5)
    people(edges)
    assert (read_teams(kb), sorted(query(TIES))) == whole


def test_one_path_can_serve_several_named_teams(kb, people):
    people("source,target\na,b\n", team="X")
    people("source,target\nc,d\n", team="Y")
    people("source,target\na,e\n", "new.csv", team="X")
    assert members(kb) == {"X": ("a", "e"), "Y": ("c", "d")}


def test_files_of_one_name_replace_each_other_only_if_the_people_are_the_same(kb, people):
    people("source,target\na,b\n", "1/edges.csv")
    people("source,target\nc,d\n", "2/edges.csv")
    people("source,target\nc,d\nd,e\n", "3/edges.csv")
    assert members(kb) == {"edges": ("a", "b"), "edges~2": ("c", "d", "e")}


def test_a_large_file_is_a_network_whose_ties_serve_a_roster(kb, people):
    people("source,target\n" + "".join(f"{i},{i + 1}\n" for i in range(120)), "all.csv")
    assert read_teams(kb) == []
    people("id,department\n1,Rods\n2,Rods\n9,Rods\n")
    assert read_teams(kb) == [Team("Rods", "Rods", ("1", "2", "9"), (("1", "2"),))]
    assert [(file.designers, file.ties) for file in list_people_files(kb)] == [(121, 120)]
    remove_people_file(kb, "all.csv")
    assert (ids(kb), read_network(kb).ties) == (["1", "2", "9"], {})


def test_a_skill_table_for_a_team_keeps_its_ties_and_members(kb, people):
    people("source,target\na,b\n", team="X")
    people("name,skills\na,Loads\nc,Loads\n", "skills.csv", team="X")
    assert read_teams(kb) == [Team("X", "X", ("a", "b", "c"), (("a", "b"),))]


def test_an_unknown_skill_is_reported_and_counts_once_its_topic_arrives(kb, people, query):
    skilled = "MATCH (:Designer)-[s:SKILLED_IN]->(t) RETURN t.name, s.weight ORDER BY t.name"
    with_topics(kb, "Heat treatment", "Bearings")
    report = people("name,skill,level\nAda,BEARINGS,4\nAda,Heat treating,2\n")
    assert report.unmatched_skills["Heat treating"][0] == "Heat treatment"
    assert query(skilled) == [("Bearings", 1.0)]
    with_topics(kb, "heat treating")
    assert query(skilled) == [("Bearings", 1.0), ("heat treating", 0.5)]
    people("name,skill\nBo,Bearings\n")
    assert (ids(kb), query(skilled)) == (["Bo"], [("Bearings", 1.0)])


def test_a_chat_stores_no_message_and_keeps_namesakes_apart(kb, people, slack, query):
    report = import_designers(kb, [slack])
    assert read_teams(kb) == [
        Team("C1", "design", ("U1", "U2", "U3"), (("U1", "U3"), ("U2", "U3")))
    ]
    assert "SECRET" not in everything(query)
    assert "Li Wei" in report.notes[-1]
    with pytest.raises(NotFoundError, match="U1, U2"):
        find_designer(kb, "li wei")
    before = staffing_revision(kb)
    with pytest.raises(InputError, match="row 3: 2 designers are called 'Li Wei'"):
        people("name,skills\nNew,Loads\nLi Wei,Loads\n")
    assert staffing_revision(kb) == before
    people("source,target\nLI@x.org,ada stone\n")
    assert (ids(kb), members(kb)["people"]) == (["U1", "U2", "U3"], ("U1", "U3"))


def test_pages_of_one_wechat_room_are_one_team(kb, tmp_path):
    (tmp_path / "9@chatroom_0_2.csv").write_text(
        WECHAT + "a,0,9@chatroom,x,1\nb,0,9@chatroom,x,2\n"
    )
    (tmp_path / "9@chatroom_2_4.csv").write_text(WECHAT + "b,0,9@chatroom,x,3\n,1,9@chatroom,x,4\n")
    (tmp_path / "users.json").write_text("{}")
    import_designers(kb, [tmp_path], team="曲轴组", me="李明")
    assert read_teams(kb) == [
        Team("曲轴组", "曲轴组", ("a", "b", "李明"), (("a", "b"), ("b", "李明")))
    ]


def test_an_erased_person_leaves_no_trace_and_stays_erased(kb, people, slack, query):
    import_designers(kb, [slack])
    people("source,target\nada.s,U1\n")
    merge_designers(kb, "U3", "ada.s")
    with_topics(kb, "Loads")
    save_assignment(kb, "p", {"1": "U1"})
    save_assignment(kb, "p", {"1": "U3"})
    erase_designer(kb, "Ada Stone")
    import_designers(kb, [slack])
    people("source,target\nada.s,U1\n")
    people("name,skills\nAda Stone,Loads\nU1,Loads\n", "skills.csv")
    assert (ids(kb), query(TIES), read_assignment(kb, "p")) == (["U1", "U2"], [], {})
    assert not any(trace in everything(query) for trace in ("U3", "Ada", "ada.s"))
    readmit_designer(kb, "ada stone")
    import_designers(kb, [slack])
    assert ids(kb) == ["U1", "U2", "U3"]


def test_a_merge_joins_ties_and_tasks_and_survives_importing_again(kb, people, query):
    edges = "source,target\nzed,m\nal,m\nal,zed\nal,b\n"
    people(edges, team="X")
    with_topics(kb, "Loads")
    save_assignment(kb, "p", {"1": "al"})
    merge_designers(kb, "zed", "al")
    for _ in range(2):
        assert sorted(row[:4] for row in query(TIES)) == [
            ("b", "zed", "X", 1),
            ("m", "zed", "X", 2),
        ]
        assert read_assignment(kb, "p") == {"1": "zed"}
        assert find_designer(kb, "al").id == "zed"
        remove_team(kb, "X")
        remove_designer(kb, "zed")
        assert ids(kb) == []
        people(edges, team="X")


def test_every_change_renews_the_revision(kb, people):
    seen = {staffing_revision(kb)}
    changes = [
        lambda: people("source,target\na,b\nb,c\nc,d\n"),
        lambda: with_topics(kb, "Loads"),
        lambda: save_assignment(kb, "p", {"1": "a"}),
        lambda: merge_designers(kb, "a", "b"),
        lambda: erase_designer(kb, "c"),
        lambda: remove_designer(kb, "d"),
        lambda: remove_team(kb, "people"),
    ]
    for change in changes:
        change()
        seen.add(staffing_revision(kb))
    assert len(seen) == len(changes) + 1


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("source,target\n", {}, "no people"),
        ("source,target,team\na,b,X\nc,d,Y\n", {"team": "Z"}, "2 teams of its own"),
    ],
)
def test_a_refused_import_changes_nothing(kb, people, text, options, message):
    people("source,target\na,b\n")
    with pytest.raises(InputError, match=message):
        people(text, **options)
    assert members(kb) == {"people": ("a", "b")}


def test_a_row_may_list_several_targets(kb, people):
    report = people("from,to\na,b; c\nd,d\n")
    assert read_teams(kb) == [Team("people", "people", tuple("abcd"), (("a", "b"), ("a", "c")))]
    assert report.notes == ("people.csv: 1 row with one person or weight 0: no tie",)


def test_a_large_group_chat_is_still_a_team(kb, people):
    rows = "".join(f"wxid_{n},0,{n + 1},x\n" for n in range(120))
    [team] = people("Sender,IsSender,CreateTime,StrContent\n" + rows, "曲轴组.csv").teams
    assert (team.name, team.members) == ("曲轴组", 120)
