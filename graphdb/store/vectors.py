"""Clauses' sentence vectors, and their states in the Chinese BERT.

A vector is stored twice: as a list for Neo4j's index, and as ``code``, 16-bit floats in one byte
string, which is far quicker to read back. A clause that the encoder cannot read has an empty code.
States are stored as a code alone.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from graphdb.store.format import prepare, update_record
from graphdb.store.graph import Graph
from graphdb.text.encoder import Vectors

CODE = np.dtype("<f2")


def unencoded(graph: Graph) -> list[str]:
    """The ids of the clauses that the encoder has not seen."""
    return [row["id"] for row in graph.read("vectors/pending")]


def write_vectors(graph: Graph, ids: Sequence[str], vectors: Vectors) -> None:
    """Store a vector for each clause. Zeros are stored as no vector."""
    rows = [
        {"id": id_, "code": _code(vector), "vector": vector.tolist() if vector.any() else None}
        for id_, vector in zip(ids, vectors, strict=True)
    ]
    graph.write("vectors/set", rows=rows)


def read_vectors(graph: Graph, ids: Iterable[str] | None = None) -> tuple[list[str], Vectors]:
    """Of these clauses, or of all, the ids of those that have a vector, and a row for each."""
    rows = graph.read("vectors/all") if ids is None else graph.read("vectors/by_id", ids=list(ids))
    return [row["id"] for row in rows], decoded([row["code"] for row in rows])


def stateless(graph: Graph) -> list[str]:
    """The ids of the clauses that the Chinese BERT has not seen."""
    return [row["id"] for row in graph.read("vectors/stateless")]


def write_states(graph: Graph, ids: Sequence[str], states: Vectors) -> None:
    """Store a row of states for each clause. Zeros are stored as an empty code."""
    rows = [{"id": id_, "states": _code(row)} for id_, row in zip(ids, states, strict=True)]
    graph.write("vectors/set_states", rows=rows)


def read_states(graph: Graph, ids: Sequence[str], dimensions: int) -> Vectors:
    """A row for each of these clauses; zeros where it has no states."""
    codes = {row["id"]: row["states"] for row in graph.read("vectors/states", ids=ids)}
    return decoded([codes.get(id_) for id_ in ids], dimensions)


def clear_states(graph: Graph) -> None:
    """Delete every clause's states."""
    while graph.write("vectors/clear_states")[0]["cleared"]:
        pass


def decoded(codes: Sequence[bytes | None], dimensions: int = 0) -> Vectors:
    """A row for each stored code; zeros where there is none, ``dimensions`` wide if all are so."""
    size = max((len(code) for code in codes if code), default=dimensions * CODE.itemsize)
    blank = bytes(size)
    flat = np.frombuffer(b"".join(code or blank for code in codes), CODE)
    return flat.reshape(len(codes), size // CODE.itemsize).astype(np.float32)


def clear_vectors(graph: Graph) -> None:
    """Delete every vector, and begin an index that can take those of another model."""
    update_record(graph, schema=None)  # if we die without an index, the next to open makes one
    graph.write("vectors/drop_index")
    while graph.write("vectors/clear")[0]["cleared"]:
        pass
    prepare(graph)


def _code(row: Vectors) -> bytes:
    return row.astype(CODE).tobytes() if row.any() else b""
