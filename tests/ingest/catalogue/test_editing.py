import datetime

import openpyxl
import pytest

from graphdb.errors import InputError
from graphdb.store.catalogue import read_lineage
from graphdb.store.documents import find_doc
from ingest.catalogue.editing import set_fields
from ingest.catalogue.importing import import_catalogue

STATUSES = "MATCH (d:Doc) RETURN d.id, d.status ORDER BY d.id"
DECISIONS = "MATCH (d:Decision) RETURN count(d)"
TABLE = "File,Status,Date,Amends\nnuts.md,Cancelled,4 March 2020,NMS 100:2016\ngone.pdf,draft,,\n"


@pytest.fixture(autouse=True)
def loaded(add):
    add("old.md", "new.md", "nuts.md")


def test_a_new_designation_draws_citations_and_outlasts_a_reload(kb, add, folder, query):
    set_fields(kb, "old.md", {"designation": "iso 98:1999", "title": "Washers"})
    (folder / "old.md").write_text((folder / "old.md").read_text() + "\nMore.\n")
    add("old.md")
    doc = find_doc(kb, "ISO 98")
    assert (doc.id, doc.title, doc.edition, doc.status) == ("old.md", "Washers", "1999", "in force")
    quotes = (
        "MATCH (:Item {doc: 'nuts.md'})-[r:REFERS_TO]->()-->(:Doc {id: 'old.md'}) RETURN r.quote"
    )
    assert query(quotes) == [("ISO 98",)]
    doc = set_fields(kb, "old.md", {"designation": None, "edition": None})
    assert (doc.label, doc.title, doc.status) == ("NMS 100:2016", "Washers", "superseded")
    assert query(quotes) == [("NMS 100:2016",)]


def test_commands(cli, query):
    assert (
        cli("catalogue", "set", "NMS 100:2016", "--status", "in force", "--json").data["status"]
        == "in force"
    )
    assert (
        cli("catalogue", "supersedes", "ISO 99", "old.md").stdout == "nuts.md supersedes old.md.\n"
    )
    assert ("old.md", "superseded") in query(STATUSES)
    cli("catalogue", "set", "old.md", "--reset", "status")
    for new in ("nuts.md", "new.md"):
        cli("catalogue", "supersedes", new, "old.md", "--retract")
    assert {status for _, status in query(STATUSES)} == {"in force"}
    for wrong in (
        ["amends", "old.md", "old.md"],
        ["set", "NMS 100", "--title", "x"],
        ["set", "old.md"],
    ):
        result = cli("catalogue", *wrong)
        assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)


def test_a_table_as_people_save_it(kb, folder, query):
    (folder / "a.csv").write_text(TABLE)
    (folder / "b.csv").write_text("Register\r\n\r\n" + TABLE.replace(",", ";"), "utf-16")
    book = openpyxl.Workbook()
    book.active.append(["Number", "Revision", "State", "Issued"])
    book.active.append(["ISO 99", 2020, "withdrawn", datetime.date(2020, 3, 4)])
    book.save(folder / "c.xlsx")
    reports = [import_catalogue(kb, folder / name) for name in ("a.csv", "b.csv", "c.xlsx")]
    assert {report.docs for report in reports} == {("nuts.md",)}
    assert reports[0].notes == ("a.csv, row 3: gone.pdf is not loaded",)
    doc = find_doc(kb, "nuts.md")
    assert (doc.status, doc.date, doc.edition) == ("withdrawn", "2020-03-04", "2020")
    assert read_lineage(kb, "old.md").amended_by == ("nuts.md",)
    assert query(DECISIONS) == [(3,)]  # the second table adds nothing


def test_a_wrong_row_changes_nothing(kb, folder, query):
    for row, message in (
        ("old.md,retired,", "row 3: 'retired' is no status"),
        ("old.md,,03/04/2021", "row 3: The date .* is unclear"),
        ("NMS 100,draft,", "row 3: NMS 100 could be new.md, old.md"),
        ("ISO 99,withdrawn,", "row 3: an earlier row gives nuts.md another status"),
    ):
        (folder / "t.csv").write_text(f"doc,status,date\nnuts.md,draft,\n{row}\n")
        with pytest.raises(InputError, match=message):
            import_catalogue(kb, folder / "t.csv")
    assert query(DECISIONS) == [(0,)]
