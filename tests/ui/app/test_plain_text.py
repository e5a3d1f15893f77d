"""Whatever a document, a topic or a person is called, it shows and exports as text."""

import io
import json
from urllib.parse import quote

import openpyxl
import pytest
from playwright.sync_api import expect

from graphdb.records.staffing import Need, Project, Task
from graphdb.store.projects import remove_project
from graphdb.store.teams import remove_team
from ingest.load import load
from ingest.people.importing import import_designers
from ingest.tasks.importing import save_project
from ingest.topics.editing import create_topic, remove_topic
from ingest.topics.labelling import confirm
from tests.standards import standard, write_all

NAME = "=1+1 <img src=x onerror=alert(1)> **b** $x$ :red[r]"
SENTENCE = f"{NAME} ![p](//localhost:1/p.png) <script>alert(2)</script> shall be {{}} mm."
INTERPRETED = "img[src=x], img[alt=p], .katex, .stMain strong, .stException"


@pytest.fixture
def hostile(visit, example, tmp_path):
    files = {
        f"{NAME}{ending}": standard(NAME, ("Scope", "All bolts."), ("Size", SENTENCE.format(size)))
        for ending, size in ((".txt", 5), ("2.txt", 6))
    }
    load(example, [write_all(tmp_path / "in", files)])
    topic = create_topic(example, NAME, SENTENCE)
    confirm(example, f"{NAME}.txt#2", topic.id)
    tasks = (Task(NAME, NAME, (), (Need(topic.id),)), Task("2", "Other", (NAME,)))
    save_project(example, Project(NAME, NAME, tasks))
    (tmp_path / "ties.csv").write_text(f"source,target\n{NAME},Zoe\n")
    import_designers(example, [tmp_path / "ties.csv"], team=NAME)
    yield topic
    remove_project(example, NAME)
    remove_team(example, NAME)
    remove_topic(example, topic.id)


def test_every_page_and_export_keeps_it_text(visit, hostile):
    doc, other, name = quote(f"{NAME}.txt"), quote(f"{NAME}2.txt"), quote(NAME)
    clause = f"{doc}%232"
    for address in (
        f"/?q=onerror&doc={doc}&topic={hostile.id}",
        f"/document?id={clause}",
        f"/document?id={clause}&beside=Topics",
        f"/document?id={doc}&beside=Editions",
        f"/document?id={name}.pdf",  # an error repeats it
        "/library",
        f"/graph?label=Item&id={clause}",
        "/graph?view=Map+by+topic",
        f"/topics?topic={hostile.id}",
        f"/changes?old={doc}&new={other}",
        f"/changes?view=Impact&clause={clause}",
        f"/changes?view=Audit&doc={doc}",
        f"/teams?project={name}&pin={quote(json.dumps({NAME: NAME}))}",
        "/teams?view=People",
        "/cypher?name=mentions&p.text=onerror",
        f"/changes?view=Checklist&doc={doc}",
    ):
        visit.open(address)
        visit.sees(NAME, ".stHtml")
        expect(visit.page.locator(INTERPRETED)).to_have_count(0)

    sentence = SENTENCE.format(5)
    assert f"'{sentence}" in visit.download("CSV").decode()
    sheet = openpyxl.load_workbook(io.BytesIO(visit.download("XLSX"))).active
    cells = [cell for row in sheet.iter_rows() for cell in row]
    assert sentence in [cell.value for cell in cells]
    assert all(cell.data_type != "f" for cell in cells)
