import pytest


def test_query_with_parameters(kb, cli):
    text = "UNWIND range(1, $n) AS i RETURN i, $number AS number"
    result = cli("cypher", text, "--param", "n=3", "--param", "number=4.10", "--limit", 2, "--json")
    assert result.data == [{"i": 1, "number": "4.10"}, {"i": 2, "number": "4.10"}]
    assert (result.exit_code, result.stderr) == (0, "The result was cut at the limit of 2 rows.\n")


def test_table_keeps_digits_and_disarms_control_characters(kb, cli):
    result = cli("cypher", r"RETURN 0.00012 AS ra, ['a'] AS list, '\u001b[2J' AS text")
    assert result.stdout.split() == ["ra", "list", "text", "0.00012", '["a"]', "\ufffd[2J"]


def test_library_and_schema_are_listed(cli):
    assert "cited-by" in cli("cypher", "--list").stdout
    assert "(:Doc)-[:HAS_ITEM]->(:Item)" in cli("cypher", "--schema").stdout
    shown = cli("cypher", "--show", "most-cited", "--json").data
    assert shown["parameters"][0]["default"] == 20
    assert shown["text"] in cli("cypher", "--show", "most-cited").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["CREATE (:Doc)"], "read-only"),
        (["--name", "cited"], "Did you mean cited-by?"),
        (["--name", "mentions"], "needs a value for text, such as 900 MPa"),
        (["--name", "editions", "--param", "doc=x"], "no parameter 'doc'"),
        (["--name", "most-cited", "--param", "top=1.5"], "a whole number"),
        (["--name", "cited-by", "--param", "doc=NMS 1"], "no document"),
    ],
)
def test_mistakes_get_one_line(kb, cli, arguments, message):
    result = cli("cypher", *arguments)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert message in result.stderr


@pytest.mark.parametrize("arguments", [[], ["RETURN 1", "--list"], ["RETURN $x", "--param", "x"]])
def test_wrong_usage(cli, arguments):
    assert cli("cypher", *arguments).exit_code == 2
