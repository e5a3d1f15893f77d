"""The store's own record: its format version, its schema and its recipe."""

import hashlib
import logging
import re
from dataclasses import asdict, fields
from typing import Any

import cypher
from graphdb.errors import StoreError
from graphdb.records.recipe import Recipe
from graphdb.store.graph import Graph, Row, Transaction

log = logging.getLogger(__name__)

FORMAT_VERSION = 2


def prepare(graph: Graph) -> None:
    """Make an empty database ours, upgrade an older store, and refuse one that we cannot use."""
    record = store_record(graph)
    if not record:
        _refuse_foreign_data(graph)
    elif record.get("restoring"):
        raise StoreError(
            f"The restore of {record['restoring']} has not finished. If it is no longer running, "
            "repeat `normgraph db restore`."
        )
    elif record["format"] != FORMAT_VERSION:
        refuse_newer(record["format"], "This store")
        _migrate(graph)
        record = store_record(graph)
    schema = cypher.names("schema")
    digest = hashlib.sha256(" ".join(map(cypher.statement, schema)).encode()).hexdigest()[:16]
    if record.get("schema") != digest:
        for name in schema:
            graph.run(name)
        graph.read("store/await_indexes")
        initial = {"format": FORMAT_VERSION, **asdict(Recipe())}
        graph.write("store/create", initial=initial, schema=digest)


def refuse_newer(version: int, subject: str) -> None:
    """Refuse a store or a backup that a later release wrote."""
    if version > FORMAT_VERSION:
        raise StoreError(
            f"{subject} has format {version}, and this normgraph reads up to {FORMAT_VERSION}. "
            "Upgrade normgraph. Nothing was changed."
        )


def own_labels() -> list[str]:
    """The node labels that normgraph uses. Each has a constraint or an index."""
    return _in_schema(r"FOR \(\w+:(\w+)\)")


def own_indexes() -> list[str]:
    """The names of normgraph's indexes, those behind its constraints included."""
    return _in_schema(r"(\w+) IF NOT EXISTS")


def store_record(graph: Graph) -> Row:
    """The properties of the store's record; none before the first use."""
    rows = graph.read("store/record")
    return rows[0]["record"] if rows else {}


def update_record(graph: Graph, **changes: Any) -> None:
    """Set properties of the store's record. ``None`` removes one."""
    graph.write("store/update", changes=changes)


def stored_recipe(graph: Graph) -> Recipe:
    """The recipe that the store is built with."""
    record = store_record(graph)
    return Recipe(**{f.name: record[f.name] for f in fields(Recipe) if f.name in record})


def _in_schema(pattern: str) -> list[str]:
    schema = "\n".join(map(cypher.statement, cypher.names("schema")))
    return sorted(set(re.findall(pattern, schema)))


def _migrate(graph: Graph) -> None:
    """Run ``cypher/migrations/<version>/`` for each version that the store has yet to reach."""
    with graph.exclusive():
        for version in range(store_record(graph)["format"] + 1, FORMAT_VERSION + 1):
            log.info("Upgrading the store to format %d.", version)
            for name in cypher.names(f"migrations/{version}"):
                with graph.session() as session:  # so that a statement can commit in batches
                    Transaction(session).run(name, {})
            update_record(graph, format=version, schema=None)


def _refuse_foreign_data(graph: Graph) -> None:
    stray = graph.read("store/stray_label", labels=own_labels())
    # Another normgraph may have begun to use the database since we looked for the record.
    if stray and not store_record(graph):
        raise StoreError(
            f"The database at {graph.address.uri} has {stray[0]['label']} nodes that normgraph "
            "did not make. Point NEO4J_URI or NEO4J_DATABASE at another. Nothing was changed."
        )
