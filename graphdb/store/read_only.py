"""Run a user's Cypher behind the guard, within limits of time, memory and rows."""

import re
import threading
import time
from concurrent.futures import Future, wait
from contextlib import closing, suppress

import neo4j
from neo4j.exceptions import AuthError, BrokenRecordError, Neo4jError

from graphdb.errors import QueryError
from graphdb.records.queries import QueryLimits, QueryResult
from graphdb.settings import Address
from graphdb.store.graph import Graph, Row, Transaction
from graphdb.store.guard import check_plan, check_text, unescaped
from graphdb.store.values import PlainValues

ROWS_A_FETCH = 1000
WATCH_SECONDS = 0.02  # a megabyte or two arrives between two looks
SERVER_GRACE_SECONDS = 1  # the server's own timeout is for a client that has died
LONGEST_SECONDS = 86_400  # Bolt cannot send an endless timeout as a number


def run_read_only(address: Address, text: str, parameters: Row, limits: QueryLimits) -> QueryResult:
    """The query's result, or a :class:`QueryError`.

    Neo4j does not interrupt one long expression, so the deadline is kept here. The query has a
    connection of its own, because hanging up is the driver's only way to abandon one.
    """
    text = unescaped(text)
    check_text(text)
    deadline = time.monotonic() + limits.seconds
    with closing(Graph(address)) as graph:
        run = _Run(graph, text, parameters, limits)
        threading.Thread(target=run.work, daemon=True).start()
        while not wait([run.outcome], WATCH_SECONDS).done:
            if time.monotonic() > deadline:
                raise _too_slow(limits)
            if run.bytes_of_arriving_row() > limits.row_megabytes * 1e6:
                raise QueryError(
                    f"One row of the result is larger than {limits.row_megabytes:g} MB. "
                    "Return many rows instead of one long list."
                )
        return run.outcome.result()


class _Run:
    def __init__(self, graph: Graph, text: str, parameters: Row, limits: QueryLimits) -> None:
        self.outcome: Future[QueryResult] = Future()
        self._graph = graph
        self._text = text
        self._parameters = parameters
        self._limits = limits
        self._session: neo4j.Session | None = None

    def work(self) -> None:
        try:
            options = {"default_access_mode": neo4j.READ_ACCESS, "fetch_size": ROWS_A_FETCH}
            with self._graph.session(**options) as self._session:
                result = self._attempt(self._session)
            self.outcome.set_result(result)
        except Exception as error:
            self.outcome.set_exception(error)

    def bytes_of_arriving_row(self) -> int:
        """The driver has no limit on a row's size, and tells it to nobody, so we look."""
        with suppress(AttributeError):  # while there is no connection
            return int(self._session._connection.inbox._buffer.used)  # type: ignore[union-attr]
        return 0

    def _attempt(self, session: neo4j.Session) -> QueryResult:
        timeout = min(self._limits.seconds, LONGEST_SECONDS) + SERVER_GRACE_SECONDS
        with closing(session.begin_transaction(timeout=timeout)) as tx:
            plug_ins = [row["name"] for row in Transaction(tx).read("guard/plug_in_functions")]
        check_text(self._text, plug_ins)
        try:
            # Apart, since explaining an administration command ends a transaction's other uses.
            with closing(session.begin_transaction(timeout=timeout)) as tx:
                explained = tx.run(f"EXPLAIN {self._text}", self._parameters).consume()
            check_plan(explained.query_type, explained.plan)
            with closing(session.begin_transaction(timeout=timeout)) as tx:
                return self._collect(tx)
        except AuthError:
            raise
        except Neo4jError as error:
            raise _explained(error, self._limits) from error
        except RecursionError as error:
            raise QueryError("The result's lists and maps are nested too deeply.") from error
        except (BrokenRecordError, OverflowError, TypeError, ValueError) as error:
            reason = error.__cause__ or error
            raise QueryError(f"A value cannot pass between Neo4j and Python: {reason}") from error

    def _collect(self, tx: neo4j.Transaction) -> QueryResult:
        records = tx.run(self._text, self._parameters)
        columns = tuple(records.keys())
        values = PlainValues()
        rows: list[Row] = []
        cut = None
        for record in records:
            if len(rows) == self._limits.rows:
                cut = f"The result was cut at the limit of {len(rows):,} rows."
                break
            if values.size > self._limits.megabytes * 1e6:
                cut = f"The result was cut at {self._limits.megabytes:g} MB: {len(rows):,} rows."
                break
            rows.append(dict(zip(columns, map(values.convert, record), strict=True)))
        records.consume()
        if keys := values.missing_ends():
            values.convert(Transaction(tx).read("guard/nodes", keys=keys))
        nodes = values.nodes
        edges = (e for e in values.relationships.values() if e.start in nodes and e.end in nodes)
        return QueryResult(columns, rows, tuple(nodes.values()), tuple(edges), cut)


def _explained(error: Neo4jError, limits: QueryLimits) -> QueryError:
    code = error.code or ""
    if "TimedOut" in code:
        return _too_slow(limits)
    if "Memory" in code:
        return QueryError(
            "The query needs more memory than Neo4j allows one. Match less, or add a LIMIT "
            "before sorting or collecting."
        )
    if "conflicting values for execution mode" in (error.message or ""):
        return QueryError("PROFILE is not available here. Run the query without it.")
    # Neo4j ends with the place, which counts our EXPLAIN, and then quotes the line.
    reason, *place = re.split(r" \(line (\d+), column (\d+) \(offset", error.message or code)
    if place:
        line, column = int(place[0]), int(place[1])
        reason += f" (line {line}, column {max(column - len('EXPLAIN ') * (line == 1), 1)})"
    return QueryError(" ".join(reason.split()))


def _too_slow(limits: QueryLimits) -> QueryError:
    return QueryError(
        f"The query was stopped at the time limit of {limits.seconds:g} s. "
        "Narrow its patterns, or allow it more time."
    )
