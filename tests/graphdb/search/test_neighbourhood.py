import pytest

from graphdb.errors import InputError, NotFoundError
from graphdb.search.neighbourhood import neighbourhood
from graphdb.search.querying import run_cypher
from graphdb.search.topic_map import topic_map


@pytest.fixture(scope="module")
def small(empty, query):
    kb = empty()
    query(
        """
        CREATE (a:Doc {id: 'a', clauses: 10}), (b:Doc {id: 'b', clauses: 6}),
          (c:Doc {id: 'c', clauses: 4}), (:Doc {id: 'copy', clauses: 10, copy_of: 'a'}),
          (engine:Topic {id: 'a', name: 'Engine'}), (shaft:Topic {id: 'shaft', name: 'Shaft'}),
          (:Topic {id: 'idle', name: 'Idle'}), (shaft)-[:PART_OF]->(engine),
          (a)-[:SIMILAR_DOC {weight: 0.9}]->(b), (c)-[:SIMILAR_DOC {weight: 0.5}]->(a),
          (a)-[:COVERS {weight: 0.75}]->(shaft), (a)-[:COVERS {weight: 0.25}]->(engine),
          (b)-[:COVERS {weight: 0.5}]->(shaft)
        """
    )
    return kb


def edges(found):
    ids = {node.key: node.properties["id"] for node in found.nodes}
    return {(ids[edge.start], edge.type, ids[edge.end]) for edge in found.relationships}


def test_the_strongest_of_each_type_come_with_the_edges_among_them(small):
    found = neighbourhood(small, "Doc", "a", each=1)
    assert (found.nodes[0].labels, found.nodes[0].properties["id"]) == (("Doc",), "a")
    assert edges(found) == {
        ("a", "SIMILAR_DOC", "b"),
        ("a", "COVERS", "shaft"),
        ("b", "COVERS", "shaft"),
    }
    assert found.degrees == {"SIMILAR_DOC": 2, "COVERS": 2}
    again = run_cypher(small, found.statement.text, found.statement.parameters)
    assert edges(again) == edges(found)


def test_types_are_switched_and_the_label_tells_namesakes_apart(small):
    assert edges(neighbourhood(small, "Topic", "a", ["PART_OF"])) == {("shaft", "PART_OF", "a")}
    assert len(neighbourhood(small, "Doc", "a", []).nodes) == 1


def test_what_is_not_there_is_named(small):
    with pytest.raises(NotFoundError, match="no Item 'a'"):
        neighbourhood(small, "Item", "a")
    with pytest.raises(InputError, match="no label"):
        neighbourhood(small, "DocIndex", "a")


def test_the_map_shares_out_every_clause_once(small):
    engine, uncovered = topic_map(small, each=1).regions
    (shaft,) = engine.parts
    assert (engine.own.clauses, engine.clauses) == (2.5, 16)
    assert (shaft.own.docs, shaft.own.largest) == (2, (("a", 7.5),))
    assert (uncovered.topic, uncovered.clauses) == (None, 4)
