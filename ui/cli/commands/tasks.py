"""``tasks``: import, list, show and remove projects."""

from pathlib import Path
from typing import Literal

import click

from ingest.readers.notes import counted, some
from ui.cli.options import json_option, open_kb
from ui.cli.outcomes import print_outcome
from ui.cli.output import print_json, print_table, say


@click.group()
def tasks() -> None:
    """Import, list and remove projects' task graphs."""


@tasks.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.option("--project", required=True, metavar="NAME", help="The project to make or replace.")
@click.option(
    "--dependent",
    type=click.Choice(["row", "column"]),
    default="row",
    show_default=True,
    help="In a matrix, which of a mark's two tasks depends on the other.",
)
@json_option
def import_command(
    files: tuple[Path, ...], project: str, dependent: Literal["row", "column"], as_json: bool
) -> None:
    """Read a task list, node and edge lists, a matrix, Microsoft Project XML or Jira CSV."""
    from ingest.tasks.importing import import_tasks

    report = import_tasks(open_kb(), files, project, dependent)
    if as_json:
        print_json(report)
        return
    links = (
        f"{report.dependencies:,} {'dependency' if report.dependencies == 1 else 'dependencies'}"
    )
    verb = "Replaced" if report.replaced else "Imported"
    say(f"{verb} {report.project}: {counted(report.tasks, 'task')}, {links}.")
    if report.new_topics:
        say(f"New topics: {some(report.new_topics)}.")
    if report.suggested:
        say(f"Suggested needs for {counted(len(report.suggested), 'task')}; see `tasks show`.")
    for note in report.notes:
        say(f"{note}.", fg="yellow")


@tasks.command("list")
@json_option
def list_command(as_json: bool) -> None:
    """List the projects."""
    from graphdb.store.projects import list_projects

    projects = list_projects(open_kb())
    if as_json:
        print_json(projects)
    else:
        rows = ((p.name, p.tasks, p.dependencies, p.assigned) for p in projects)
        print_table(("project", "tasks", "dependencies", "assigned"), rows)


@tasks.command()
@click.argument("project")
@json_option
def show(project: str, as_json: bool) -> None:
    """Show a project's tasks. A question mark follows a need that is only suggested."""
    from graphdb.store.assignments import read_assignment
    from graphdb.store.projects import read_project

    kb = open_kb()
    found = read_project(kb, project)
    owners = read_assignment(kb, found.id)
    if as_json:
        print_json({"id": found.id, "name": found.name, "tasks": found.tasks, "assignment": owners})
        return
    rows = []
    for task in found.tasks:
        needs = [need.topic + ("" if need.confirmed else "?") for need in task.needs]
        rows.append(
            (task.id, task.name, f"{task.effort:g}", task.depends_on, needs, owners.get(task.id))
        )
    print_table(("id", "task", "effort", "depends on", "needs", "designer"), rows)


@tasks.command()
@click.argument("project")
@json_option
def remove(project: str, as_json: bool) -> None:
    """Remove a project. Its saved assignment returns when it is imported again."""
    from graphdb.store.projects import remove_project

    print_outcome("removed", remove_project(open_kb(), project), as_json)


COMMANDS = [tasks]
