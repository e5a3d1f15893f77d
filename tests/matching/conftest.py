"""Small projects and teams, stored as users store them."""

import pytest

from ingest.people.importing import import_designers
from ingest.tasks.importing import import_tasks


@pytest.fixture
def store(kb, tmp_path):
    """Imports tables given as text, with ``|`` between the rows."""

    def written(name, text):
        path = tmp_path / f"{name}.csv"
        path.write_text(text.replace("|", "\n") + "\n", encoding="utf-8")
        return path

    def load(tasks=None, project="p", **people):
        if tasks:
            import_tasks(kb, [written(project, tasks)], project)
        if people:
            import_designers(kb, [written(name, text) for name, text in people.items()])
        return kb

    return load
