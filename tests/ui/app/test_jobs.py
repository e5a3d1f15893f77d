"""The jobs that an engineer comes for, done by clicking."""

import csv
import io
import re
from urllib.parse import unquote

import openpyxl
from playwright.sync_api import expect

from graphdb.store.assignments import read_assignment
from graphdb.store.documents import find_doc
from graphdb.store.format import update_record
from graphdb.store.items import items_of
from graphdb.store.label_texts import stored_scoring
from ingest.load import load
from ingest.topics.update import set_scoring
from tests.standards import random_standard, standard, write_all


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_load_a_folder_with_the_tab_closed_and_remove_a_document(visit, example, tmp_path):
    files = {"a/spec.txt": random_standard(1), "b/spec.txt": random_standard(2), "torn.pdf": "no"}
    visit.click("link", "Library")
    visit.click("radio", "A folder")
    expect(visit.page.locator("input[webkitdirectory]")).to_be_attached()
    visit.upload(write_all(tmp_path / "delivery", files))
    visit.click("button", re.compile("^Load 3 files$"))
    visit.sees("You may close this tab")
    visit.page.close()

    visit.page = visit.new_tab()
    visit.page.goto(f"{visit.url}/library")
    visit.sees("3 files: 2 loaded, 1 failed.")
    visit.sees("This is not a PDF, or it is damaged", ".ng-reports li")
    visit.sees("10 documents")

    visit.click("button", "Remove")
    visit.choose("Documents", "spec.txt~2")
    visit.click("button", "Remove from the library")
    visit.is_told("Removed 1 document.")
    visit.sees("9 documents")
    assert find_doc(example, "spec.txt").source.endswith("spec.txt")


def test_correct_a_heading_and_the_catalogue(visit, example, tmp_path):
    text = standard(
        "Rules for pumps",
        ("Scope", "This covers pumps."),
        ("Seals", "Seals shall not leak.\n\nspare parts are kept\n\nTwo seals shall be held."),
        ("Shafts", "Shafts shall be straight."),
    )
    load(example, [write_all(tmp_path / "in", {"pumps.txt": text})])
    visit.click("link", "Library")
    visit.click("link", "pumps.txt")
    visit.click("button", "Correct")
    visit.click("menuitem", "Headings")
    visit.choose("A line of the file", "spare parts")
    visit.click("button", "Make it a heading")
    visit.is_told("The heading is corrected.")
    visit.sees("spare parts are kept", "[aria-label=Outline]")
    clauses = {item.title: item.text for item in items_of(example.graph, "pumps.txt")}
    assert clauses["spare parts are kept"] == "Two seals shall be held."

    visit.click("button", "Correct")
    visit.click("menuitem", "Catalogue fields")
    visit.fill("Designation", "ISO 9999:2020")
    visit.fill("Date", "soon")
    visit.click("button", "Save")
    visit.sees("The date 'soon' is unclear.", "[role=alert]")
    visit.fill("Date", "2020-05")
    visit.click("button", "Save")
    visit.is_told("Saved.")
    visit.sees("ISO 9999:2020", "h1")
    assert find_doc(example, "pumps.txt").date == "2020-05"


def test_find_and_cite_a_clause(visit):
    page = visit.page
    visit.context.grant_permissions(["clipboard-read"])
    page.get_by_role("searchbox").fill("surface roughness of journals")
    visit.sees("NMS 1310:2019, 4.2", ".ng-hit")
    visit.choose("Documents", "NMS 1200:2021")
    expect(page.locator(".ng-hit", has_text="NMS 1310:2019")).to_have_count(0)
    first = page.locator(".ng-hit").first
    expect(first.locator("mark")).to_contain_text(["surface", "roughness"])
    visit.click("button", "Copy citation", first)
    assert page.evaluate("navigator.clipboard.readText()") == "NMS 1200:2021, 6.1"

    visit.click("link", "NMS 1200:2021, 6.1")
    visit.sees("shall not exceed 0.4 µm", ".ng-clause.current")
    page.get_by_text("Why?").first.click()
    visit.sees("Both say:", "details[open]")
    visit.click("tab", "Citations")
    visit.sees("NMS 1310:2019, 5.1", ".ng-list.tight")
    visit.click("tab", "Original page")
    picture = page.get_by_role("img", name="Page 2")
    expect(picture).not_to_have_js_property("naturalWidth", 0)

    shared = visit.new_tab()
    shared.goto(page.url)
    expect(shared.get_by_role("img", name="Page 2")).to_be_visible()
    expect(shared.get_by_role("tab", name="Citations")).to_have_attribute("aria-selected", "true")
    shared.close()

    while "/document" in page.url:
        visit.settle()
        page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("surface roughness of journals")
    visit.sees("NMS 1200:2021, 6.1", ".ng-hit")


