"""Benchmark sets: a folder with ``graphs.jsonl``, one graph a line."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graphdb.errors import InputError, LimitError
from matching.graphs import Graph

MOST_NODES = 1000  # the public sets stop at 89
MOST_LABELS = 1000  # they have up to 29


@dataclass(frozen=True, eq=False)
class BenchmarkSet:
    """The two splits, each in the file's order."""

    training: tuple[Graph, ...]
    test: tuple[Graph, ...]


def read_set(folder: Path) -> BenchmarkSet:
    """Each line is ``{"n", "edges"}``, with ``"labels"`` and ``"split"`` if it has them."""
    path = folder / "graphs.jsonl"
    if not path.is_file():
        raise InputError(f"{folder} has no graphs.jsonl. Name a folder that has one.")
    training: list[Graph] = []
    test: list[Graph] = []
    codes: dict[str, int] = {}
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            (test if row.get("split") == "test" else training).append(_graph(row, codes))
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            raise InputError(
                f"{path}, line {number}: expected n, edges between 0 and n - 1, "
                "and n labels or none."
            ) from error
    return BenchmarkSet(tuple(training), tuple(test))


def _graph(row: dict[str, Any], codes: dict[str, int]) -> Graph:
    size, names = row["n"], row.get("labels")
    labels = [codes.setdefault(name, len(codes)) for name in names] if names else None
    if size > MOST_NODES or len(codes) > MOST_LABELS:
        raise LimitError(f"A set may have {MOST_NODES} nodes a graph and {MOST_LABELS} labels.")
    if size < 1 or len(names or range(size)) != size or min(map(min, row["edges"]), default=0) < 0:
        raise ValueError
    return Graph.of(size, row["edges"], labels)
