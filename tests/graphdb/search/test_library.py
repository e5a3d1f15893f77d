"""Each named query's answer on the example, and the manual's own queries."""

import re
import shlex
from pathlib import Path

import pytest

from graphdb.search.library import library
from graphdb.search.querying import run_named
from graphdb.search.schema import describe_schema
from tests.fixtures.make_store import load_example

MANUAL = (Path(__file__).parents[3] / "docs" / "cypher.md").read_text(encoding="utf-8")

OLD, NEW = "nms-1200-2016.txt", "nms-1200-2021.pdf"
BEARINGS, BOLTS, HEAT = "nms-1310-2019.docx", "nms-1420-2020.html", "nms-1530-2018.md"
INSPECTION, BALANCE, RODS = "nms-1640-2022.pdf", "nms-1750-2020.md", "nms-1860-2021-zh.txt"

# For each query: parameters other than its examples, the columns to compare, and all the rows.
ANSWERS = {
    "broken-citations": (
        {},
        "clause quote doc missing",
        [(f"{HEAT}#5.3", "NMS 1640, 4.7", INSPECTION, "4.7")],
    ),
    "cited-by": (
        {"doc": "NMS 1750"},
        "clause cites",
        [(f"{NEW}#2", BALANCE), (f"{NEW}#7", f"{BALANCE}#4.1")],
    ),
    "clause": (
        {},
        "number title",
        [
            ("4", "Material"),
            ("4.1", "Steel"),
            ("4.2", "Tensile strength"),
            ("4.3", "Impact toughness"),
        ],
    ),
    "decisions": (
        {"doc": BALANCE},
        "kind target value",
        [
            ("label", BALANCE, "balancing"),
            ("label", f"{BALANCE}#3.1", "kinematics"),
            ("label", f"{BALANCE}#3.2", "mechanics"),
            ("label", f"{BALANCE}#4.1", "balancing"),
            ("label", f"{BALANCE}#4.3", "flywheel"),
        ],
    ),
    "depends-on": (
        {},
        "doc steps",
        [(NEW, 1), (BOLTS, 1), (HEAT, 1), (OLD, 2), (INSPECTION, 2), (BALANCE, 2)],
    ),
    "editions": ({}, "superseded edition by new_edition", [(OLD, "2016", NEW, "2021")]),
    "experts": ({}, "designer teams", [("Gus", ["Alder"]), ("Tara", ["Cedar"]), ("赵磊", ["Elm"])]),
    "mentions": ({"text": "900 mpa"}, "clause title", [(f"{NEW}#4.2", "Tensile strength")]),
    "missing-standards": (
        {},
        "designation edition cited_in",
        [("NMS 2050", "2018", [f"{BEARINGS}#2", f"{BEARINGS}#6"])],
    ),
    "most-cited": (
        {"top": "3"},
        "doc documents clauses",
        [(INSPECTION, 5, 10), (HEAT, 5, 9), (BEARINGS, 4, 8)],
    ),
    "near-duplicates": (
        {"weight": "0.72"},
        "clause resembles",
        [(f"{NEW}#2", f"{BOLTS}#2"), (f"{NEW}#6.1", f"{BEARINGS}#4.2")],
    ),
    "outdated-citations": (
        {},
        "clause cites superseded_by",
        [(f"{BOLTS}#2", OLD, NEW), (f"{BOLTS}#3.4", OLD, NEW)],
    ),
    "skill-gaps": ({}, "topic tasks", [("Torsional vibration", ["Crankshaft torque analysis"])]),
    "task-standards": (
        {},
        "task clauses",
        [
            ("1", [f"{BALANCE}#3.2"]),
            ("2", [f"{NEW}#5.1", f"{BEARINGS}#3.1"]),
            ("3", [f"{NEW}#4.1"]),
            ("4", [f"{BALANCE}#3.1"]),
            ("5", [f"{NEW}#5.2", f"{NEW}#5.3", f"{RODS}#4.1"]),
            ("6", [f"{BEARINGS}#3.1", f"{BEARINGS}#3.2"]),
            ("7", [f"{NEW}#5.4", f"{BOLTS}#3.4"]),
            ("8", [f"{NEW}#4.3", f"{HEAT}#4.3", f"{RODS}#3.2"]),
            ("9", [f"{NEW}#4.2", f"{HEAT}#4.3"]),
        ],
    ),
    "topic-clauses": (
        {"topic": "crank MECHANISM"},
        "clause topic",
        [
            (f"{NEW}#5.2", "Crankshaft"),
            (f"{NEW}#6.2", "Crankshaft"),
            (f"{BOLTS}#3.4", "Flywheel"),
            (f"{BALANCE}#4.3", "Flywheel"),
            (f"{RODS}#4.1", "Connecting rod"),
        ],
    ),
}


