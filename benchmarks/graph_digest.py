"""Compare whole graphs, by a route that shares no code with backups."""

import hashlib
from collections import Counter

from graphdb.store.base import KnowledgeBase

NAME = "[labels({0}), coalesce({0}.key, {0}.id, properties({0}))]"
NODES = f"MATCH (n) WHERE NOT n:NormgraphLock RETURN {NAME.format('n')}, properties(n)"
EDGES = f"""MATCH (a)-[e]->(b)
    RETURN {NAME.format("a")}, type(e), {NAME.format("b")}, properties(e)"""
OF_THE_DATABASE = ("schema", "for_tests")


def digest(kb: KnowledgeBase, ignore: tuple[str, ...] = ()) -> Counter:
    """Each node, relationship and file: its name, and a hash of all that it holds."""
    found = Counter()
    skipped = {*ignore, *OF_THE_DATABASE}
    with kb.graph.session(fetch_size=1000) as session:
        for query in (NODES, EDGES):
            for *name, properties in session.run(query):
                held = {key: value for key, value in properties.items() if key not in skipped}
                found[" ".join(map(_spelled, name)), _hash(_spelled(held).encode())] += 1
    for folder in (kb.home.originals, kb.home.models):
        for path in folder.rglob("*"):
            if path.is_file():
                found[str(path.relative_to(kb.home.path)), _hash(path.read_bytes())] += 1
    return found


def differences(expected: Counter, found: Counter) -> list[str]:
    """What is missing or changed (-), and what is extra or changed (+)."""
    return sorted(
        [f"{name} -" for name, _ in expected - found]
        + [f"{name} +" for name, _ in found - expected]
    )


def _spelled(value: object) -> str:
    """``repr`` tells 1 from 1.0 and keeps time zones. Labels and maps have no order."""
    if isinstance(value, dict):
        return repr(sorted(value.items()))
    if isinstance(value, list):
        labels, key = value
        return f"{':'.join(sorted(labels))}({_spelled(key)})"
    return repr(value)


def _hash(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=12).digest()
