"""Run the statements in ``cypher/`` on a database, and put its failures into plain words."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import neo4j
from neo4j import exceptions

from cypher import statement
from graphdb.errors import HaltedError, ServerError
from graphdb.settings import Address

log = logging.getLogger(__name__)

Row = dict[str, Any]

_BOLT_URI = re.compile(r"(bolt|neo4j)(\+s|\+ssc)?://([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?/?(\?.*)?")
_HALT = re.compile(r"needs to be restarted|Could not (?:append|apply)|DatabaseUnavailable")

CONNECT_SECONDS = 10
IDLE_SECONDS = 1  # a connection unused for this long is checked: the server may have restarted
RETRY_SECONDS = 5  # enough to outlast a deadlock, too short to hide a server that is gone
PATIENCE_SECONDS = 2  # a wait for the writer's lock that is longer than this is explained


class Transaction:
    """Statements that take effect together or not at all."""

    def __init__(
        self, runner: neo4j.Session | neo4j.Transaction | neo4j.ManagedTransaction
    ) -> None:
        self._runner = runner

    def read(self, name: str, /, **parameters: Any) -> list[Row]:
        """The rows of ``cypher/read/<name>.cypher``."""
        return self.run(f"read/{name}", parameters)

    def write(self, name: str, /, **parameters: Any) -> list[Row]:
        """Run ``cypher/write/<name>.cypher``."""
        return self.run(f"write/{name}", parameters)

    def run(self, name: str, parameters: Row) -> list[Row]:
        """Run a statement named by its whole path."""
        # A user's server may default to either version of Cypher.
        result = self._runner.run("CYPHER 5 " + statement(name), parameters)
        columns = result.keys()
        return [dict(zip(columns, record, strict=True)) for record in result]


class Graph:
    """A connection to one database. Threads may share it."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._writer = threading.local()
        if not _BOLT_URI.fullmatch(address.uri):
            raise ServerError("NEO4J_URI is no Neo4j address. Set it to bolt://HOST:PORT.")
        with self._plain_errors():
            self._driver = neo4j.GraphDatabase.driver(
                address.uri,
                auth=(address.username, address.password),
                connection_timeout=CONNECT_SECONDS,
                liveness_check_timeout=IDLE_SECONDS,
                max_transaction_retry_time=RETRY_SECONDS,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )

    def close(self) -> None:
        """Close the connections. The server stays up."""
        self._driver.close()

    def read(self, name: str, /, **parameters: Any) -> list[Row]:
        """The rows of ``cypher/read/<name>.cypher``, in one round trip."""
        with self.session(default_access_mode=neo4j.READ_ACCESS) as session:
            return Transaction(session).read(name, **parameters)

    def write(self, name: str, /, **parameters: Any) -> list[Row]:
        """Run ``cypher/write/<name>.cypher`` in a transaction of its own."""
        return self.run(f"write/{name}", parameters)

    def run(self, name: str, parameters: Row | None = None) -> list[Row]:
        """Like :meth:`write`, for a statement named by its whole path."""
        with self.session() as session:
            return session.execute_write(lambda tx: Transaction(tx).run(name, parameters or {}))

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """A transaction that commits when the block ends without an error."""
        with self.session() as session, session.begin_transaction() as tx:
            yield Transaction(tx)

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Be the only job that changes documents and computed edges, on any machine.

        A thread that holds the lock may take it again. Readers never wait for it.
        """
        if getattr(self._writer, "holds_lock", False):
            yield
            return
        with self.session() as session, session.begin_transaction(timeout=0) as tx:
            notice = threading.Timer(
                PATIENCE_SECONDS, log.info, ["Waiting for another job to end."]
            )
            notice.start()
            try:
                Transaction(tx).write("store/lock")
            finally:
                notice.cancel()
            self._writer.holds_lock = True
            try:
                yield
            finally:
                self._writer.holds_lock = False
            tx.rollback()

    @contextmanager
    def session(self, **options: Any) -> Iterator[neo4j.Session]:
        """The driver's own session, for Cypher that is not ours."""
        options = {"database": self.address.database, "fetch_size": -1} | options
        with self._plain_errors(), self._driver.session(**options) as session:
            yield session

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        server = f"Neo4j at {self.address.uri}"
        try:
            yield
        except exceptions.AuthError as error:
            raise ServerError(
                f"{server} refused the user name or password. "
                "Check NEO4J_USERNAME and NEO4J_PASSWORD."
            ) from error
        except (exceptions.ServiceUnavailable, exceptions.SessionExpired) as error:
            raise ServerError(
                f"Cannot reach {server}. Check that it runs there, then repeat the command."
            ) from error
        except exceptions.Neo4jError as error:
            reason = (error.message or str(error)).splitlines()[0]
            if _HALT.search(f"{error.code} {reason}"):
                raise HaltedError(
                    f"{server} takes no work, as after a full disk. Make room and repeat "
                    "the command, or run `normgraph db start`. Restart a server of your own first."
                ) from error
            raise ServerError(f"{server} failed: {reason}") from error
        except exceptions.DriverError as error:
            raise ServerError(f"Cannot use {server}: {error}") from error
