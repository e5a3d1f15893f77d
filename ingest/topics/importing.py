"""Import tables of topics and of labels. One bad row, and nothing changes."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from graphdb.errors import InputError, NotFoundError
from graphdb.records.decisions import Decision, now
from graphdb.records.documents import Doc, Item
from graphdb.records.progress import Progress, silent
from graphdb.records.topics import Topic
from graphdb.store.base import KnowledgeBase
from graphdb.store.decisions import append_decisions
from graphdb.store.documents import read_docs
from graphdb.store.items import find_doc_or_item, read_items
from graphdb.store.labels import label_decision, standing_labels
from graphdb.store.links import DOCS, ITEMS
from graphdb.store.topics import TopicNames, delete_discovered, name_key, save_topics, topic_names
from ingest.readers.cell_numbers import whole
from ingest.readers.notes import counted
from ingest.readers.table import Layout, Row, Table, unread_note
from ingest.readers.table_reader import read_tables
from ingest.topics.editing import revised
from ingest.topics.scoring import choose_scoring
from ingest.topics.update import take_up_bert, update_topics

LABELS = Layout(
    required=("target", "topic"),
    aliases={
        "target": ("clause", "item", "clause id", "item id", "doc", "document", "条款", "文档"),
        "topic": ("topics", "label", "labels", "主题"),
    },
)
TOPICS = Layout(
    required=("name",),
    optional=("description", "parent", "aliases"),
    aliases={
        "name": ("topic", "topic name", "名称", "主题"),
        "description": ("描述", "说明"),
        "parent": ("part of", "parent topic", "上级"),
        "aliases": ("alias", "synonyms", "别名"),
    },
)


@dataclass(frozen=True, slots=True)
class TopicImport:
    """What an import did. Topics are given by name."""

    created: list[str]
    updated: list[str]
    gave_way: list[str]  # discovered topics that were removed
    labels: int  # that were not confirmed before
    notes: list[str]


def import_topics(
    kb: KnowledgeBase,
    paths: Iterable[str | Path],
    progress: Progress = silent,
    *,
    scorer: str | None = None,
    threshold: float | None = None,
    bert: str | None = None,
) -> TopicImport:
    """Import these files. A topic that a label or a parent names is created if it is missing.

    The options are those of :func:`set_scoring`.
    """
    tables = [table for path in map(Path, paths) for table in _tables(path)]
    notes = [note for table in tables for note in (*table.notes, *unread_note(table))]
    with kb.graph.exclusive():
        known = topic_names(kb)
        before = dict(known.by_id)
        standing = standing_labels(kb, known).verdicts
        notes += _take_topics(known, _rows(tables, TOPICS))
        labels = _rows(tables, LABELS)
        if blank := sum(not row.values("topic") for row in labels):
            notes.append(f"skipped {counted(blank, 'row')} without a topic")
        at = now()
        decisions: list[Decision] = [
            label_decision(target, topic, True, at)
            for target, topic in dict.fromkeys(_labels(kb, known, labels))
            if not standing[ITEMS if isinstance(target, Item) else DOCS]
            .get(target.id, {})
            .get(topic.id)
        ]
        changed = [topic for topic in known.by_id.values() if topic != before.get(topic.id)]
        created = [topic.name for topic in changed if topic.id not in before]
        choose_scoring(kb, scorer, threshold, bert, progress)
        with kb.graph.transaction() as tx:
            save_topics(tx, changed)
            append_decisions(tx, decisions)
            gave_way = delete_discovered(tx) if created else []
        update_topics(kb, progress)
        take_up_bert(kb, progress)
    updated = [topic.name for topic in changed if topic.id in before]
    return TopicImport(created, updated, gave_way, len(decisions), notes)


def _tables(path: Path) -> list[Table]:
    try:
        tables = read_tables(path.name, path.read_bytes(), LABELS, TOPICS)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    for table in tables:
        # A table of labels with a misspelt first column must not pass for a list of topics.
        names = {name_key(table.header[k]) for k in table.columns.get("name", ())}
        if len(table.columns) == 1 and table.unread() and names != {"name"}:
            raise InputError(
                f"{table.name} needs the columns target and topic, or one called name."
            )
    if not any(table.rows for table in tables):
        raise InputError(f"{path.name} has no rows under its header.")
    return tables


def _rows(tables: Sequence[Table], layout: Layout) -> list[Row]:
    return [row for table in tables if table.layout is layout for row in table.rows]


def _take_topics(known: TopicNames, rows: Sequence[Row]) -> list[str]:
    """Put the rows among the known topics. An empty cell leaves what is there."""
    notes, described = [], {}
    first: dict[str, Row] = {}
    for row in rows:
        name = row.required("name")
        earlier = first.setdefault(name_key(name), row)
        if any(earlier.text(c) != row.text(c) for c in TOPICS.optional):
            raise row.error(f"{name!r} is also in {earlier.place}, and differs. Keep one.")
        with _blaming(row):
            topic = known.get(name) or known.new(name)
        if name_key(topic.name) == name_key(name):
            described[topic.id] = row
        else:
            notes.append(f"{row.place}: skipped, since {name!r} is now {topic.name!r}")
    # Parents come last and are cleared first, so that rows may stand in any order.
    for id_, row in described.items():
        topic = known.by_id[id_]
        aliases = (*topic.aliases, *row.values("aliases"))
        description, parent = row.text("description") or None, "" if row.text("parent") else None
        with _blaming(row):
            revised(known, topic, None, description, aliases, parent)
    for id_, row in described.items():
        if parent := row.text("parent"):
            with _blaming(row):
                revised(known, known.by_id[id_], None, None, None, _named(known, parent).id)
    return notes


def _labels(
    kb: KnowledgeBase, known: TopicNames, rows: Sequence[Row]
) -> Iterator[tuple[Doc | Item, Topic]]:
    rows = [row for row in rows if row.values("topic")]
    names = [row.required("target") for row in rows]
    targets: dict[str, Doc | Item] = {**read_docs(kb, names), **read_items(kb, names)}
    for row, name in zip(rows, names, strict=True):
        with _blaming(row):
            if name not in targets:
                targets[name] = find_doc_or_item(kb, whole(name))
            for topic in row.values("topic"):
                yield targets[name], _named(known, topic)


def _named(known: TopicNames, name: str) -> Topic:
    return known.put(replace(known.get(name) or known.new(name), discovered=False))


@contextmanager
def _blaming(row: Row) -> Iterator[None]:
    try:
        yield
    except (InputError, NotFoundError) as error:
        raise row.error(str(error)) from error
