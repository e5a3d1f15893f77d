"""What people decided. Computed edges can be rebuilt; these cannot, so they are only added to."""

import getpass
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime

_decider: ContextVar[str] = ContextVar("decider", default="")


def decider() -> str:
    """Who decides: the name given to :func:`deciding_as`, or else this machine's user."""
    return _decider.get() or getpass.getuser()


@contextmanager
def deciding_as(name: str) -> Iterator[None]:
    """Sign this thread's decisions with a name. The app has many users under one account."""
    token = _decider.set(name)
    try:
        yield
    finally:
        _decider.reset(token)


def now() -> str:
    """The time in ISO 8601, in UTC, so that text order is time order."""
    return datetime.now(UTC).isoformat(timespec="microseconds")


@dataclass(frozen=True, slots=True)
class Decision:
    """One decision. A later one of the same kind on the same matter overrules it."""

    kind: str
    target: str  # the id of the Doc, Item, Task or Designer
    value: str
    doc: str | None = None  # the Doc that the target is or belongs to
    text_hash: str | None = None  # with title and text: the clause as it read when decided
    title: str | None = None
    text: str | None = None
    note: str = ""
    by: str = field(default_factory=decider)
    at: str = field(default_factory=now)
    id: str = field(default_factory=lambda: uuid.uuid4().hex)  # makes the write repeatable
