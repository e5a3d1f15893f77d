"""Write a knowledge base to one file."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from graphdb.admin.archive import FOLDERS, NODES, RELATIONSHIPS, ArchiveWriter, Manifest
from graphdb.admin.key_map import KeyMap
from graphdb.admin.transfers import Transfer, refuse_existing
from graphdb.drafts import DRAFT_SUFFIX, drafted
from graphdb.errors import StoreError
from graphdb.records.decisions import now
from graphdb.records.progress import Progress, silent
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import list_docs
from graphdb.store.format import store_record
from graphdb.store.portable import to_portable
from graphdb.store.whole import content_labels, count_nodes, stream_nodes, stream_relationships
from graphdb.threads import chunks

BATCH = 1000


def backup(
    kb: KnowledgeBase, path: str | Path, *, overwrite: bool = False, progress: Progress = silent
) -> Transfer:
    """Write the graph, the original files and the models. The file appears only when it is whole.

    A user's own nodes are included if they touch one of ours.
    """
    path = Path(path)
    refuse_existing(path, overwrite)
    with (
        kb.graph.exclusive(),
        closing(KeyMap()) as numbers,
        drafted(path) as file,
        closing(ArchiveWriter(file)) as archive,
    ):
        record = store_record(kb.graph)
        ours, others = count_nodes(kb.graph)
        graph = _GraphLines(kb, numbers, progress)
        archive.add_lines(NODES, graph.node_lines(ours))
        archive.add_lines(RELATIONSHIPS, graph.relationship_lines())
        # Decisions and imports of people do not wait for the lock.
        if (store_record(kb.graph), count_nodes(kb.graph)[0]) != (record, ours):
            raise _changed()
        files = home_files(kb)
        for done, name in enumerate(files, 1):
            archive.add_file(name, kb.home.path / name)
            progress("Saving files", done, len(files))
        archive.add_manifest(
            Manifest(record["format"], now(), record, graph.nodes, graph.edges, archive.sha256)
        )
    notes = _omissions(kb, files, unattached=ours + others - graph.nodes)
    return Transfer(str(path), graph.nodes, graph.edges, len(files), tuple(notes))


def home_files(kb: KnowledgeBase) -> list[str]:
    """The originals and the models, by their paths in the home."""
    paths = (path for folder in FOLDERS for path in (kb.home.path / folder).rglob("*"))
    whole = (path for path in paths if path.is_file() and path.suffix != DRAFT_SUFFIX)
    return sorted(path.relative_to(kb.home.path).as_posix() for path in whole)


class _GraphLines:
    """Nodes are numbered as they are written, and relationships name them by number."""

    def __init__(self, kb: KnowledgeBase, numbers: KeyMap, progress: Progress) -> None:
        self.nodes = self.edges = 0
        self._graph = kb.graph
        self._labels = content_labels()
        self._numbers = numbers
        self._progress = progress

    def node_lines(self, expected: int) -> Iterator[list[Any]]:
        ours = set(self._labels)
        for nodes in chunks(stream_nodes(self._graph, self._labels), BATCH):
            numbered = {node.key: str(n) for n, node in enumerate(nodes, self.nodes)}
            self._numbers.update(numbered)
            self.nodes += len(nodes)
            self._progress("Saving nodes", self.nodes, max(expected, self.nodes))
            yield [
                {
                    "key": numbered[n.key],
                    "labels": n.labels,
                    "properties": to_portable(n.properties),
                }
                | ({"guest": n.key} if ours.isdisjoint(n.labels) else {})
                for n in nodes
            ]

    def relationship_lines(self) -> Iterator[list[Any]]:
        for edges in chunks(stream_relationships(self._graph, self._labels), BATCH):
            self.edges += len(edges)
            self._progress("Saving relationships", self.edges, 0)
            yield [
                [self._number(e.start), e.type, self._number(e.end), to_portable(e.properties)]
                for e in edges
            ]

    def _number(self, key: str) -> str:
        number = self._numbers.get(key)
        if number is None:
            raise _changed()
        return number


def _omissions(kb: KnowledgeBase, files: list[str], unattached: int) -> Iterator[str]:
    saved = set(files)
    if lacking := [doc.id for doc in list_docs(kb) if f"originals/{doc.sha256}" not in saved]:
        yield (
            f"This home lacks the original files of {len(lacking):,} of the documents, such as "
            f"{lacking[0]}. The backup has their clauses, but not those files."
        )
    if unattached > 0:
        yield f"Left out {unattached:,} of the database's nodes, which touch none of normgraph's."


def _changed() -> StoreError:
    return StoreError("The graph was changed during the backup, so none was written. Repeat it.")
