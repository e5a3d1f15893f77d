import csv
import io
import json

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphdb.errors import InputError
from ingest.readers.table import Layout
from ingest.readers.table_reader import read_table

TASKS = Layout(("id", "name"), ("depends_on", "effort"), {"name": ("title",)})
CLEAN = 'id,name,depends_on,effort\n1,Kräfte,,2.5\n2,"Stress, bending","1;3",1200\n'
EXPECTED = [("1", "Kräfte", (), 2.5), ("2", "Stress, bending", ("1", "3"), 1200.0)]


def read(content, name="t.csv"):
    return read_table(name, content.encode() if isinstance(content, str) else content, TASKS)


def contents(table):
    return [
        (row.text("id"), row.text("name"), row.values("depends_on"), effort)
        for row, effort in zip(table.rows, table.numbers("effort"), strict=True)
    ]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("ä", "a\u0308").replace(", b", ",\xa0b"),
        "sep=,\n" + CLEAN,
        "Plan for 2024; draft\nName,Ada\n\n" + CLEAN + ",,,\n  \n",
        "```csv\n" + CLEAN + "```\n",
        CLEAN + "Total,,,1202.5\n",
        CLEAN.replace("\n1,", "\n\n1,").replace("\n2,", "\nid,name,depends_on,effort\n2,"),
        'ID ; Title ;Depends On;Effort (h)\n1;Kräfte;;2,5\n2;Stress, bending;"1;3";1.200\n',
        "effort\tname\tid\tdepends-on\n2.5\tKräfte\t1\n1,200\tStress, bending\t2\t1; 3\n",
        'id, name, depends_on, effort\n1, Kräfte, , ２.５,\n2, "Stress, bending", 1;3, 1.2e3,\n',
        'id,name,depends_on,depends_on,effort\n1,Kräfte,,,2.5\n2,"Stress, bending",1,3,1200\n',
        '{"_id":1,"name":"Kräfte","effort":2.5}\n\n'
        '{"name":"Stress, bending","_id":"2","depends_on":[1,3],"effort":1200}',
        workbook(
            Cover=[["Plan"]],
            Tasks=[
                ["Plan"],
                [],
                [None, "ID", "Name", "Depends on", "Effort"],
                [None, 1.0, "Kräfte", None, 2.5],
                [None, 2.0, "Stress, bending", "1;3", 1200],
            ],
        ),
    ],
    ids=lambda saved: "",
)
def test_a_table_reads_the_same_however_it_was_saved(saved):
    assert contents(read(saved)) == EXPECTED


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("", "t.csv is empty"),
        ("a,b\n1,2\n", "columns that it needs: id, name"),
        ("id,name\n1,a\n2,b,c\n", "row 3: 3 cells under a header of 2"),
        ("id;name;depends_on;effort\n1;a;;\n2;b;1;3;\n", "row 3: 5 cells"),
        ('id,name\n1,"a\n2,b\n', "row 2: a quotation mark is not closed"),
        ("id,name\n1,a\n2;b\n", "row 3: this row has another separator"),
        ('Plan\n\nid,name,effort\n1,a,"1,234"\n', "row 4: effort 1,234 can be read in two ways"),
        ("id;name;effort\n1;a;1.234\n", "row 2: effort 1.234 can be read in two ways"),
        ("id,name,effort\n1,a,NaN\n", "row 2: effort should be a number"),
        ("id,name,effort\n1,a,1e999\n", "row 2: effort should be a number"),
        ("id,name,name\n1,a,b\n", "row 2: the columns named name disagree"),
        ('{"id":1,"name":"a"}\n{"id":', "row 2: not valid JSON"),
        ('{"id":' + "[" * 100_000, "nested too deeply"),
        (b"PK\x03\x04 cut short", "damaged"),
        (workbook(A=[["id", "name"]], B=[["id", "name"]]), "sheet A and t.csv, sheet B"),
        (workbook(A=[["id", "name", "effort"], [1, "a", "#DIV/0!"]]), "row 2: effort should be"),
    ],
    ids=lambda value: "",
)
def test_what_cannot_be_read_for_sure_names_its_cause(saved, message):
    with pytest.raises(InputError, match=message):
        contents(read(saved))


def test_empty_rows_are_counted_and_keep_their_numbers():
    table = read("id,name\n\n1,a\n,\n2,b\n\n\n")
    assert [row.number for row in table.rows] == [3, 5]
    assert table.notes == ("t.csv: skipped 2 empty rows",)


def test_a_cell_merged_downwards_belongs_to_each_row():
    book = openpyxl.load_workbook(io.BytesIO(workbook(A=[[], ["id", "name"], [1, "a"], [2]])))
    book.active.merge_cells("B3:B4")
    book.save(saved := io.BytesIO())
    assert [row.text("name") for row in read(saved.getvalue()).rows] == ["a", "a"]


def test_a_lone_column_keeps_its_commas():
    table = read_table("t.csv", b"name\nFan, large; spare\n", Layout(("name",)))
    assert [row.text("name") for row in table.rows] == ["Fan, large; spare"]


def test_the_layout_that_fits_best_is_chosen():
    labels, topics = Layout(("target", "topic")), Layout(("name",), (), {"name": ("topic",)})
    assert read_table("t.csv", b"Topic,Target\na,b\n", topics, labels).layout is labels


def test_json_keeps_numbers_and_list_entries_as_written():
    row = read('{"id": 4.10, "name": "a", "depends_on": ["b; c"]}').rows[0]
    assert (row.text("id"), row.values("depends_on")) == ("4.10", ("b; c",))


cells = st.text('ab曲é ,;|\t"\n1', min_size=1).map(lambda text: f"x{text}x")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_any_cells_survive_any_separator_and_json(rows, separator):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([("id", "name"), *rows])
    lines = "\n".join(json.dumps({"id": a, "name": b}) for a, b in rows)
    for saved in (text.getvalue(), lines):
        assert [(row.text("id"), row.text("name")) for row in read(saved).rows] == rows
