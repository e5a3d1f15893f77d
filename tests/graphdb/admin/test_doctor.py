import cypher
from graphdb.admin.doctor import check_graph
from graphdb.admin.installation import check_installation
from graphdb.server.jars import LISTING
from graphdb.server.ports import unused_port
from graphdb.settings import Home
from ingest.rebuild import rebuild

CLAUSE = "MATCH (item:Item {id: 'a.txt#1'})"
DAMAGE = {
    "clause trees": f"{CLAUSE} CREATE (item)-[:PART_OF {{derived: true}}]->(item)",
    "clauses have one document": f"{CLAUSE} SET item.doc = 'b.txt'",
    "confirmed": f"{CLAUSE} CREATE (item)-[:ABOUT {{weight: 1.0}}]->(:Topic {{id: 't'}})",
    "decisions are complete": "MATCH (decision:Decision) REMOVE decision.target",
    "documents are whole": "MATCH (node:Item|ItemIndex {id: 'a.txt#3'}) DETACH DELETE node",
    "index nodes match": "MATCH (index:ItemIndex {id: 'a.txt#1'}) DELETE index",
    "neighbours": f"{CLAUSE}-[edge:SIMILAR_ITEM]->() SET edge.distance = 99",
    "references": "CREATE (:Reference {id: 'r'})",
    "tasks have one project": "CREATE (:Task {key: 't'})",
    "topic trees": "CREATE (a:Topic {id: 'a'})-[:PART_OF]->(:Topic {id: 'b'})-[:PART_OF]->(a)",
    "weights": f"{CLAUSE}<-[has:HAS_ITEM]-() SET has.weight = 0",
    "originals": "MATCH (doc:Doc {id: 'a.txt'}) SET doc.sha256 = 'other'",
}


def problems(checks):
    return [check.name for check in checks if check.status == "problem"]


def test_a_sound_knowledge_base(used, cli):
    result = cli("doctor", "--strict", "--json")
    assert (result.exit_code, result.data["ok"]) == (0, True)
    assert {"packages", "server", "privacy", "models", *DAMAGE} <= {
        check["name"] for check in result.data["checks"]
    }
    assert len(DAMAGE) == len(cypher.names("read/invariants")) + 1


def test_each_damage_breaks_one_more_rule(used, query):
    broken = []
    for rule, damage in DAMAGE.items():
        query(damage)
        broken.append(rule)
        assert sorted(problems(check_graph(used))) == sorted(broken)


def test_the_remedy_for_lost_clauses_works(used, cli, query):
    query(DAMAGE["documents are whole"])
    query("MATCH (index:ItemIndex {id: 'b.txt#1'}) DELETE index")
    result = cli("doctor", "--strict")
    assert result.exit_code == 1
    assert "Not so: a.txt. Run `normgraph rebuild --reread`." in result.stdout
    rebuild(used, reread=True)
    assert problems(check_graph(used)) == []


def test_the_remedy_for_a_lost_index_works(used, cli, query, tmp_path):
    query("DROP INDEX normgraph_decision_kind")
    assert problems(check_graph(used)) == ["indexes"]
    cli("db", "backup", tmp_path / "b.zip")
    cli("db", "restore", tmp_path / "b.zip", "--replace")
    assert problems(check_graph(used)) == []


def test_an_open_home_and_a_damaged_download(tmp_path, monkeypatch):
    monkeypatch.setenv("NORMGRAPH_CACHE", str(tmp_path))
    monkeypatch.delenv("NEO4J_URI", raising=False)
    jar = tmp_path / "jars" / LISTING.read_text().split()[1]
    jar.parent.mkdir(parents=True)
    jar.write_bytes(b"cut short")
    home = Home.at(tmp_path / "home")
    home.originals.chmod(0o755)
    home.path.chmod(0o755)
    assert problems(check_installation(home)) == ["download", "home"]


def test_an_unreachable_server_ends_the_checks(cli, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", f"bolt://127.0.0.1:{unused_port()}")
    result = cli("doctor")
    assert (result.exit_code, "packages" in result.stdout) == (1, True)
    assert result.stderr.startswith("Error: Cannot reach Neo4j")
