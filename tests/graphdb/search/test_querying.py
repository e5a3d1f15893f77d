import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.errors import InputError, QueryError
from graphdb.records.queries import QueryLimits
from graphdb.search.querying import run_cypher, typed_parameters


@pytest.fixture(scope="module")
def topics(empty, query):
    kb = empty()
    query(
        "CREATE (:Topic {id: 'journal'})-[:PART_OF {since: date('2021-03-01')}]"
        "->(:Topic {id: 'shaft'})"
    )
    return kb


JOURNAL = {"_labels": ["Topic"], "id": "journal"}
SHAFT = {"_labels": ["Topic"], "id": "shaft"}
PART_OF = {"_type": "PART_OF", "since": "2021-03-01"}


@pytest.mark.parametrize(
    ("expression", "plain"),
    [
        ("journal", JOURNAL),
        ("edge", PART_OF),
        ("path", [JOURNAL, PART_OF, SHAFT]),
        ("{found: [shaft], none: null}", {"found": [SHAFT], "none": None}),
        ("[0.0 / 0, 1.0 / 0, -1.0 / 0, 0.5]", ["NaN", "Infinity", "-Infinity", 0.5]),
        ("datetime('2021-03-01T12:00:00.5+02:00')", "2021-03-01T12:00:00.500000000+02:00"),
        ("localtime('12:30')", "12:30:00.000000000"),
        ("duration({months: 14, hours: 2})", "P1Y2MT2H"),
        ("point({x: 1, y: 2})", {"srid": 7203, "x": 1.0, "y": 2.0}),
        (r"'\u00b5\ud835\udd18\\u0041'", "µ𝔘\\u0041"),
        ("$bytes", "AP8="),
    ],
)
def test_values_are_plain_json(topics, expression, plain):
    text = f"MATCH path = (journal:Topic)-[edge]->(shaft) RETURN {expression} AS value"
    rows = run_cypher(topics, text, {"bytes": b"\x00\xff"}).rows
    assert json.loads(json.dumps(rows, allow_nan=False)) == rows == [{"value": plain}]


def test_a_relationship_brings_its_ends(topics):
    result = run_cypher(topics, "MATCH (:Topic)-[edge]->() RETURN edge, [edge] AS again")
    ids = {node.key: node.properties["id"] for node in result.nodes}
    assert [(ids[e.start], e.type, ids[e.end]) for e in result.relationships] == [
        ("journal", "PART_OF", "shaft")
    ]
    assert len(ids) == 2


def test_no_rows_still_has_columns(topics):
    result = run_cypher(topics, "MATCH (d:Doc) RETURN d.id AS id, d.title")
    assert (result.columns, result.rows, result.cut) == (("id", "d.title"), [], None)


@pytest.mark.parametrize(("last", "cut"), [(3, False), (4, True), (10**12, True)])
def test_a_cut_result_says_so(topics, last, cut):
    result = run_cypher(topics, f"UNWIND range(1, {last}) AS n RETURN n", limits=QueryLimits(3))
    assert result.rows == [{"n": 1}, {"n": 2}, {"n": 3}]
    assert result.cut == ("The result was cut at the limit of 3 rows." if cut else None)


def test_a_result_is_cut_at_its_size(topics):
    text = "UNWIND range(1, 100) AS n RETURN $long AS text"
    result = run_cypher(topics, text, {"long": "x" * 30_000}, QueryLimits(megabytes=0.1))
    assert result.cut == "The result was cut at 0.1 MB: 4 rows."


def test_one_huge_row_is_refused_as_it_arrives(topics):
    text = "RETURN [n IN range(1, 500) | $long] AS texts"
    with pytest.raises(QueryError, match="One row of the result is larger than 1 MB"):
        run_cypher(topics, text, {"long": "x" * 100_000}, QueryLimits(row_megabytes=1))


@pytest.mark.parametrize(
    "text",
    [
        "UNWIND range(1, 1000000000000) AS n WITH n WHERE n < 0 RETURN n",
        "RETURN reduce(sum = 0, n IN range(1, 10000000) | sum + n)",  # the server cannot stop this
    ],
)
def test_time_limit(topics, text):
    with pytest.raises(QueryError, match=r"time limit of 0\.15 s"):
        run_cypher(topics, text, limits=QueryLimits(seconds=0.15))
    assert run_cypher(topics, "RETURN 1 AS n").rows == [{"n": 1}]


def test_memory_limit(topics):
    text = "UNWIND range(1, 1000000) AS n RETURN size(collect($long + n))"
    with pytest.raises(QueryError, match="more memory"):
        run_cypher(topics, text, {"long": "x" * 1_000_000})
    assert run_cypher(topics, "RETURN 1 AS n").rows == [{"n": 1}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("MATCH (n RETURN n", r"^Invalid input 'RETURN'.* \(line 1, column 10\)$"),
        ("MATCH (n)\nRETURN m", r"^Variable `m` not defined.* \(line 2, column 8\)$"),
        ("RETURN $missing", "missing"),
        ("RETURN 1 / 0", "zero"),
        ("PROFILE RETURN 1", "PROFILE is not available"),
        (" // nothing", "empty"),
        ("RETURN date('+10000-01-01')", "cannot pass"),
        ("RETURN '\udcff'", "cannot pass"),
    ],
)
def test_errors_give_the_reason_on_one_line(topics, text, message):
    with pytest.raises(QueryError, match=message) as raised:
        run_cypher(topics, text)
    assert "\n" not in str(raised.value)


@given(st.text(max_size=30))
def test_any_text_gives_rows_or_a_query_error(topics, text):
    try:
        result = run_cypher(topics, f"RETURN {text}")
    except QueryError as error:
        assert str(error)
    else:
        assert len(result.rows) == 1


def test_limits_must_be_positive():
    with pytest.raises(InputError):
        QueryLimits(seconds=float("nan"))


@pytest.mark.parametrize(
    ("text", "name", "typed", "value"),
    [
        ("RETURN 1 LIMIT $n", "n", "5", 5),
        ("WHERE s.weight > $w", "w", "0.5", 0.5),
        ("WHERE s.weight > $w", "w", "0.50", 0.5),
        ("RETURN $x", "x", "4.10", "4.10"),
        ("RETURN $x", "x", "007", "007"),
        ("RETURN $number", "number", "4.1", "4.1"),
        ("MATCH (i:Item {number: $n})", "n", "4", "4"),
        ("WHERE d.edition>=$since", "since", "2019", "2019"),
        ("WHERE i.text contains $x", "x", "900", "900"),
        ("WHERE i.title = $x", "x", "true", "true"),
        ("RETURN $x", "x", '"5"', "5"),
        ("WHERE i.number IN $x", "x", '["4", "5"]', ["4", "5"]),
        ("RETURN $x", "x", "true", True),
        ("RETURN $x", "x", "NaN", "NaN"),
        ("RETURN $x", "x", "ISO 898-1", "ISO 898-1"),
    ],
)
def test_typed_parameters(text, name, typed, value):
    found = typed_parameters(text, {name: typed})[name]
    assert (type(found), found) == (type(value), value)
