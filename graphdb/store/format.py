"""The store's own record: its format version, its schema and its recipe."""

import hashlib
import re
from dataclasses import asdict, fields
from typing import Any

import cypher
from graphdb.errors import StoreError
from graphdb.records.recipe import Recipe
from graphdb.store.graph import Graph, Row

FORMAT_VERSION = 1


def prepare(graph: Graph) -> None:
    """Make an empty database ours, and refuse one that we cannot work with."""
    record = store_record(graph)
    if not record:
        _refuse_foreign_data(graph)
    elif record["format"] > FORMAT_VERSION:
        raise StoreError(
            f"This store has format {record['format']}, and this normgraph reads up to "
            f"{FORMAT_VERSION}. Upgrade normgraph. Nothing was changed."
        )
    schema = cypher.names("schema")
    digest = hashlib.sha256(" ".join(schema).encode()).hexdigest()[:16]
    if record.get("schema") != digest:
        for name in schema:
            graph.run(name)
        graph.read("store/await_indexes")
        initial = {"format": FORMAT_VERSION, **asdict(Recipe())}
        graph.write("store/create", initial=initial, schema=digest)


def own_labels() -> list[str]:
    """The node labels that normgraph uses. Each has a constraint or an index."""
    schema = "\n".join(map(cypher.statement, cypher.names("schema")))
    return sorted(set(re.findall(r"FOR \(\w+:(\w+)\)", schema)))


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


def _refuse_foreign_data(graph: Graph) -> None:
    stray = graph.read("store/stray_label", labels=own_labels())
    # Another normgraph may have begun to use the database since we looked for the record.
    if stray and not store_record(graph):
        raise StoreError(
            f"The database at {graph.address.uri} has {stray[0]['label']} nodes that normgraph "
            "did not make. Point NEO4J_URI or NEO4J_DATABASE at another. Nothing was changed."
        )
