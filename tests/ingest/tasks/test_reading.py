import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphdb.errors import InputError
from graphdb.records.staffing import Need, Task
from ingest.sources.files import SourceFile
from ingest.sources.walk import walk
from ingest.tasks.reading import read_tasks


def read(*contents, **options):
    data = (c.encode() if isinstance(c, str) else c for c in contents)
    return read_tasks([SourceFile("/t.csv", "t.csv", d, True) for d in data], **options)


def graph(*contents, **options):
    tasks, _ = read(*contents, **options)
    names = {task.id: task.name for task in tasks}
    return {task.name: {names[other] for other in task.depends_on} for task in tasks}


def test_a_task_list_with_a_cycle_an_isolated_task_and_chinese_names():
    tasks, notes = read(
        "id,name,depends_on,needs,effort,Owner\n"
        "1.0,受力分析,2,Loads;Kinematics,2.5,x\n"
        "2,Stress,1.0;2,,4h,x\n"
        "3,Report,,,,x\n"
    )
    assert tasks == (
        Task("1", "受力分析", ("2",), (Need("Loads"), Need("Kinematics")), 2.5),
        Task("2", "Stress", ("1",), effort=0.5),
        Task("3", "Report"),
    )
    assert notes == (
        "t.csv: columns not read: Owner",
        "Left out the dependency of a task on itself: 2",
    )


@pytest.mark.parametrize(
    "files",
    [
        ["id,name,depends_on\n1,Aa,\n2,Bb,1\n3,Cc,1;2\n"],
        ["id,name,depends_on\n1,Aa,-\n2,Bb,aa\n3,Cc,1;2\n"],
        ['ID,Task Name,Predecessors\n1,Aa,\n2,Bb,1FS+2 days\n3,Cc,"1,2SS"\n'],
        ["编号,任务名称,前置任务\n1,Aa,无\n2,Bb,1\n3,Cc,1；2\n"],
        ["Task,Successors\nAa,Bb;Cc\nBb,Cc\nCc,\n"],
        ["source,target\nAa,Bb\nAa,Cc\nBb,Cc\n"],
        ["name;target;source\ne;2;1\nf;3;1\ng;3;2\n", "id,label\n1,Aa\n2,Bb\n3,Cc\n"],
        ["Task,Aa,Bb,Cc\nAa,,,\nBb,x,,\nCc,X,0.5,\n"],
        ["Our DSM\n\n;Cc;Aa;Bb\nAa;0;Aa;0\nBb;0;1;Bb\nCc;Cc;1;0,5\n"],
        ["Name,No,1,2,3\nAa,1,■,,\nBb,2,●,■,\nCc,3,●,●,■\n"],
        ["No,Name,Aa,Bb,Cc\n1,Aa\n2,Bb,1\n3,Cc,1,1\n"],
        ["TASK,AA,BB,CC\nAa\nBb,x\nCc,x,x\n"],
        [",1,2,3\nAa,,,\nBb,1,,\nCc,1,1,\n"],
        [
            "Summary,Issue key,Issue id,Outward issue link (Blocks),Outward issue link (Blocks),"
            "Inward issue link (Blocks)\nAa,P-1,10,P-2,P-3,Q-9\nBb,P-2,11,,,P-1\nCc,P-3,12,,,11\n"
        ],
    ],
)
def test_every_format_gives_the_same_graph(files):
    assert graph(*files) == {"Aa": set(), "Bb": {"Aa"}, "Cc": {"Aa", "Bb"}}


def test_a_matrix_can_be_read_by_columns_and_says_which_way_it_was_read():
    matrix = ",Aa,Bb\nAa,,\nBb,x,\n"
    assert graph(matrix, dependent="column") == {"Aa": {"Bb"}, "Bb": set()}
    assert read(matrix)[1] == (
        "t.csv: a mark means that the task of its row depends on that of its column",
    )


def test_a_workbook_with_tasks_links_and_resources_on_their_own_sheets():
    book = openpyxl.Workbook()
    for rows in (
        [["Name"], ["Ada"]],
        [["ID", "Name"], [1, "Aa"], [2, "Bb"]],
        [["From", "To"], [1, 2]],
    ):
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    assert graph(saved.getvalue()) == {"Aa": set(), "Bb": {"Aa"}}


def test_jira_estimates_are_seconds_and_outside_links_are_reported():
    [task], notes = read(
        "Issue key,Summary,Original Estimate,Inward issue link (Blocks)\nP-1,Aa,57600,Q-9\n"
    )
    assert task == Task("P-1", "Aa", effort=2.0)
    assert notes == ("t.csv: left out links to issues outside it: Q-9",)


def msproject(*rows):
    tasks = "".join(
        f"<Task><UID>{uid}</UID><Name>{name}</Name><OutlineLevel>{level}</OutlineLevel>{rest}</Task>"
        for uid, name, level, rest in rows
    )
    return (
        '<?xml version="1.0"?><Project xmlns="http://schemas.microsoft.com/project">'
        f"<Tasks>{tasks}</Tasks></Project>"
    )


