"""The outcome of one of the doctor's checks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

EXAMPLES = 3


@dataclass(frozen=True, slots=True)
class Check:
    """What was checked and what was found. A warning needs no repair."""

    name: str
    status: Literal["ok", "warning", "problem"]
    detail: str


def verdict(name: str, rule: str, offenders: Sequence[object], remedy: str) -> Check:
    """A rule holds if nothing offends against it."""
    if not offenders:
        return Check(name, "ok", rule)
    more = f" and {len(offenders) - EXAMPLES:,} more" if len(offenders) > EXAMPLES else ""
    named = ", ".join(sorted(map(str, offenders))[:EXAMPLES])
    return Check(name, "problem", f"{rule} Not so: {named}{more}. {remedy}")
