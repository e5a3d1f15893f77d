"""Forbidden statements are refused by the guard itself, whatever the server would allow."""

import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.errors import LimitError, QueryError
from graphdb.search.querying import run_cypher
from graphdb.store.guard import MAX_QUERY_CHARACTERS, check_plan, check_text

WRITES = [
    "CREATE (:Topic {id: 'planted'})",
    "MERGE (t:Topic {id: 'planted'}) RETURN t",
    "MATCH (t:Topic) SET t.name = 'changed' RETURN t",
    "MATCH (t:Topic) REMOVE t.name",
    "MATCH (t:Topic) SET t:Marked",
    "MATCH (t:Topic) DETACH DELETE t",
    "match (t:Topic) detach /* gently */ delete t",
    "FOREACH (i IN [1] | CREATE (:Topic {id: 'planted'}))",
    "INSERT (:Topic {id: 'planted'})",
    "CALL { CREATE (:Topic {id: 'planted'}) } RETURN 1",
    "CALL () { CREATE (:Topic {id: 'planted'}) } IN TRANSACTIONS",
    "RETURN 1 AS n UNION CREATE (t:Topic {id: 'planted'}) RETURN 2 AS n",
    r"\u0043REATE (:Topic {id: 'planted'})",
    "// a comment\rCREATE (:Topic {id: 'planted'})",
    "CYPHER 5 runtime=slotted CREATE (:Topic {id: 'planted'})",
]
SCHEMA_AND_ADMINISTRATION = [
    "CREATE INDEX planted FOR (t:Topic) ON (t.planted)",
    "CREATE CONSTRAINT planted FOR (t:Topic) REQUIRE t.planted IS UNIQUE",
    "DROP CONSTRAINT normgraph_topic_id",
    "DROP INDEX normgraph_vectors",
    "SHOW USERS",
    "SHOW DATABASES",
    "DROP USER planted IF EXISTS",
    "ALTER USER planted IF EXISTS SET PASSWORD 'not-a-secret'",
    "SHOW SETTINGS",
    "show\u00a0setting 'db.transaction.timeout'",
    "SHOW TRANSACTIONS YIELD currentQuery",
    "TERMINATE TRANSACTION 'neo4j-transaction-0'",
    "CYPHER 25 RETURN [x IN [1] | COUNT { SHOW SETTINGS YIELD name RETURN name }]",
    "USE system CALL db.labels()",
    "CALL { USE `system` RETURN 1 AS n } RETURN n",
]
PROCEDURES = [
    "CALL db.clearQueryCaches()",
    "CALL db.clearQueryCaches",
    "call `db` . /* */ `createLabel`('Planted')",
    "CALL dbms.listConfig()",
    "CALL dbms.listConnections()",
    "CALL db.stats.clear('QUERIES')",
    "CALL db.resampleOutdatedIndexes()",
    "CALL tx.setMetaData({planted: true})",
    "OPTIONAL CALL db.info() YIELD id RETURN id",
    "CALL db.labels() YIELD label CALL db.info() YIELD id RETURN id",
    "RETURN [x IN [1] | COLLECT { CALL db.info() YIELD id RETURN id }]",
    "WITH 1 AS call CALL db.info() YIELD id RETURN id",
    "WITH 1 AS call WITH call CALL db.info() YIELD id RETURN id",
    r"CALL db.\u0069nfo()",
    "CALL apoc.load.json('URL')",
]
LOADS = [
    "LOAD CSV FROM 'URL' AS line RETURN line",
    "load csv with headers from 'URL' as line return line",
    "LOAD/**/CSV FROM 'URL' AS line RETURN line",
    "LOAD // from where?\n\tCSV FROM 'URL' AS line RETURN line",
    r"\u004cOAD\u2003CSV FROM 'URL' AS line RETURN line",
    "LOAD\x1cCSV FROM $url AS line RETURN line",
    "CALL { LOAD CSV FROM 'URL' AS line RETURN line } RETURN line",
    "RETURN 1 AS line UNION LOAD CSV FROM 'URL' AS line RETURN line",
    "RETURN EXISTS { LOAD CSV FROM 'URL' AS line RETURN line }",
    "RETURN CASE WHEN rand() >= 0 THEN COLLECT { LOAD CSV FROM 'URL' AS l RETURN l } END",
    "RETURN [x IN ['//'] | COLLECT { LOAD CSV FROM 'URL' AS l RETURN l }]",
    "RETURN [`'` IN [1] | COLLECT { LOAD CSV FROM \"URL\" AS l RETURN l }] AS `''`",
    r"RETURN ['\\', [x IN [1] | COLLECT { LOAD CSV FROM $url AS l RETURN l }], '']",
    r"RETURN ['\u0027, [x IN [1] | COLLECT { LOAD CSV FROM $url AS l RETURN l }], \u0027']",
    r"RETURN // \u000a [x IN [1] | COLLECT { LOAD CSV FROM $url AS l RETURN l }]",
    "CYPHER 25 RETURN s'{size([x IN [1] | COLLECT { LOAD CSV FROM $url AS l RETURN l }])}'",
]


