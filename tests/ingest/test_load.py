import io
import json
import shutil
import tarfile
import zipfile

import pytest

from graphdb.search.hybrid import search
from graphdb.store.documents import list_docs
from graphdb.store.items import items_of
from graphdb.store.originals import original_of
from ingest.load import load
from tests.standards import random_standard, standard, write_all

SCOPE = ("Scope", "This standard covers bolted flanges.")
TORQUE = ("Torque", "Bolts shall be tightened to 80 N·m.")
PAINT = ("Paint", "Housings shall be painted grey.")
BOLTS = standard("Bolted flanges", SCOPE, TORQUE, PAINT)


def outcomes(report):
    return [(file.status, *file.docs) for file in report.files]


def table(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def test_a_file_becomes_a_doc_with_its_clause_tree(kb, query, tmp_path):
    text = BOLTS + "\n3.1 Primer\n\nA zinc primer shall be used.\n"
    load(kb, [write_all(tmp_path, {"bolts.txt": text})])
    (doc,) = list_docs(kb)
    assert (doc.id, doc.title, doc.language) == ("bolts.txt", "Bolted flanges", "en")
    assert original_of(kb.home, doc).read_text(encoding="utf-8") == text
    assert [(i.id, i.title, i.parent) for i in items_of(kb.graph, doc.id) if i.number] == [
        ("bolts.txt#1", "Scope", None),
        ("bolts.txt#2", "Torque", None),
        ("bolts.txt#3", "Paint", None),
        ("bolts.txt#3.1", "Primer", "bolts.txt#3"),
    ]
    assert query("MATCH (:Doc)-[has:HAS_ITEM]->() RETURN sum(has.weight)") == [(pytest.approx(1),)]


def test_loading_again_does_no_work(kb, tmp_path):
    load(kb, [write_all(tmp_path, {"bolts.txt": BOLTS})])
    stages = set()
    report = load(kb, [tmp_path], lambda stage, done, total: stages.add(stage))
    assert outcomes(report) == [("unchanged", "bolts.txt")]
    assert stages == {"Finding files"}


def test_clauses_can_be_found_before_they_are_encoded(kb, tmp_path):
    found = []

    def look(stage, done, total):
        if stage == "Encoding clauses" and not done:
            found.extend(search(kb, "painted housing"))

    load(kb, [write_all(tmp_path, {"bolts.txt": BOLTS})], look)
    assert [hit.id for hit in found] == ["bolts.txt#3"]


def test_a_changed_file_replaces_its_document_in_place(kb, query, tmp_path):
    load(kb, [write_all(tmp_path, {"bolts.txt": BOLTS})])
    query("MATCH (a:Item {number: '2'}), (d:Doc) CREATE (d)-[:MINE]->(a) SET a.owner = 'Quality'")
    changed = standard("Bolted flanges", SCOPE, ("Torque", "Bolts shall be tightened to 95 N·m."))
    report = load(kb, [write_all(tmp_path, {"bolts.txt": changed})])
    assert outcomes(report) == [("replaced", "bolts.txt")]
    assert query("MATCH ()-[:MINE]->(a) RETURN a.text, a.owner") == [
        ("Bolts shall be tightened to 95 N·m.", "Quality")
    ]
    assert search(kb, '"painted grey"') == []
    assert [path.name for path in kb.home.originals.iterdir()] == [list_docs(kb)[0].sha256]


def test_a_new_edition_at_the_same_path_is_kept_beside_the_old(kb, tmp_path):
    for year in (2016, 2021):
        text = f"NMS 1200:{year}\n\n{BOLTS}"
        load(kb, [write_all(tmp_path, {"bolts.txt": text})])
    report = load(kb, [write_all(tmp_path, {"bolts.txt": text.replace("grey", "gray")})])
    assert outcomes(report) == [("replaced", "bolts.txt~2")]
    assert [(d.id, d.edition) for d in list_docs(kb)] == [
        ("bolts.txt", "2016"),
        ("bolts.txt~2", "2021"),
    ]


def test_two_files_with_one_name_both_survive_and_keep_their_ids(kb, tmp_path):
    write_all(tmp_path, {"a/spec.txt": random_standard(1), "b/spec.txt": random_standard(2)})
    assert outcomes(load(kb, [tmp_path])) == [("loaded", "spec.txt"), ("loaded", "spec.txt~2")]
    write_all(tmp_path, {"b/spec.txt": random_standard(3)})
    assert outcomes(load(kb, [tmp_path / "b"])) == [("replaced", "spec.txt~2")]


def test_the_same_bytes_are_one_document_that_follows_its_file(kb, tmp_path):
    write_all(tmp_path, {"a/bolts.txt": BOLTS, "a/copy.txt": BOLTS})
    assert outcomes(load(kb, [tmp_path])) == [("loaded", "bolts.txt"), ("unchanged", "bolts.txt")]
    shutil.move(tmp_path / "a", tmp_path / "b")
    load(kb, [tmp_path])
    write_all(tmp_path, {"b/bolts.txt": BOLTS.replace("80", "95")})
    assert outcomes(load(kb, [tmp_path])) == [("replaced", "bolts.txt"), ("loaded", "copy.txt")]
    assert {file.status for file in load(kb, [tmp_path]).files} == {"unchanged"}


def test_archives_are_read_without_being_unpacked(kb, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("inner/one.txt", random_standard(1))
    with tarfile.open(tmp_path / "b.tar.gz", "w:gz") as archive:
        for version in (random_standard(2).encode(), BOLTS.encode()):  # as after `tar --update`
            member = tarfile.TarInfo("two.txt")
            member.size = len(version)
            archive.addfile(member, io.BytesIO(version))
    assert outcomes(load(kb, [tmp_path])) == [("loaded", "one.txt"), ("loaded", "two.txt")]
    assert list_docs(kb)[1].title == "Bolted flanges"


def test_bad_files_are_reported_and_stop_nothing(kb, tmp_path):
    files = {
        "damaged.pdf": "%PDF-1.7 no",
        "empty.txt": "",
        "good.txt": BOLTS,
        "logo.png": "x",
        "old.doc": "x",
    }
    report = load(kb, [write_all(tmp_path, files), tmp_path / "missing.pdf"])
    statuses = [file.status for file in report.files]
    assert statuses == ["failed", "failed", "loaded", "skipped", "failed", "failed"]
    assert all(file.message and "\n" not in file.message for file in report.failed)
    assert len(list(kb.home.originals.iterdir())) == 1


def test_a_file_that_has_become_unreadable_leaves_its_document(kb, tmp_path):
    load(kb, [write_all(tmp_path, {"bolts.txt": BOLTS})])
    assert outcomes(load(kb, [write_all(tmp_path, {"bolts.txt": ""})])) == [("failed",)]
    assert original_of(kb.home, list_docs(kb)[0]).exists()


def test_a_clause_table_keeps_its_ids_and_follows_its_changes(kb, query, tmp_path):
    a, b, c = ({"id": n, "doc": n[0], "text": f"Rule {n} on bolts."} for n in ("A1", "B1", "C1"))
    load(kb, [write_all(tmp_path, {"rules.jsonl": table(a, b)})])
    report = load(kb, [write_all(tmp_path, {"rules.jsonl": table(a, c)})])
    assert outcomes(report) == [("replaced", "A", "C")]
    held = "MATCH (d:Doc)-[:HAS_ITEM]->(i) RETURN d.id, i.id ORDER BY i.id"
    assert query(held) == [("A", "A1"), ("C", "C1")]


def test_a_row_that_changes_its_document_keeps_its_id_and_your_edges(kb, query, tmp_path):
    def load_with(*docs):
        rows = ({"id": f"R{n}", "doc": doc, "text": f"Rule {n}."} for n, doc in enumerate(docs))
        load(kb, [write_all(tmp_path, {"rules.jsonl": table(*rows)})])

    load_with("A", "A", "C")
    query("MATCH (i:Item) CREATE (i)-[:MINE]->(i)")
    load_with("A", "B", "B")
    assert query("MATCH (d:Doc)-[:HAS_ITEM]->(i)-[:MINE]->() RETURN d.id, i.id ORDER BY i.id") == [
        ("A", "R0"),
        ("B", "R1"),
        ("B", "R2"),
    ]


def test_rows_without_ids_keep_theirs_when_one_is_put_before_them(kb, query, tmp_path):
    load(kb, [write_all(tmp_path, {"rules.csv": "text\nOn nuts.\nOn pins.\n"})])
    before = query("MATCH (i:Item) RETURN i.id, i.text")
    load(kb, [write_all(tmp_path, {"rules.csv": "text\nOn keys.\nOn nuts.\nOn pins.\n"})])
    assert set(before) < set(query("MATCH (i:Item) RETURN i.id, i.text"))


def test_two_tables_with_the_same_ids_lose_no_row(kb, query, tmp_path):
    files = {
        f"{name}.jsonl": table({"id": "1", "text": f"On {name}."}) for name in ("nuts", "pins")
    }
    load(kb, [write_all(tmp_path, files)])
    load(kb, [write_all(tmp_path, {"nuts.jsonl": table({"id": "2", "text": "On nuts."})})])
    load(kb, [write_all(tmp_path, {"pins.jsonl": table({"id": "1", "text": "On split pins."})})])
    assert query("MATCH (i:Item) RETURN i.id, i.text ORDER BY i.id") == [
        ("1~2", "On split pins."),
        ("2", "On nuts."),
    ]