@pytest.fixture(scope="module")
def example(empty, cli):
    kb = empty()
    load_example(cli)
    return kb


def answer(kb, name, **given):
    [query] = [query for query in library() if query.name == name]
    return run_named(kb, name, {p.name: p.example for p in query.parameters} | given)


@pytest.mark.parametrize("name", ANSWERS)
def test_answer(example, name):
    given, columns, expected = ANSWERS[name]
    rows = answer(example, name, **given).rows
    assert [tuple(row[column] for column in columns.split()) for row in rows] == expected


def test_topic_coverage_counts_the_imported_labels(example, examples):
    labels = [line.split(",") for line in (examples / "labels.csv").read_text().splitlines()[1:]]
    rows = answer(example, "topic-coverage").rows
    assert [row["topic"] for row in rows[:2]] == ["Crank mechanism", "Engine"]
    assert sorted(
        (row["topic"], of_clause)
        for row in rows
        for of_clause in [False] * row["documents"] + [True] * row["clauses"]
    ) == sorted((topic, "#" in target) for target, topic in labels)


def test_citation_map_is_a_graph(example):
    result = answer(example, "citation-map")
    ids = {node.key: node.properties["id"] for node in result.nodes}
    assert {(ids[e.start], ids[e.end]) for e in result.relationships if e.type == "CITES"} == {
        (f"{NEW}#2", BALANCE),
        (f"{NEW}#7", f"{BALANCE}#4.1"),
        (f"{BALANCE}#2", NEW),
        (f"{BALANCE}#2", BOLTS),
        (f"{BALANCE}#3.2", f"{NEW}#5.1"),
        (f"{BALANCE}#3.3", f"{BOLTS}#3.2"),
    }


def test_a_clause_number_stays_text(example):
    assert [row["number"] for row in answer(example, "clause", number="4.1").rows] == ["4.1"]
    assert answer(example, "clause", number="4.10").rows == []


def test_every_query_is_tested_documented_and_answers_its_own_example(example):
    assert {query.name for query in library()} == {*ANSWERS, "topic-coverage", "citation-map"}
    for query in library():
        assert {p.name for p in query.parameters} == set(re.findall(r"\$(\w+)", query.text))
        assert re.search(rf"\| `{query.name}` \|.*\| {re.escape(query.description)} \|", MANUAL)
        assert answer(example, query.name).rows


def test_the_schema_describes_the_graph(example, query):
    schema = describe_schema()
    for start, type_, end in query(
        "MATCH (a)-[e]->(b) WHERE NOT a:Foreign RETURN DISTINCT labels(a)[0], type(e), labels(b)[0]"
    ):
        pattern = rf"\(:{start}\)-\[:{type_}\]->\(:.*\b{end}\b"
        assert any(re.match(pattern, edge.pattern) for edge in schema.relationships), pattern
    for node in schema.nodes:
        keys = query(f"MATCH (n:{node.name}) UNWIND keys(n) AS key RETURN DISTINCT key")
        assert set(node.properties) <= {key for (key,) in keys}


def test_the_manuals_commands_run(example, cli):
    commands = re.findall(r"^normgraph (.*)", MANUAL, re.MULTILINE)
    assert [bool(cli(*shlex.split(command)).stdout) for command in commands] == [True] * 4


def test_the_manuals_python_reads_through_both_clients(example, monkeypatch, capsys):
    monkeypatch.setenv("NORMGRAPH_HOME", str(example.home.path))
    for block in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL):
        exec(block, {})
    assert capsys.readouterr().out.splitlines() == ["8", OLD, BEARINGS, f"{BEARINGS} True"]
