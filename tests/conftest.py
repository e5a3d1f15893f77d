"""A real Neo4j for the whole run, emptied before each test that asks for it.

``NORMGRAPH_TEST_HOME`` names a home whose server is left running, so that the next run starts warm.
``NEO4J_URI`` runs the tests on that server, which must hold no knowledge base of yours.
"""

import json
import os
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from graphdb.records.recipe import Recipe
from graphdb.server.configuration import SETTINGS
from graphdb.server.managed import ManagedServer
from graphdb.settings import Home, own_server
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import FORMAT_VERSION, own_labels, store_record, update_record

ROOT = Path(__file__).parent.parent

# A server that lives for minutes never earns back the work of Java's optimising compiler.
os.environ.setdefault("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1")
# Each test fills the store anew, and Neo4j would plan every statement again for the new counts.
SETTINGS["dbms.cypher.min_replan_interval"] = "1h"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=50,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process has the database, and meanwhile another runs the tests that need none."""
    for item in items:
        lane = "database" if "session_kb" in item.fixturenames else "others"
        item.add_marker(pytest.mark.xdist_group(lane))
    items.sort(key=lambda item: "trial" in item.fixturenames)  # a server that was killed is cold


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party test data, which is not part of the repository."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the third-party test data in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def examples():
    return ROOT / "examples"


@pytest.fixture(scope="session")
def session_kb(tmp_path_factory):
    """The knowledge base behind ``kb``, in whatever state the last test left it."""
    kept = os.environ.get("NORMGRAPH_TEST_HOME")
    home = Home.at(kept or tmp_path_factory.mktemp("home"))
    with KnowledgeBase.open(home.path) as base:
        in_use = run_cypher(base, "MATCH (n:Doc|Project|Designer|Topic|Decision) RETURN n LIMIT 1")
        if in_use and not store_record(base.graph).get("for_tests"):
            pytest.exit("The tests would erase the knowledge base that they were pointed at.")
        update_record(base.graph, for_tests=True)
        yield base
    if not kept and not own_server():
        ManagedServer(home).stop()


@pytest.fixture(scope="session")
def empty(session_kb):
    """Empties the knowledge base. For fixtures that load once for a whole module."""

    def erase():
        labels = "|".join(label for label in own_labels() if not label.startswith("Normgraph"))
        run_cypher(session_kb, f"MATCH (n:{labels}) DETACH DELETE n")
        run_cypher(
            session_kb,
            "MATCH (s:NormgraphStore) WITH s, s {.id, .schema, .for_tests} AS kept "
            "SET s = kept SET s += $initial",
            initial={"format": FORMAT_VERSION, **asdict(Recipe())},
        )
        shutil.rmtree(session_kb.home.originals)
        shutil.rmtree(session_kb.home.models)
        return session_kb

    return erase


@pytest.fixture
def kb(empty):
    """An empty knowledge base."""
    return empty()


@pytest.fixture(scope="session")
def query(session_kb):
    """Runs any Cypher, writes included, and gives the rows as tuples."""
    return lambda text, **parameters: run_cypher(session_kb, text, **parameters)


@pytest.fixture(scope="session")
def cli(session_kb):
    """Runs a command on the test home. With ``--json``, the result's ``data`` is its output."""
    from ui.cli.main import normgraph

    def run(*arguments):
        words = ["--home", str(session_kb.home.path), *map(str, arguments)]
        result = CliRunner().invoke(normgraph, words, catch_exceptions=False)
        result.data = json.loads(result.stdout) if "--json" in words and result.stdout else None
        return result

    return run


def run_cypher(base, text, **parameters):
    with base.graph.session() as session:
        return [tuple(record) for record in session.run(text, parameters)]
