"""The manual stays true: its commands and code run, and what it names exists."""

import importlib
import re
import shlex
import shutil
from pathlib import Path

import pytest

from benchmarks.outlines import rfcs
from graphdb.search.schema import describe_schema
from tests.standards import write_all
from ui.cli.main import normgraph

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# In this order, each finds the example as it needs it.
RUN = ["README.md", "docs/search.md", "docs/server.md", "docs/similarity.md", "docs/loading.md"]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def command_names(group=normgraph, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from command_names(command, f"{prefix}{name} ")
        else:
            yield prefix + name


def test_the_reference_lists_exactly_the_commands():
    assert set(re.findall(r"^\| \[`(.+?)`", text("docs/commands.md"), re.M)) == set(command_names())


def test_the_graph_page_lists_exactly_the_schema():
    schema = describe_schema()
    listed = re.findall(r"^\| `(.+?)` \| (.*?) \|", text("docs/graph.md"), re.M)
    assert [(pattern.replace("\\", ""), properties) for pattern, properties in listed] == [
        (each.pattern, ", ".join(each.properties))
        for each in (*schema.nodes, *schema.relationships)
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", text(linked).lower(), re.M)
            assert anchor in {re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings}, anchor


def test_the_calls_that_it_names_exist():
    rows = re.findall(r"^\|.*\| (`.+`) \| `([a-z_.]+)` \|$", text("docs/python.md"), re.M)
    assert rows
    for calls, module in rows:
        for name in re.findall(r"`(\w+)\(", calls):
            assert callable(getattr(importlib.import_module(module), name))


def run_commands(cli, page):
    """What each command on a page prints."""
    printed = {}
    for command in re.findall(r"^\$ normgraph (.+)", text(page), re.M):
        result = cli(*shlex.split(command, comments=True))
        assert result.exit_code == 0, (command, result.stderr)
        assert result.output.strip() not in ("", "Nothing was found."), command
        printed[command.split()[0]] = printed.get(command.split()[0], "") + result.stdout
    assert printed, page
    return printed


def test_the_walk_through_runs_on_its_real_files(kb, cli, shared, tmp_path, monkeypatch):
    names = set(re.findall(r"rfc\d+\.txt", text("docs/walkthrough.md")))
    files = {name: data.decode() for name, data in rfcs(shared / "standards") if name in names}
    write_all(tmp_path / "json", files)
    monkeypatch.chdir(tmp_path)
    printed = run_commands(cli, "docs/walkthrough.md")
    assert printed["search"].index("RFC 8259, 8.1") < printed["search"].index("RFC 7159, 8.1")
    assert re.search(r"8\.1 Character Encoding.*obligation", printed["diff"])
    assert "RFC 7159 is superseded by RFC 8259" in printed["audit"]


def test_its_commands_and_code_run(kb, cli, examples, tmp_path, monkeypatch, capsys):
    shutil.copytree(examples, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    for page in RUN:
        run_commands(cli, page)

    monkeypatch.setenv("NORMGRAPH_HOME", str(kb.home.path))
    (code,) = re.findall(r"```python\n(.*?)```", text("docs/python.md"), re.S)
    exec(code, {})
    assert capsys.readouterr().out.startswith("NMS 1420:2020, 4.2")
