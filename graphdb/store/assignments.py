"""Who does which task. People decide it, so ASSIGNED_TO is derived from Decisions."""

from collections.abc import Mapping

from graphdb.errors import NotFoundError
from graphdb.records.decisions import Decision
from graphdb.records.staffing import task_key
from graphdb.store.base import KnowledgeBase
from graphdb.store.decisions import append_decisions, read_decisions
from graphdb.store.graph import Transaction
from graphdb.store.projects import read_project
from graphdb.store.staffing_revision import staffing_change

ASSIGNMENT = "assignment"
NOBODY = ""


def save_assignment(kb: KnowledgeBase, project: str, owners: Mapping[str, str]) -> None:
    """Replace a project's assignment by this one, from task id to designer id."""
    stored = read_project(kb, project)
    if unknown := owners.keys() - {task.id for task in stored.tasks}:
        raise NotFoundError(f"The project {stored.name!r} has no task {min(unknown)!r}.")
    with staffing_change(kb) as tx:
        if strangers := tx.read("assignments/unknown_designers", ids=sorted(owners.values())):
            raise NotFoundError(f"There is no designer with the id {strangers[0]['id']!r}.")
        prefix = task_key(stored.id, "")
        before = {task: one for task, one in decided_owners(tx).items() if task.startswith(prefix)}
        after = dict.fromkeys(before, NOBODY) | {prefix + task: one for task, one in owners.items()}
        assign(tx, {task: one for task, one in after.items() if one != before.get(task)})


def read_assignment(kb: KnowledgeBase, project: str) -> dict[str, str]:
    """The saved designer id for each task id that has one."""
    rows = kb.graph.read("assignments/of_project", project=project)
    return {row["task"]: row["designer"] for row in rows}


def load_elsewhere(kb: KnowledgeBase, project: str) -> dict[str, float]:
    """The effort that each designer holds on projects other than the one with this id."""
    rows = kb.graph.read("assignments/load_elsewhere", project=project)
    return {row["designer"]: row["effort"] for row in rows}


def decided_owners(tx: Transaction) -> dict[str, str]:
    """The latest decision for each task key, dormant ones included."""
    return {decision.target: decision.value for decision in read_decisions(tx, ASSIGNMENT)}


def assign(tx: Transaction, owners: Mapping[str, str]) -> None:
    """Decide on a designer for each of these task keys."""
    append_decisions(tx, [Decision(ASSIGNMENT, task, one) for task, one in owners.items()])
    derive_assignments(tx)


def derive_assignments(tx: Transaction) -> None:
    """Bring ASSIGNED_TO in line with the decisions, wherever both task and designer exist."""
    owners = [{"task": task, "designer": one} for task, one in decided_owners(tx).items()]
    tx.write("assignments/derive", owners=owners)
