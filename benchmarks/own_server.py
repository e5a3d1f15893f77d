"""Run tests against a separately started Neo4j 5.26 LTS that holds somebody else's data.

    python -m benchmarks.own_server [PYTEST ARGUMENTS]

It needs Java 17 or 21 on the PATH. The jars are listed by ``python -m graphdb.server.resolve``.
The run fails if a test does, or if the other data, indexes or constraints have changed.
"""

import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from graphdb.server import ports
from graphdb.server.configuration import HOST, JAVA_OPTIONS, SETTINGS, neo4j_conf, write_argfile
from graphdb.server.jars import class_path
from graphdb.settings import Address
from graphdb.store.graph import Graph

LISTING = Path(__file__).with_name("neo4j-5.26.sha256")
# 5.26 has no fleet manager, and does not start with a setting that it does not know.
KNOWN_SETTINGS = {
    name: value
    for name, value in SETTINGS.items()
    if "fleet" not in name and "quiet_period" not in name
}

# The other application uses some of our ids, property names and relationship types.
PLANT = (
    "CREATE CONSTRAINT foreign_id FOR (n:Foreign) REQUIRE n.id IS UNIQUE",
    "CREATE INDEX foreign_text FOR (n:Foreign) ON (n.text)",
    """CREATE (a:Foreign {id: 'nms-1200-2021.pdf', text: 'crankshaft', vector: [0.6, 0.8]}),
        (b:Foreign:Invoice {id: 'store', doc: 'nms-1200-2021.pdf', due: date('2030-01-01')})
    WITH a, b
    UNWIND $types AS type
    UNWIND $sources AS source
    CREATE (a)-[:$(type) {weight: 7, derived: true, source: source}]->(b)""",
)
TYPES = """PART_OF HAS_ITEM SIMILAR_DOC SIMILAR_ITEM SIMILAR_TOPIC ABOUT COVERS CITES SUPERSEDES
    AMENDS REVISES REFERS_TO RESOLVES_TO WORKS_WITH MEMBER_OF SKILLED_IN ASSIGNED_TO NEEDS
    DEPENDS_ON HAS_TASK APPLIES"""
SOURCES = ["teams.csv", "erp"]
INSPECT = (
    "MATCH (n:Foreign) RETURN elementId(n) AS id, labels(n), properties(n) ORDER BY id",
    "MATCH (:Foreign)-[e]-() RETURN elementId(e) AS id, type(e), properties(e) ORDER BY id",
    "SHOW INDEXES YIELD name, state WHERE name STARTS WITH 'foreign' RETURN * ORDER BY name",
)


@contextmanager
def separate_server(folder: Path) -> Iterator[Address]:
    """A server on the loopback interface, which ends with the block."""
    port, password = ports.unused_port(), secrets.token_hex(16)
    (folder / "conf").mkdir()
    (folder / "conf" / "neo4j.conf").write_text(neo4j_conf(port, KNOWN_SETTINGS))
    jars = os.pathsep.join(map(str, class_path(LISTING)))
    java = ["java", write_argfile(folder / "java.args", [*JAVA_OPTIONS, "-cp", jars])]
    tool = ["org.neo4j.cli.AdminTool", "dbms", "set-initial-password", password]
    places = {"NEO4J_HOME": str(folder), "NEO4J_CONF": str(folder / "conf")}
    subprocess.run(
        [*java, write_argfile(folder / "tool.args", tool)], env=os.environ | places, check=True
    )
    options = [f"--home-dir={folder}", f"--config-dir={folder / 'conf'}", "--console-mode"]
    with subprocess.Popen(
        [*java, "org.neo4j.server.CommunityEntryPoint", *options], stdout=subprocess.DEVNULL
    ) as server:
        try:
            while not ports.answers(port):
                if server.poll() is not None:
                    sys.exit("Neo4j 5.26 did not start. It needs Java 17 or 21 on the PATH.")
                time.sleep(0.2)
            yield Address(f"bolt://{HOST}:{port}", "neo4j", password)
        finally:
            server.kill()


def run_all(graph: Graph, statements: tuple[str, ...]) -> list[list[dict]]:
    """The rows of each statement."""
    with graph.session() as session:
        return [session.run(s, types=TYPES.split(), sources=SOURCES).data() for s in statements]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        separate_server(Path(folder)) as address,
        closing(Graph(address)) as graph,
    ):
        run_all(graph, (*PLANT, "CALL db.awaitIndexes()"))
        before = run_all(graph, INSPECT)
        server = {"NEO4J_URI": address.uri, "NEO4J_PASSWORD": address.password}
        environment = {k: v for k, v in os.environ.items() if not k.startswith("NEO4J_")} | server
        environment.pop("NORMGRAPH_TEST_HOME", None)
        failed = subprocess.call(
            [sys.executable, "-m", "pytest", "-n2", *sys.argv[1:]], env=environment
        )
        after = run_all(graph, INSPECT)
    changed = [row for was, now in zip(before, after, strict=True) for row in was if row not in now]
    print("The other data is untouched." if before == after else f"Other data changed: {changed}")
    sys.exit(failed or before != after)


if __name__ == "__main__":
    main()
