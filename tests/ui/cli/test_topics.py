from ingest.load import load


def test_the_commands_on_the_example(kb, cli, examples):
    load(kb, [examples / "standards"])
    assert "(discovered)" in cli("topics", "list").stdout
    imported = cli("topics", "import", examples / "labels.csv", examples / "topics.csv", "--json")
    assert (len(imported.data["created"]), imported.data["labels"]) == (19, 38)
    listed = {topic["name"]: topic for topic in cli("topics", "list", "--json").data}
    assert len(listed) == 19
    assert (listed["Crankshaft"]["parent"], listed["Toughness"]["confirmed_clauses"]) == (
        "crank-mechanism",
        3,
    )

    shown = cli("topics", "show", "engine", "--json").data
    assert ("nms-1200-2021.pdf#6.2", "crankshaft") in {
        (label["target"], label["topic"]) for label in shown["clauses"]
    }
    assert "neighbour of nms-1200-2021.pdf#4.3" in cli("topics", "show", "toughness").stdout

    [question] = cli("topics", "queue", "--limit", 1, "--json").data
    assert cli("topics", "queue").stdout.startswith(question["id"])
    for verb, kind in [("confirm", "label"), ("reject", "rejection")]:
        said = f"the {kind} {question['topic']} on {question['id']}.\n"
        assert cli("topics", verb, question["id"], question["topic"]).stdout == f"Recorded {said}"
        assert cli("topics", "undo").stdout == f"Took back {said}"

    cli("topics", "create", "Nitriding", "--parent", "heat treatment", "--alias", "渗氮")
    edited = cli("topics", "edit", "渗氮", "--alias", "", "--parent", "", "--json").data
    assert (edited["id"], edited["aliases"], edited["parent"]) == ("nitriding", [], None)
    assert cli("topics", "merge", "nitriding", "materials", "--json").data["aliases"] == [
        "Nitriding"
    ]
    assert cli("topics", "remove", "materials").stdout == "Removed Materials.\n"
    scoring = cli("topics", "update", "--scorer", "paper", "--bert", "off", "--json").data
    assert scoring == {"scorer": "paper", "threshold": 0.02, "bert": "off"}
    assert cli("topics", "discover", "--detail", 0).exit_code == 1


def test_a_clause_without_a_title_is_shown_by_its_opening(kb, cli, tmp_path):
    text = "Railings on stairs and landings shall be at least 1.05 m high."
    (table := tmp_path / "rules.csv").write_text(f"id,text,topics\nr1,{text},Railings\n")
    load(kb, [table])
    assert "Railings on stairs and landings shall be…" in cli("topics", "show", "railings").stdout
    assert cli("topics", "show", "railings", "--json").data["clauses"][0]["opening"] == text


def test_a_wrong_name_is_one_line(kb, cli):
    result = cli("topics", "show", "engine")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "There is no topic 'engine'" in result.stderr
