import pytest


@pytest.fixture
def crankshaft(kb, cli, examples):
    folder = examples / "crankshaft"
    tasks = cli("tasks", "import", folder / "tasks.csv", "--project", "crankshaft")
    people = cli("designers", "import", folder / "teams.csv", folder / "skills.csv")
    return tasks.stdout + people.stdout


def test_the_example_imports_and_lists(cli, crankshaft):
    assert "Imported crankshaft: 9 tasks, 11 dependencies." in crankshaft
    assert "Imported 42 designers, 5 teams and 47 ties (47 working)." in crankshaft
    assert "The skill 'Balancing' matches no topic" in crankshaft
    assert cli("tasks", "list", "--json").data == [
        {"id": "crankshaft", "name": "crankshaft", "tasks": 9, "dependencies": 11, "assigned": 0}
    ]
    assert "Toughness analysis" in cli("tasks", "show", "crankshaft").stdout
    sizes = {team["name"]: len(team["members"]) for team in cli("teams", "list", "--json").data}
    assert sizes == {"Alder": 9, "Birch": 9, "Cedar": 6, "Damson": 10, "Elm": 8}
    assert "Bo, Chen, Dara" in cli("teams", "show", "alder").stdout
    assert "skills.csv" in cli("designers", "sources").stdout


def test_records_can_be_merged_erased_and_removed(cli, crankshaft):
    assert cli("designers", "merge", "Ada", "Jun").stdout == "Kept Ada.\n"
    assert cli("designers", "erase", "李明", "--json").data == {"erased": "李明"}
    assert cli("designers", "readmit", "李明").exit_code == 0
    assert cli("designers", "remove", "Bo").stdout == "Removed Bo.\n"
    assert len(cli("designers", "list", "--json").data) == 39
    assert cli("teams", "remove", "Elm").stdout == "Removed Elm.\n"
    assert cli("tasks", "remove", "crankshaft").stdout == "Removed crankshaft.\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("tasks", "import", "gone.csv", "--project", "p"), "gone.csv: There is no such file"),
        (("tasks", "show", "p"), "There is no project 'p'"),
        (("teams", "remove", "t"), "There is no team 't'"),
        (("designers", "erase", "d"), "There is no designer 'd'"),
    ],
)
def test_a_mistake_is_one_line(kb, cli, arguments, message):
    result = cli(*arguments)
    assert (result.exit_code, message in result.stderr, result.stderr.count("\n")) == (1, True, 1)
