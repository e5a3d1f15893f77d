"""Append and read people's decisions."""

from collections.abc import Iterable
from dataclasses import asdict

from graphdb.records.decisions import Decision
from graphdb.store.graph import Graph, Transaction


def append_decisions(graph: Graph | Transaction, decisions: Iterable[Decision]) -> None:
    """Record decisions. Recording one again changes nothing."""
    graph.write("decisions/append", decisions=[asdict(decision) for decision in decisions])


def read_decisions(
    graph: Graph | Transaction, *kinds: str, doc: str | None = None
) -> list[Decision]:
    """The decisions of these kinds, oldest first, dormant ones included."""
    rows = graph.read("decisions/of_kinds", kinds=list(kinds), doc=doc)
    return [Decision(**row["decision"]) for row in rows]
