"""Which clauses govern a task."""

import pytest

from graphdb.store.governing import governing_clauses

GRAPH = """
CREATE (p:Project {id: 'p'})-[:HAS_TASK]->(:Task {id: 't'})
       -[:NEEDS {weight: 1.0, confirmed: true}]->(joints:Topic {id: 'joints', name: 'Joints'}),
       (p)-[:HAS_TASK]->(:Task {id: 'unrelated'}),
       (:Topic {id: 'bolts', name: 'Bolts'})-[:PART_OF]->(joints),
       (joints)-[:PART_OF]->(:Topic {id: 'machines', name: 'Machines'})
WITH p UNWIND $docs AS row
MATCH (topic:Topic {id: row[3]})
CREATE (:Doc {id: row[0], designation: row[1], status: row[2]})
       -[:HAS_ITEM]->(:Item {id: row[0] + '#1', number: '1', title: '', kind: 'normative'})
       -[:ABOUT {weight: row[4], confirmed: row[5]}]->(topic)
"""
DOCS = [
    ["oldest", "Z 9", "withdrawn", "joints", 1.0, True],
    ["old", "A 1", "superseded", "joints", 1.0, True],
    ["new", "A 1", "in force", "joints", 0.5, True],
    ["part", "B 2", "in force", "bolts", 0.9, False],
    ["general", "C 3", "in force", "machines", 1.0, True],
    ["draft", None, "draft", "bolts", 1.0, True],
]


@pytest.fixture
def governed(kb, query):
    query(GRAPH, docs=DOCS)
    for newer, older in (("new", "old"), ("old", "oldest")):
        query(
            "MATCH (a:Doc {id: $a}), (b:Doc {id: $b}) CREATE (a)-[:SUPERSEDES]->(b)",
            a=newer,
            b=older,
        )
    return kb


def test_clauses_in_force_on_the_topic_and_its_parts_come_confirmed_first(governed):
    [(task, found)] = governing_clauses(governed, "p", 10).items()
    listed = [(c.id, c.topic, c.weight, c.confirmed) for c in found.clauses]
    assert (task, listed) == (
        "t",
        [("new#1", "Joints", 0.5, True), ("part#1", "Bolts", 0.9, False)],
    )


@pytest.mark.parametrize(
    ("applied", "docs"),
    [("old", ["old", "part"]), ("oldest", ["oldest", "part"]), ("draft", ["draft", "new", "part"])],
)
def test_an_applied_edition_displaces_the_other_editions_only(governed, query, applied, docs):
    query("MATCH (p:Project), (d:Doc {id: $doc}) CREATE (p)-[:APPLIES]->(d)", doc=applied)
    assert [clause.doc for clause in governing_clauses(governed, "p", 10)["t"].clauses] == docs


def test_the_count_includes_what_the_limit_leaves_out(governed):
    found = governing_clauses(governed, "p", 1)["t"]
    assert (len(found.clauses), found.count) == (1, 2)
