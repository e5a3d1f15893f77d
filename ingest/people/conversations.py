"""From who spoke when, and to whom, to how much each two people talked."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from graphdb.records.staffing import Pair
from ingest.people.findings import Circle, pair_of

REPLY_SECONDS = 300  # after a longer silence, a message starts something new
# Speaking next may be chance. Naming, quoting or answering somebody is not.
ADDRESSED_STRENGTH = 3


@dataclass(frozen=True, slots=True)
class Message:
    """A chat message without its words."""

    sender: str
    time: float
    addressees: frozenset[str] = frozenset()
    thread: str | None = None


def chat_circle(
    chat_id: str | None, name: str, members: Collection[str], messages: Iterable[Message]
) -> Circle:
    """A message goes to those it addresses or, if none, to the person who spoke just before."""
    counts: Counter[Pair] = Counter()
    strengths: Counter[Pair] = Counter()
    latest: dict[str | None, Message] = {}
    for message in sorted((m for m in messages if m.sender in members), key=lambda m: m.time):
        before, latest[message.thread] = latest.get(message.thread), message
        others, strength = message.addressees - {message.sender}, ADDRESSED_STRENGTH
        if (
            not others
            and before
            and (message.thread or message.time - before.time <= REPLY_SECONDS)
        ):
            others, strength = frozenset({before.sender} - {message.sender}), 1
        for other in others:
            if other in members:
                counts[pair_of(message.sender, other)] += 1
                strengths[pair_of(message.sender, other)] += strength
    return Circle(chat_id, name, tuple(members), counts, strengths, chat=True)