def test_take_up_the_offer_of_bert(visit, example):
    update_record(example.graph, topic_bert_due=True)  # the example has too few labels for it
    visit.click("link", "Topics")
    visit.sees("a download of 412 MB")
    visit.click("button", "Use it")
    visit.is_told("Saved.")
    visit.settle()
    expect(visit.page.get_by_role("button", name="Use it")).to_have_count(0)
    assert stored_scoring(example.graph).uses_bert
    set_scoring(example, bert="auto")


def test_label_topics(visit, query):
    confirmed = "MATCH (i:Item)-[:ABOUT {confirmed: true}]->(t) RETURN i.id, t.name"
    before = set(query(confirmed))
    visit.click("link", "Topics")
    visit.click("tab", "Review queue")
    visit.sees("What is each clause about?")
    visit.settle()
    question = visit.page.locator("[class*=st-key-question-]").first
    address = question.get_by_role("link").first.get_attribute("href")
    topic = question.locator("[class*=st-key-label-] b").first.text_content()
    visit.click("button", "Confirm", question)
    visit.is_told("Confirmed.")
    assert set(query(confirmed)) - before == {(unquote(address.partition("=")[2]), topic)}
    visit.click("button", "Undo")
    visit.is_told("Undone.")
    assert set(query(confirmed)) == before

    visit.click("tab", "All topics")
    visit.click("button", "New topic")
    visit.fill("Name", "Oil holes")
    visit.fill("Description", "Outlets of oil holes, rounded and polished")
    visit.click("button", "Save")
    visit.is_told("Saved.")
    visit.sees("NMS 1200:2021, 6.2", "[class*=st-key-label-]")
    visit.sees("polished free of tool marks", "[class*=st-key-label-]")
    visit.click("button", "Change")
    visit.click("menuitem", "Merge into another")
    visit.choose("Merge into", "Crankshaft")
    visit.click("button", "Merge", visit.dialog)
    visit.is_told("Merged.")
    visit.sees("Oil holes", ".ng-facts")


def test_compare_editions(visit):
    visit.click("link", "Changes")
    changes = visit.page.locator(".ng-pair")
    value = changes.filter(has_text="Tensile strength")
    expect(value.locator("del")).to_contain_text(["800"])
    expect(value.locator("ins")).to_contain_text(["900"])
    expect(changes.filter(has_text="Torsional vibration").locator("header")).to_contain_text(
        "should → shall"
    )
    assert b"<ins>" in visit.download("HTML")
    visit.choose("Old edition", "NMS 1750:2020")
    visit.sees("NMS 1750:2020", ".ng-pair .old")


def test_sign_off_an_impact(visit, query):
    visit.click("link", "Changes")
    visit.click("tab", "Impact")
    visit.sees("0 of ")
    visit.click("button", re.compile("^Sign off$"))
    visit.fill("Your name", "R. Viewer")
    visit.fill("Note", "Checked against the drawing.")
    visit.click("button", "Sign off", visit.dialog)
    visit.is_told("Saved.")
    visit.sees("1 of ")
    visit.sees("Checked against the drawing.", ".ng-finding")
    first = rows_of(visit.download("CSV"))[0]
    assert (first["status"], first["by"]) == ("signed off", "R. Viewer")
    assert query("MATCH (d:Decision {kind: 'sign-off'}) RETURN d.by") == [("R. Viewer",)]


def test_read_the_audit(visit):
    visit.click("link", "Changes")
    visit.click("tab", "Audit")
    for limit in ("0.4 µm", "0.2 µm"):
        visit.sees(limit, ".ng-pair")
    visit.click("radio", "Missing clauses (1)")
    visit.click("link", "NMS 1530:2018, 5.3")
    visit.click("tab", "Citations")
    visit.sees("has no clause 4.7")


def test_export_a_checklist(visit):
    visit.click("link", "Changes")
    visit.click("tab", "Checklist")
    visit.choose("Documents", "NMS 1200:2021")
    visit.sees("900 MPa", ".ng-table")
    shown = visit.page.locator(".ng-table td.lines").all_text_contents()
    sheet = openpyxl.load_workbook(io.BytesIO(visit.download("XLSX"))).active
    headers, *rows = sheet.iter_rows(values_only=True)
    assert [row[headers.index("text")] for row in rows] == shown


def test_run_a_library_query_and_one_of_your_own(visit):
    visit.click("link", "Cypher")
    visit.click("link", "Cited by")
    visit.sees("Cited by", "h2")
    visit.choose("document", "NMS 1750:2020")
    visit.click("button", "Run")
    visit.sees("nms-1200-2021.pdf", ".ng-table")
    assert any("nms-1200-2021.pdf" in str(row) for row in rows_of(visit.download("CSV")))

    visit.click("tab", "Editor")
    visit.fill("Query", "MATCH (d:Doc) DETACH DELETE d")
    visit.click("button", "Run")
    visit.sees("read", "[role=alert]")
    visit.fill("Query", "MATCH p = (:Doc)-[:SUPERSEDES]->() RETURN p")
    visit.click("button", "Run")
    visit.click("radio", "Graph")
    visit.sees("NMS 1200:2016", "svg text")


