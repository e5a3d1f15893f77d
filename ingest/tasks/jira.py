"""Jira's CSV export, which has a column for each link and names issues that it does not hold."""

from ingest.readers.notes import some
from ingest.readers.table import Layout, Table
from ingest.tasks.drafts import Draft, Link
from ingest.tasks.effort import HOURS_A_DAY, efforts
from ingest.tasks.lists import ALIASES, task_of

# In the row of an issue, the issues in these columns come before it, or after it.
EARLIER = (
    "Inward issue link (Blocks)",
    "Inward issue link (Blocker)",
    "Outward issue link (Depends)",
    "Outward issue link (Dependency)",
    "Inward issue link (Gantt End to Start)",
)
LATER = (
    "Outward issue link (Blocks)",
    "Outward issue link (Blocker)",
    "Inward issue link (Depends)",
    "Inward issue link (Dependency)",
    "Outward issue link (Gantt End to Start)",
)
JIRA = Layout(
    ("issue key", "name"),
    ("issue id", "description", "needs", "original estimate", "effort", *EARLIER, *LATER),
    {
        "name": ("summary",),
        "needs": ALIASES["needs"],
        "effort": ("story points", "Custom field (Story Points)"),
    },
)
DAYS_A_SECOND = 1 / (HOURS_A_DAY * 3600)


def read_jira(table: Table) -> Draft:
    """A task for each issue. Links to issues outside the export are left out."""
    keys = {
        row.text(c): row.text("issue key") for c in ("issue id", "issue key") for row in table.rows
    }
    estimated = any(row.text("original estimate") for row in table.rows)
    amounts = efforts(table, "original estimate", DAYS_A_SECOND) if estimated else efforts(table)
    tasks, links, outside = [], [], set()
    for row, effort in zip(table.rows, amounts, strict=True):
        key = row.required("issue key")
        tasks.append((task_of(row, key, effort), row.place))
        for column in (*EARLIER, *LATER):
            for other in row.values(column):
                if other not in keys:
                    outside.add(other)
                elif column in EARLIER:
                    links.append(Link(key, keys[other], row.place))
                else:
                    links.append(Link(keys[other], key, row.place))
    notes = list(table.notes)
    if outside:
        notes.append(f"{table.name}: left out links to issues outside it: {some(sorted(outside))}")
    if other_links := sorted({h for h in table.unread().values() if "issue link" in h.lower()}):
        notes.append(f"{table.name}: not read as dependencies: {some(other_links)}")
    return Draft(tuple(tasks), tuple(links), notes=tuple(notes))
