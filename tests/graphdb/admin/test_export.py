import csv
from collections import Counter

import networkx as nx

from graphdb.search.schema import describe_schema
from graphdb.store.format import own_labels

PUBLIC_EDGES = "MATCH (a)-[e]->(b) WHERE a:Doc|Item|Topic OR b:Doc|Item|Topic RETURN type(e)"


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_every_label_is_public_or_known_to_be_private():
    private = set(own_labels()) - {element.name for element in describe_schema().nodes}
    unnamed = {n for n in private if not n.endswith("Index") and not n.startswith("Normgraph")}
    assert unnamed == {"RemovedDoc"}


def test_graphml(used, cli, query, tmp_path):
    written = cli("export", tmp_path / "graph.GraphML", "--json").data
    graph = nx.read_graphml(tmp_path / "graph.GraphML")
    assert (written["nodes"], written["relationships"]) == (len(graph), len(graph.edges))
    assert Counter(type_ for *_, type_ in graph.edges.data("_type")) == Counter(
        type_ for (type_,) in query(PUBLIC_EDGES)
    )
    assert {labels for _, labels in graph.nodes.data("_labels")} == {
        *("Doc", "Item", "Item:Critical", "Topic", "Decision", "Part")
    }
    item = graph.nodes["Item:a.txt#1"]
    assert (item["number"], item["checked"]) == ("1", "2024-05-06")
    assert item["remark"] == "=1+1 <b> & \r\ufffd"
    assert query(
        "MATCH (:Doc)-[has]->(item {id: 'a.txt#1'}) RETURN item.text, item.position, has.weight"
    ) == [(item["text"], item["position"], graph["Doc:a.txt"]["Item:a.txt#1"][0]["weight"])]


def test_graphml_spells_infinity_as_java_reads_it(used, cli, query, tmp_path):
    query("MATCH (item:Item {id: 'a.txt#1'}) SET item.limit = 1.0 / 0")
    cli("export", tmp_path / "graph.graphml")
    assert ">Infinity</data>" in (tmp_path / "graph.graphml").read_text()


def test_csv(used, cli, query, tmp_path):
    assert cli("export", tmp_path).exit_code == 0
    nodes = {path.stem: table(path) for path in (tmp_path / "nodes").iterdir()}
    edges = {path.stem: table(path) for path in (tmp_path / "relationships").iterdir()}
    assert nodes.keys() == {"Doc", "Item", "Topic", "Decision", "Part"}
    assert sorted((row["id"], row["text"]) for row in nodes["Item"]) == sorted(
        query("MATCH (item:Item) RETURN item.id, item.text")
    )
    assert {row["remark"] for row in nodes["Item"]} == {"", "'=1+1 <b> & \r\x01"}
    assert sum(map(len, edges.values())) == len(query(PUBLIC_EDGES))
    assert edges["SEE_ALSO"] == 2 * [
        {"_start": "Item:a.txt#1", "_end": "Doc:b.txt", "why": "same steel"}
    ]
    assert [row["_start"] for row in edges["MADE_TO"]] == [row["_id"] for row in nodes["Part"]]


def test_an_earlier_export_is_replaced_only_when_asked(used, cli, query, tmp_path):
    cli("export", tmp_path)
    query("MATCH (part:Part) DETACH DELETE part")
    assert "--overwrite" in cli("export", tmp_path).stderr
    assert (tmp_path / "nodes" / "Part.csv").exists()
    assert cli("export", tmp_path, "--overwrite").exit_code == 0
    assert not (tmp_path / "nodes" / "Part.csv").exists()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["nodes", "relationships"]
