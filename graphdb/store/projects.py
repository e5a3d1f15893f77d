"""Projects and their task graphs."""

from dataclasses import asdict

from graphdb.records.staffing import Need, Project, ProjectSummary, Task, task_key
from graphdb.store.base import KnowledgeBase
from graphdb.store.graph import Transaction
from graphdb.store.naming import the_one
from graphdb.store.staffing_revision import staffing_change


def list_projects(kb: KnowledgeBase) -> list[ProjectSummary]:
    """Every project with its size, by id."""
    return [ProjectSummary(**row) for row in kb.graph.read("projects/list")]


def read_project(kb: KnowledgeBase, name: str) -> Project:
    """The project with this id or name."""
    names = {row["id"]: [row["name"]] for row in kb.graph.read("projects/names")}
    project = the_one("project", name, names)
    tasks = (
        Task(
            row["id"],
            row["name"],
            tuple(row["depends_on"]),
            tuple(Need(**need) for need in row["needs"]),
            row["effort"],
            row["description"],
        )
        for row in kb.graph.read("projects/tasks", project=project)
    )
    return Project(project, names[project][0], tuple(tasks))


def write_project(tx: Transaction, project: Project) -> None:
    """Replace a project's tasks by these, which are checked and need Topics by id."""
    keys = {task.id: task_key(project.id, task.id) for task in project.tasks}
    rows = [
        {
            "key": keys[task.id],
            "id": task.id,
            "project": project.id,
            "name": task.name,
            "effort": float(task.effort),
            "description": task.description,
            "position": position,
        }
        for position, task in enumerate(project.tasks)
    ]
    pairs = [[keys[task.id], keys[other]] for task in project.tasks for other in task.depends_on]
    needs = [{"task": keys[t.id], **asdict(need)} for t in project.tasks for need in t.needs]
    tx.write("projects/clear", project=project.id, name=project.name, keys=list(keys.values()))
    tx.write("projects/tasks", project=project.id, tasks=rows)
    tx.write("projects/dependencies", pairs=pairs)
    tx.write("projects/needs", needs=needs)


def remove_project(kb: KnowledgeBase, name: str) -> str:
    """Remove a project and give its id. Its assignment returns if it is imported again."""
    project = read_project(kb, name).id
    with staffing_change(kb) as tx:
        tx.write("projects/delete", project=project)
    return project
