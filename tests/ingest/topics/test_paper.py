import pytest

from graphdb.records.labels import Similarity
from ingest.topics.editing import create_topic
from ingest.topics.paper import by_neighbours, by_similar_topics
from ingest.topics.update import set_scoring

# The paper's Fig. 3: I3 and T5 wait for their edges.
KNOWN = {"I1": ["T1", "T3"], "I2": ["T2", "T4"], "I4": ["T3"]}


def test_the_worked_example_of_equation_10():
    edges = [Similarity("I3", "I1", 0.8, neighbours=2), Similarity("I3", "I4", 0.5, neighbours=2)]
    assert by_neighbours(edges, KNOWN) == {"I3": {"T3": (0.8 + 0.5) / 2, "T1": 0.8 / 2}}


def test_the_worked_example_of_equation_11():
    similar = {"T5": {"T2": 0.75, "T4": 0.5}, "T1": {"T2": 0.9}}
    assert by_similar_topics(similar, KNOWN) == {"I1": {}, "I2": {"T5": 1.25 / 2}, "I4": {}}


@pytest.mark.parametrize("threshold", [None, 0.095])
def test_the_stored_edges_are_those_of_the_equations(workshop, query, about, threshold):
    create_topic(workshop, "Screws", "tightening")
    for name, description in [("A", "bolts"), ("B", "welds"), ("C", "paint")]:
        query("MATCH (t:Topic {name: $n}) SET t.description = $d", n=name, d=description)
    least = set_scoring(workshop, "paper", threshold).threshold
    eq8 = query(
        """MATCH (i)-[s:SIMILAR_ITEM]->()-[:ABOUT {confirmed: true}]->(t)
        WHERE NOT (i)-[:ABOUT {confirmed: true}]->()
        RETURN i.id, t.id, sum(s.weight / COUNT { (i)-[:SIMILAR_ITEM]->() })"""
    )
    eq9 = query(
        """MATCH (i)-[:ABOUT {confirmed: true}]->()<-[s:SIMILAR_TOPIC]-(t {id: 'screws'})
        RETURN i.id, t.id, sum(s.weight / COUNT { (t)-[:SIMILAR_TOPIC]->() })"""
    )
    expected = {(item, topic): w for item, topic, w in eq8 + eq9 if w >= least}
    assert len(eq9) == 6
    assert (len(expected) < len(eq8 + eq9)) == bool(threshold)
    assert about(False) == pytest.approx(expected, abs=1e-6)
