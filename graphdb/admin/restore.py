"""Bring a backup into a home."""

import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from graphdb.admin.archive import NODES, RELATIONSHIPS, Archive
from graphdb.admin.backup import home_files
from graphdb.admin.guests import place_guests
from graphdb.admin.key_map import KeyMap
from graphdb.admin.transfers import Transfer
from graphdb.drafts import drafted
from graphdb.errors import StoreError
from graphdb.records.progress import Progress, silent
from graphdb.records.queries import Node, Relationship
from graphdb.settings import PRIVATE
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import prepare, store_record, update_record
from graphdb.store.graph import Graph
from graphdb.store.portable import from_portable
from graphdb.store.whole import count_nodes, create_nodes, create_relationships, erase
from graphdb.threads import chunks, kept_ahead

WRITERS = 2  # of nodes; those of relationships would wait for each other's locks
NODES_A_TRANSACTION = 1000
EDGES_A_TRANSACTION = 10_000
OF_THE_DATABASE = ("id", "for_tests")  # in the store's record, what does not travel


def restore(
    kb: KnowledgeBase, path: str | Path, *, replace: bool = False, progress: Progress = silent
) -> Transfer:
    """Make the knowledge base what the backup holds. One that is in use needs ``replace``.

    The whole file is checked first. From then on the store is marked, so that every other command
    refuses it until a restore has finished. To repeat one, open with ``prepared=False``.
    """
    path = Path(path)
    with path.open("rb") as file:
        progress("Checking the backup", 0, 0)
        archive = Archive(file, str(path))
        manifest = archive.manifest
        if not store_record(kb.graph).get("restoring"):
            prepare(kb.graph)
        with kb.graph.exclusive():
            earlier = store_record(kb.graph)
            replace = replace or earlier.get("replacing", False)
            if not (replace or earlier.get("restoring")):
                _refuse_to_overwrite(kb)
            update_record(kb.graph, restoring=str(path.resolve()), replacing=replace)
            _restore_files(kb, archive, progress)
            progress("Clearing the graph", 0, 0)
            kb.graph.write("vectors/drop_index")  # the backup's vectors may have another size
            erase(kb.graph)
            lost = _restore_graph(kb.graph, archive, progress)
            if replace:
                for name in set(home_files(kb)) - set(manifest.files):
                    (kb.home.path / name).unlink()
            record = dict.fromkeys(store_record(kb.graph)) | manifest.store | {"schema": None}
            update_record(kb.graph, **{k: v for k, v in record.items() if k not in OF_THE_DATABASE})
    progress("Building indexes", 0, 0)
    prepare(kb.graph)
    note = (
        f"Left out {lost:,} of the relationships: they lead to nodes of your own that a "
        "constraint in this database does not allow."
    )
    edges = manifest.relationships - lost
    return Transfer(str(path), manifest.nodes, edges, len(manifest.files), (note,) if lost else ())


def _refuse_to_overwrite(kb: KnowledgeBase) -> None:
    nodes, _ = count_nodes(kb.graph)
    if nodes or any(kb.home.models.iterdir()):
        raise StoreError(
            f"The knowledge base in {kb.home.path} is not empty. Restore into another --home, or "
            "add --replace to erase what it holds. Nothing was changed."
        )


def _restore_files(kb: KnowledgeBase, archive: Archive, progress: Progress) -> None:
    files = archive.manifest.files
    home = kb.home.models.parent  # made, and private, by being asked for
    for done, name in enumerate(files, 1):
        path = home / name
        path.parent.mkdir(mode=PRIVATE, parents=True, exist_ok=True)
        with archive.open(name) as member, drafted(path) as file:
            shutil.copyfileobj(member, file)
        progress("Restoring files", done, len(files))


def _restore_graph(graph: Graph, archive: Archive, progress: Progress) -> int:
    """Create the nodes and relationships, and give how many of the latter found no end."""
    with closing(KeyMap()) as keys:
        _restore_nodes(graph, archive, keys, progress)
        done = created = 0
        for lines in chunks(archive.lines(RELATIONSHIPS), EDGES_A_TRANSACTION):
            edges = [
                Relationship("", type_, start, end, from_portable(properties))
                for old_start, type_, old_end, properties in lines
                if (start := keys.get(old_start)) and (end := keys.get(old_end))
            ]
            create_relationships(graph, edges)
            done, created = done + len(lines), created + len(edges)
            progress("Restoring relationships", done, archive.manifest.relationships)
    return done - created


def _restore_nodes(graph: Graph, archive: Archive, keys: KeyMap, progress: Progress) -> None:
    guests: dict[str, Node] = {}

    def ours() -> Iterator[Node]:
        for line in archive.lines(NODES):
            key, labels, properties = line["key"], tuple(line["labels"]), line["properties"]
            if "guest" in line:
                guests[line["guest"]] = Node(key, labels, properties)
            else:
                yield Node(key, labels, from_portable(properties))

    done, batches = 0, chunks(ours(), NODES_A_TRANSACTION)
    with ThreadPoolExecutor(WRITERS) as writers:  # no write outlives the block, and so the lock
        started = (writers.submit(create_nodes, graph, batch) for batch in batches)
        for writing in kept_ahead(started, WRITERS):
            keys.update(created := writing.result())
            done += len(created)
            progress("Restoring nodes", done + len(guests), archive.manifest.nodes)
    keys.update(place_guests(graph, guests))
