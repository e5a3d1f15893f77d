import json

import pytest
from click.testing import CliRunner

from ui.cli.commands.outline import outline


@pytest.fixture
def standard(tmp_path):
    path = tmp_path / "bolts.md"
    path.write_text("# Bolts\n\n## 1 Scope\n\nSteel bolts.\n\n### 1.2 Sizes\n\nM8 and up.\n")
    return str(path)


def test_the_tree_is_indented_and_doubts_follow_it(standard):
    assert CliRunner().invoke(outline, [standard]).stdout.splitlines()[1:] == [
        "  Bolts  [front matter]",
        "  1 Scope",
        "    1.2 Sizes",
        '  Check: The numbering jumps from 1 to 1.2: "1.2 Sizes".',
    ]


def test_a_bad_file_fails_the_command_but_not_the_other_files(standard, tmp_path):
    result = CliRunner().invoke(outline, [str(tmp_path / "gone.pdf"), standard, "--json"])
    (found,) = json.loads(result.stdout)
    assert (result.exit_code, found["file"], found["title"]) == (1, standard, "Bolts")
    assert found["clauses"][1].items() >= {"number": "1", "text": "Steel bolts."}.items()
    assert "gone.pdf: No such file" in result.stderr


def test_a_correction_can_be_tried_out(standard):
    result = CliRunner().invoke(outline, [standard, "--drop", "1.2 Sizes", "--json"])
    assert [clause["number"] for clause in json.loads(result.stdout)[0]["clauses"]] == [None, "1"]
