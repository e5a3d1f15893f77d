"""What people decided. Computed edges can be rebuilt; these cannot, so they are only added to."""

import getpass
import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime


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
    by: str = field(default_factory=getpass.getuser)
    at: str = field(default_factory=now)
    id: str = field(default_factory=lambda: uuid.uuid4().hex)  # makes the write repeatable
