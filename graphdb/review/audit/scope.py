"""The documents under audit, and how they stand to each other."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from graphdb.records.catalogue import Link
from graphdb.records.documents import Doc, Item
from graphdb.search.hits import citation


@dataclass(frozen=True)
class Scope:
    """Findings are sought in `audited`, and judged against what is `current`."""

    docs: dict[str, Doc]
    links: Collection[Link]
    audited: frozenset[str]
    current: frozenset[str]  # in force, or bound by the project in place of what is

    def where(self, item: Item) -> str:
        """A clause as a reader would cite it."""
        return citation(self.docs[item.doc], item)

    def successors(self, doc: str) -> set[str]:
        """The documents that supersede one, directly or through others."""
        return _reach(doc, self._later)

    def editions(self, doc: str) -> set[str]:
        """A document with those that it descends from and those that descend from it."""
        return {doc} | self.successors(doc) | _reach(doc, self._earlier)

    def labels(self, docs: Iterable[str]) -> str:
        """Documents by name."""
        return ", ".join(sorted(self.docs[doc].label for doc in docs))

    @cached_property
    def _later(self) -> dict[str, list[str]]:
        return _grouped((k.target, k.source) for k in self.links if k.relation == "supersedes")

    @cached_property
    def _earlier(self) -> dict[str, list[str]]:
        return _grouped((k.source, k.target) for k in self.links if k.relation == "supersedes")


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def _reach(start: str, steps: dict[str, list[str]]) -> set[str]:
    found: set[str] = set()
    waiting = [start]
    while waiting:
        new = set(steps.get(waiting.pop(), ())) - found
        found |= new
        waiting += new
    return found