@pytest.fixture(scope="module")
def guarded(empty, query):
    """A knowledge base with one topic, which must still be all that there is afterwards."""
    kb = empty()
    query("CREATE (:Topic {id: 'kept', name: 'Kept'})")
    return kb


def state(query):
    return (
        query("MATCH (t:Topic) RETURN labels(t), properties(t)"),
        query("SHOW INDEXES YIELD name ORDER BY name"),
    )


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


@pytest.mark.parametrize("statement", WRITES + SCHEMA_AND_ADMINISTRATION + PROCEDURES + LOADS)
def test_forbidden_statement_is_refused(guarded, query, listener, tmp_path, statement):
    file = tmp_path / "private.csv"
    file.write_text("private\nrow\n")
    before = state(query)
    for url in (file.as_uri(), f"http://127.0.0.1:{listener.getsockname()[1]}/private.csv"):
        with pytest.raises(QueryError, match="Cypher is read-only here"):
            run_cypher(guarded, statement.replace("URL", url), {"url": url})
    with pytest.raises(BlockingIOError):
        listener.accept()
    assert state(query) == before


@pytest.mark.parametrize(
    "statement",
    [
        "RETURN 1; CREATE (:Topic {id: 'planted'})",
        "PROFILE CREATE (:Topic {id: 'planted'})",
        "RETURN COUNT { CREATE (:Topic {id: 'planted'}) }",
        r"RETURN '\u005C', 1",
    ],
)
def test_statement_that_cannot_be_explained_does_not_run(guarded, query, statement):
    before = state(query)
    with pytest.raises(QueryError):
        run_cypher(guarded, statement)
    assert state(query) == before


@pytest.mark.parametrize(
    "statement",
    [
        "SHOW SETTINGS",
        "SHOW TRANSACTIONS",
        "TERMINATE TRANSACTION 'neo4j-transaction-0'",
        "CALL db.info()",
        "CALL { LOAD CSV FROM $url AS line RETURN line } RETURN line",
    ],
)
def test_the_plan_alone_refuses_what_it_shows(guarded, statement):
    with guarded.graph.session() as session:
        explained = session.run(f"EXPLAIN {statement}").consume()
    with pytest.raises(QueryError, match="read-only"):
        check_plan(explained.query_type, explained.plan)


@pytest.mark.parametrize(
    "statement",
    [
        "RETURN 'CREATE, DELETE, LOAD CSV and CALL db.info() are words' AS text",
        "RETURN 1 AS `load csv` // LOAD CSV",
        "WITH {use: 1, call: 2} AS m, 3 AS call, 4 AS use RETURN m.use + m.call + call AS n, use",
        "MATCH (t:Topic) CALL (t) { RETURN t.id AS id } RETURN id;",
        "CALL db.labels() YIELD label RETURN label",
        "CALL db.schema.visualization()",
        "SHOW INDEXES",
        r"""RETURN "it's \"LOAD CSV\"", 'rules\'', '\\u0027 LOAD CSV', '\u00b5m'""",
        "RETURN duration.between(date('2016-01-01'), date('2021-01-01')).years",
    ],
)
def test_harmless_statement_runs(guarded, statement):
    assert run_cypher(guarded, statement).rows


@pytest.mark.parametrize(
    "call", ["apoc.text.join([])", "`APOC` . text/**/.join ([])", "[1][0..apoc.text.join([])]"]
)
def test_plug_in_function_is_refused(call):
    check_text(f"RETURN {call}", plug_in_functions=["apoc.text.split"])
    with pytest.raises(QueryError, match="plug-in"):
        check_text(f"RETURN {call}", plug_in_functions=["apoc.text.join"])


PIECES = ["'", '"', "`", "\\", "\\\\", "//", "/*", "*/", "\n", "\r", r"\u0027", r"\u000d", "a"]
FILLER = st.lists(st.sampled_from(PIECES), max_size=3).map("".join)


@given(st.sampled_from(["'{}'", '"{}"', "1 /*{}*/", "1 //{}\n", "{{`a{}`: 1}}"]), FILLER, FILLER)
def test_guard_and_server_agree_on_what_is_code(guarded, wrapper, before, after):
    inside = wrapper.format(f"{before}, COUNT {{ CALL db.info() YIELD id RETURN id }}, {after}")
    statement = f"RETURN size([{inside}]) AS elements"
    try:
        rows = run_cypher(guarded, statement).rows
    except QueryError:
        return
    assert rows == [{"elements": 1}]  # the server took the call for text, too


def test_overlong_query_is_refused():
    check_text("'" + "\\'" * (MAX_QUERY_CHARACTERS // 2 - 1))
    with pytest.raises(LimitError, match="100,000"):
        check_text("RETURN 1" + " " * MAX_QUERY_CHARACTERS)