def after(uid):
    return f"<PredecessorLink><PredecessorUID>{uid}</PredecessorUID></PredecessorLink>"


def test_links_of_summaries_pass_to_the_tasks_under_them():
    assert graph(
        msproject(
            (1, "Start", 1, ""),
            (2, "Design", 1, "<Summary>1</Summary>" + after(1)),
            (3, "Shaft", 2, ""),
            (4, "", 0, "<IsNull>1</IsNull>"),
            (5, "Rod", 2, ""),
            (6, "Test", 1, after(2)),
        )
    ) == {"Start": set(), "Shaft": {"Start"}, "Rod": {"Start"}, "Test": {"Shaft", "Rod"}}


def test_xml_loads_no_external_entity(tmp_path):
    (secret := tmp_path / "secret").write_text("secret")
    doctype = f'<!DOCTYPE Project [<!ENTITY e SYSTEM "{secret.as_uri()}">]><Project '
    assert graph(msproject((1, "A&e;", 1, "")).replace("<Project ", doctype)) == {"A": set()}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,name,depends_on\n1,a,\n2,b,7\n", "row 3: unknown dependency '7'"),
        ("id,name\n1,a\n1.0,b\n", "row 3: duplicate id '1', first used in t.csv, row 2"),
        ("id,name,depends_on\n", "project is empty"),
        ("id,name\n,a\n", "row 2: id is empty"),
        ("id,name,depends_on\n1,a,\n2,a,\n3,b,a\n", "row 4: 'a' fits the tasks 1, 2"),
        ("id,name,effort\n1,a,-2\n", "row 2: the effort -2 is negative"),
        ("Task,Aa,Bb,Cc\nAa,,,\nBb,x,,\nCd,x,,\n", "Missing or duplicate: 'Cc', 'Cd'"),
        (",Aa,Bb\nAa,,\nBb,maybe,\n", "row 3: 'maybe' is not a mark"),
        (msproject((1, "A", 1, after(9))), "task 1: unknown dependency '9'"),
        ('<?xml version="1.0"?><Workbook/>', "not a Microsoft Project file"),
        ('<?xml version="1.0"?><Project>', "line 1: the XML is damaged"),
        ("Bb,Aa,Task\n,,Aa\n,x,Bb\n", "as a matrix does"),
        ("foo,bar\n1,2\n", "no header row"),
    ],
)
def test_bad_input_names_the_row_or_the_cause(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("pattern", "size"),
    [
        ("dsm/ucav_*", (14, 52)),
        ("dsm/ford_hood_*", (44, 249)),
        ("dsm/tss_front_*", (28, 81)),
        ("mspdi/mspdirelations.xml", (5, 4)),
        ("mspdi/mspdinulltasks.xml", (3, 0)),
    ],
)
def test_published_projects(shared, pattern, size):
    tasks, _ = read_tasks(walk(sorted((shared / "graphs/projects").glob(pattern))))
    assert (len(tasks), sum(len(task.depends_on) for task in tasks)) == size


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(2, 60), st.randoms(use_true_random=True))
def test_a_matrix_and_a_list_of_one_graph_agree(size, random):
    ids = [str(i) for i in range(1, size + 1)]
    expected = {a: {b for b in ids if a != b and random.random() < 0.3} for a in ids}
    matrix = [["Task", *ids], *([a, *(str(int(b in expected[a])) for b in ids)] for a in ids)]
    listed = [["id", "depends_on"], *([a, ";".join(sorted(expected[a]))] for a in ids)]
    for rows in (matrix, listed):
        assert graph("\n".join(map(",".join, rows))) == expected


def test_an_endless_number_gives_no_crash_and_no_infinite_effort():
    assert graph(msproject((1, "Aa", "9" * 5000, ""))) == {"Aa": set()}
    with pytest.raises(InputError, match="row 2: the effort is too large"):
        read("name,effort\nAa,1e308 months\n")


def test_an_edge_list_takes_isolated_tasks_and_names_what_it_did_not_read():
    edges = "source,target,lag\nAa,Bb; Cc,1\nEe,,\n"
    assert graph(edges) == {"Aa": set(), "Bb; Cc": {"Aa"}, "Ee": set()}
    assert "t.csv: columns not read: lag" in read(edges)[1]


@pytest.mark.parametrize("day", ["2024-03-0{}", "0{}.03.2024", "3/{}/24", "2024年3月{}日"])
def test_dates_under_from_and_to_are_not_tasks(day):
    one, two, three = map(day.format, (1, 2, 3))
    plan = f"Task,From,To\nDraw,{one},{two}\nWeld,{two},{three}\n"
    assert graph(plan) == {"Draw": set(), "Weld": set()}
    assert graph("from,to,label\n1.2.10,1.2.11,x\n") == {"1.2.10": set(), "1.2.11": {"1.2.10"}}
