"""Write the graph as a folder of CSV files, one for each label and each relationship type."""

import csv
import re
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from graphdb.admin.export import Columns, public_graph
from graphdb.admin.transfers import Transfer
from graphdb.errors import InputError
from graphdb.records.ids import free_id
from graphdb.records.progress import Progress, silent
from graphdb.store.base import KnowledgeBase
from graphdb.store.graph import Row
from ui.reports.spreadsheet import csv_cells

PARTS = ("nodes", "relationships")
LONGEST_NAME = 60


def export_csv(
    kb: KnowledgeBase, folder: str | Path, *, overwrite: bool = False, progress: Progress = silent
) -> Transfer:
    """Write ``nodes/<label>.csv`` and ``relationships/<type>.csv`` under a folder."""
    folder = Path(folder)
    if folder.is_file():
        raise InputError(f"{folder} is a file. A CSV export needs a folder.")
    if not overwrite and any((folder / part).exists() for part in PARTS):
        raise InputError(f"{folder} holds an export. Choose another folder, or add --overwrite.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as draft, public_graph(kb, progress) as graph:
        nodes = ((n.labels[0], (n.key, n.labels), n.properties) for n in graph.nodes())
        edges = ((e.type, (e.start, e.end), e.properties) for e in graph.relationships())
        files = _write(Path(draft, PARTS[0]), ("_id", "_labels"), graph.node_columns, nodes)
        files += _write(
            Path(draft, PARTS[1]), ("_start", "_end"), graph.relationship_columns, edges
        )
        for part in PARTS:
            (folder / part).mkdir(exist_ok=True)
            for outdated in (folder / part).glob("*.csv"):
                outdated.unlink()
            for table in Path(draft, part).iterdir():
                table.replace(folder / part / table.name)
    return Transfer(str(folder), graph.node_count, graph.relationship_count, files)


def _write(
    folder: Path,
    leading: tuple[str, ...],
    columns: Columns,
    rows: Iterable[tuple[str, tuple[Any, ...], Row]],
) -> int:
    folder.mkdir()
    writers: dict[str, Any] = {}
    taken: set[str] = set()  # in lower case, for file systems that ignore it
    with ExitStack() as files:
        for table, first, properties in rows:
            if table not in writers:
                name = re.sub(r"\W", "_", table)[:LONGEST_NAME]
                name += free_id(name.lower(), taken).removeprefix(name.lower())
                taken.add(name.lower())
                file = (folder / f"{name}.csv").open("w", encoding="utf-8-sig", newline="")
                writers[table] = csv.writer(files.enter_context(file))
                writers[table].writerow(csv_cells([*leading, *columns[table]]))
            writers[table].writerow(csv_cells([*first, *map(properties.get, columns[table])]))
    return len(writers)
