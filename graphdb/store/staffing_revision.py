"""Changes to people and projects, and the token by which readers know that their cache is stale."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from graphdb.store.base import KnowledgeBase
from graphdb.store.format import store_record
from graphdb.store.graph import Row, Transaction

# Neo4j holds about 4 kB for each edge that is not yet committed.
MOST_UNCOMMITTED_EDGES = 60_000
ROWS_A_STATEMENT = 2_000


class StaffingChange(Transaction):
    """One transaction or, for more edges than the server can hold uncommitted, several in turn.

    Each renews the token. That takes a lock, so changes come one at a time.
    """

    def __init__(self, kb: KnowledgeBase, stack: ExitStack) -> None:
        self.kb, self._stack = kb, stack
        self._begin()

    def run(self, name: str, parameters: Row) -> list[Row]:
        return self._tx.run(name, parameters)

    def write_rows(self, name: str, rows: Sequence[Any]) -> None:
        """Run a statement on ``$rows``, a part at a time. It returns how many edges it touched."""
        for start in range(0, len(rows), ROWS_A_STATEMENT):
            self.write_edges(name, rows=rows[start : start + ROWS_A_STATEMENT])

    def write_edges(self, name: str, /, **parameters: Any) -> int:
        """Run a statement that returns ``edges``, and commit if enough have piled up."""
        edges: int = self.write(name, **parameters)[0]["edges"]
        self._uncommitted += edges
        if self._uncommitted > MOST_UNCOMMITTED_EDGES:
            self._stack.close()
            self._begin()
        return edges

    def _begin(self) -> None:
        self._tx = self._stack.enter_context(self.kb.graph.transaction())
        self._uncommitted = 0
        self.write("store/update", changes={"staffing_revision": uuid.uuid4().hex})


def staffing_revision(kb: KnowledgeBase) -> str:
    """The current token; empty before the first write. Read it before what you cache."""
    return str(store_record(kb.graph).get("staffing_revision", ""))


@contextmanager
def staffing_change(kb: KnowledgeBase) -> Iterator[StaffingChange]:
    """A change that commits when the block ends without an error."""
    with ExitStack() as stack:
        yield StaffingChange(kb, stack)
