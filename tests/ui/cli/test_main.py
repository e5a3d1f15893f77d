"""The commands around documents, with the JSON keys that scripts rely on."""

import subprocess
import sys

import pytest

from tests.standards import standard, write_all

BOLTS = standard("Flanges", ("Scope", "On flanges."), ("Torque", "Tighten at -40 °C. \x1b[2J"))
HIT_KEYS = {"id", "doc", "number", "title", "text", "score"}


@pytest.fixture(scope="module")
def folder(empty, cli, tmp_path_factory):
    empty()
    folder = write_all(tmp_path_factory.mktemp("in"), {"f.txt": BOLTS})
    assert cli("load", folder).exit_code == 0
    return folder


def test_load_reports_each_file_and_exits_with_1_if_one_failed(cli, folder):
    result = cli("load", folder, folder / "missing.pdf", "--json")
    assert result.exit_code == 1
    assert [(f["status"], f["clauses"], bool(f["message"])) for f in result.data["files"]] == [
        ("unchanged", 3, False),
        ("failed", 0, True),
    ]


def test_search_takes_a_query_that_looks_like_an_option(cli, folder):
    hit = cli("search", "-40", "°C", "--json").data[0]
    assert hit.keys() >= HIT_KEYS
    assert hit["id"] == "f.txt#2"
    assert cli("search", "torque", "--jsno").exit_code == 2


def test_queries_can_come_from_a_file_saved_on_windows(cli, folder, tmp_path):
    (tmp_path / "q.txt").write_bytes("torque\r\n\r\nxqzvw\r\n".encode("utf-16"))
    answers = cli("search", "--from", tmp_path / "q.txt", "--limit", 1, "--json").data
    assert [(a["query"], len(a["hits"])) for a in answers] == [("torque", 1), ("xqzvw", 0)]


def test_similar_answers_as_search_does(cli, folder):
    assert all(hit.keys() >= HIT_KEYS for hit in cli("similar", "f.txt#1", "--json").data)
    assert "moved:" in cli("similar", "f.txt#1", "--why").stdout


def test_docs_and_show_read_what_was_loaded(cli, folder):
    assert [doc["id"] for doc in cli("docs", "--json").data] == ["f.txt"]
    assert [item["number"] for item in cli("show", "f.txt", "--json").data["items"]] == [
        None,
        "1",
        "2",
    ]
    assert cli("show", "f.txt", "1", "--json").data["text"] == "On flanges."


def test_a_document_cannot_drive_the_terminal(cli, folder):
    assert "\x1b" not in cli("show", "f.txt", "--text").stdout + cli("search", "tighten").stdout


def test_an_error_is_one_line_on_stderr(cli, folder):
    result = cli("show", "nothing.pdf")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)


def test_db_status_tells_how_to_connect(cli, session_kb):
    status = cli("db", "status", "--json").data
    assert (status["running"], status["uri"]) == (True, session_kb.graph.address.uri)


def test_help_imports_nothing_heavy():
    code = "import sys, ui.cli.main; print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "neo4j", "torch", "streamlit", "rich"} & set(modules.stdout.split())
