import csv
import re

import openpyxl
import pytest
from lxml import html

from ingest.load import load
from ingest.topics.edges import OFFERED

EDITIONS = ("NMS 1200:2016", "NMS 1200:2021")
OLD, NEW = "nms-1200-2016.txt", "nms-1200-2021.pdf"


@pytest.fixture(scope="module", autouse=True)
def loaded(empty, examples):
    kb = empty()
    load(kb, [examples / "standards"])
    return kb


def test_diff_ranks_the_changes_of_the_examples(cli):
    rows = cli("diff", *EDITIONS, "--json").data
    numbered = [row for row in rows if row["kinds"] and (row["old_number"] or row["new_number"])]
    assert [(r["change"], r["kinds"][0], r["old"], r["new"], r["severity"]) for r in numbered] == [
        ("added", "obligation", None, f"{NEW}#5.2", 3),
        ("changed", "obligation", f"{OLD}#5.3", f"{NEW}#5.4", 3),
        ("removed", "obligation", f"{OLD}#6.1", None, 3),
        ("changed", "citation", f"{OLD}#2", f"{NEW}#2", 2),
        ("changed", "value", f"{OLD}#4.2", f"{NEW}#4.2", 2),
        ("changed", "citation", f"{OLD}#7", f"{NEW}#7", 2),
        ("same", "renumbered", f"{OLD}#5.2", f"{NEW}#5.3", 0),
        ("same", "renumbered", f"{OLD}#6.2", f"{NEW}#6.1", 0),
        ("same", "renumbered", f"{OLD}#6.3", f"{NEW}#6.2", 0),
    ]
    assert "at least [-800 MPa-]{+900 MPa+} and" in cli("diff", *EDITIONS).stdout


def test_audit_finds_the_faults_of_the_examples_and_no_others(cli):
    findings = cli("audit", "--json").data
    assert [(finding["kind"], finding["clauses"]) for finding in findings] == [
        ("conflict", [f"{NEW}#6.1", "nms-1310-2019.docx#4.2"]),
        ("missing clause", ["nms-1530-2018.md#5.3"]),
        ("superseded", ["nms-1420-2020.html#2", "nms-1420-2020.html#3.4"]),
        ("not held", ["nms-1310-2019.docx#2", "nms-1310-2019.docx#6"]),
    ]
    assert cli("audit", "NMS 1310", "--kind", "not-held", "--json").data == findings[-1:]
    assert "NMS 1640:2022 has no clause 4.7." in cli("audit").stdout


def test_a_row_is_signed_off_from_the_command_line(cli):
    row = cli("impact", *EDITIONS, "--json").data[0]
    assert row["path"] == [f"{OLD}#5.3", "nms-1420-2020.html#3.4"]
    signed = cli("impact", *EDITIONS, "--sign-off", row["id"], "--by", "QA", "--note", "Fine")
    assert re.search(r"signed off \(QA, \d{4}-.* UTC: Fine\)", signed.stdout)
    assert row["id"] not in cli("impact", *EDITIONS, "--open").stdout


@pytest.mark.parametrize(
    "command",
    [("diff", *EDITIONS), ("impact", *EDITIONS), ("audit",), ("requirements", "NMS 1860")],
)
def test_csv_and_xlsx_hold_the_rows_of_the_json(cli, tmp_path, command):
    rows = cli(*command, "--json", "-o", tmp_path / "a.csv", "-o", tmp_path / "a.XLSX").data
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        headers, *lines = csv.reader(file)
    cells = openpyxl.load_workbook(tmp_path / "a.XLSX").active["A"][1:]
    assert rows and [row[headers[0]] for row in rows] == [line[0] for line in lines]
    assert [cell.value for cell in cells] == [line[0] for line in lines]


def test_an_unusable_file_name_is_refused(cli, tmp_path):
    assert ".csv or .xlsx" in cli("audit", "-o", tmp_path / "a.pdf").stderr
    assert "no folder" in cli("audit", "-o", tmp_path / "b" / "a.csv").stderr


def test_the_redline_is_one_file_in_which_text_stays_text(cli, loaded, tmp_path):
    for name, verb in (("a.txt", "should"), ("b.txt", "shall")):
        text = f"Pages\n\n1 Markup\n\nA page {verb} hold <script src=x></script> \x1b[2J.\n"
        (tmp_path / name).write_text(text)
    load(loaded, [tmp_path])
    assert "\x1b" not in cli("diff", "a.txt", "b.txt").stdout
    cli("diff", "a.txt", "b.txt", "-o", tmp_path / "redline.html")
    page = html.parse(tmp_path / "redline.html")
    assert page.xpath("//td//del/text() | //td//ins/text()") == [" should", " shall"]
    assert "<script src=x></script>" in page.getroot().text_content()
    assert page.xpath("//script | //link | //*[@src] | //a[not(starts-with(@href, '#'))]") == []


@pytest.mark.parametrize("command", ["diff", "impact"])
def test_a_first_comparison_offers_the_old_labels(cli, loaded, query, tmp_path, command):
    old, new = f"{command}-old", f"{command}-new"
    for name, verb, topic in ((old, "should", "Lanterns"), (new, "shall", "")):
        text = f"Lanterns {verb} be trimmed, filled and polished before every {command}."
        (tmp_path / f"{name}.csv").write_text(
            f'id,doc,text,topics\n{name}-1,{name},"{text}",{topic}\n'
        )
    load(loaded, [tmp_path])
    basis = "MATCH (s:NormgraphStore) RETURN s.topic_basis"
    before = query(basis)
    assert cli(command, old, new).exit_code == 0
    assert query(basis) != before
    offered = "MATCH (:Item {id: $id})-[a:ABOUT]->(:Topic {name: 'Lanterns'}) RETURN a.weight"
    assert query(offered, id=f"{new}-1")[0][0] >= OFFERED