def test_staff_a_project(visit, example, examples, query):
    case = examples / "crankshaft"
    visit.click("link", "Teams")
    visit.sees("No project yet")
    visit.click("button", "Add a project")
    visit.fill("Project name", "crankshaft")
    visit.upload(case / "tasks.csv")
    visit.click("button", "Import the tasks")
    visit.is_told("Saved crankshaft with 9 tasks.")
    visit.click("button", "Import people")
    visit.upload(case / "teams.csv", case / "skills.csv")
    visit.click("button", "Import 2 files")
    visit.is_told("5 teams")
    visit.sees("1. Alder", ".chosen")
    visit.sees("No missing links")

    visit.choose("Leave out", "Ada")
    visit.sees("has no working tie to")
    visit.click("button", "Pin a person")
    visit.choose("Task", "Material analysis")
    visit.choose("Person", "Bo")
    visit.click("button", "Pin", visit.dialog)
    visit.sees("pinned", "[aria-label=Assignment]")
    visit.click("button", "Save this assignment")
    visit.is_told("Saved.")
    saved = read_assignment(example, "crankshaft")
    assert saved["3"] == "Bo"
    assert len(saved) == 9
    assert "Ada" not in saved.values()
    assert {row["task"]: row["designer"] for row in rows_of(visit.download("CSV"))} == saved

    visit.click("tab", "People")
    visit.click("button", "Tidy up")
    visit.click("menuitem", "Remove a team")
    visit.choose("Which", "Alder")
    visit.click("button", "Remove a team", visit.dialog)
    visit.is_told("Done.")
    visit.click("tab", "Tasks")
    visit.click("button", "Remove the project")
    visit.click("button", re.compile("^Remove$"), visit.dialog)
    visit.is_told("Removed.")
    assert not query("MATCH (n) WHERE n:Project OR (n:Team AND n.name = 'Alder') RETURN n")


def test_walk_the_graph(visit):
    visit.open("/graph?label=Doc&id=nms-1200-2021.pdf")
    drawn = visit.page.locator("svg text")
    expect(drawn.filter(has_text="Scope").first).to_be_visible()
    visit.click("button", "HAS_ITEM")
    expect(drawn.filter(has_text="Scope")).to_have_count(0)
    visit.settle()
    drawn.filter(has_text="NMS 1310:2019").click(force=True)
    visit.sees("Plain bearings", ".ng-card")

    visit.page.get_by_text("Show the Cypher").click()
    visit.click("link", "Open it in the editor")
    visit.sees("Ctrl+Enter runs the query")  # a link alone runs nothing
    visit.click("button", "Run")
    visit.sees("Plain bearings", ".ng-table")

    visit.open("/graph?view=Map+by+topic")
    visit.sees("NMS 1310:2019", "svg text")


def test_a_wrong_address_gets_a_sentence(visit):
    visit.open("/document?id=nothing")
    expect(visit.page.get_by_role("alert")).to_have_text(
        re.compile(r"There is no document or clause 'nothing'\.\s*$")
    )
    for address in ("/?q=bolt&page=-1&doc=x", "/library?page=9e9", "/teams?pin=[&team=0"):
        visit.open(address)
        expect(visit.page.get_by_role("alert")).to_have_count(0)


def test_keep_the_topics_in_order(visit, query, tmp_path):
    table = write_all(tmp_path, {"more.csv": "name,description\nGaskets,Flat seals\n"}) / "more.csv"
    visit.open("/topics")
    visit.click("button", "Import")
    visit.upload(table)
    visit.click("button", "Import the tables")
    visit.is_told("Added 1 topic")
    visit.open("/topics?topic=gaskets")
    visit.click("button", "Change")
    visit.click("menuitem", "Remove")
    visit.click("button", "Remove", visit.dialog)
    visit.is_told("Removed.")
    assert not query("MATCH (t:Topic {name: 'Gaskets'}) RETURN t")
    visit.click("button", "Discover")
    visit.click("button", "Discover topics", visit.dialog)
    visit.is_told("Discovered")


def test_say_that_one_document_amends_another(visit, query):
    amends = "MATCH (:Doc {id: 'nms-1750-2020.md'})-[:AMENDS]->(doc) RETURN doc.id"
    visit.open("/document?id=nms-1750-2020.md")
    for answer, amended in (("^It does$", [("nms-1420-2020.html",)]), ("It does not", [])):
        visit.click("button", "Correct")
        visit.click("menuitem", "Editions and amendments")
        visit.dialog.get_by_text("amends", exact=True).click()
        visit.choose("The other document", "NMS 1420")
        visit.click("button", re.compile(answer))
        visit.is_told("Saved.")
        assert query(amends) == amended
