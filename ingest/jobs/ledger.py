"""Decide which Doc a file is: one that we hold, its replacement, or a new one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import PurePath

from graphdb.records.decisions import now
from graphdb.records.documents import Document, Identity
from graphdb.records.holdings import Holding
from graphdb.records.ids import free_id
from graphdb.text.designations import designation_key
from graphdb.text.editions import edition_key


class Ledger:
    """The store's holdings, kept up to date while a load adds to them."""

    def __init__(self, holdings: Iterable[Holding]) -> None:
        self._by_id: dict[str, Holding] = {}
        self._by_sha: dict[str, dict[str, Holding]] = defaultdict(dict)
        self._by_source: dict[str, dict[str, Holding]] = defaultdict(dict)
        self._removed_by_name: dict[str, list[Holding]] = defaultdict(list)
        for holding in holdings:
            self.enter(holding)
            if holding.removed:
                self._removed_by_name[re.sub(r"~\d+$", "", holding.id)].append(holding)

    def enter(self, holding: Holding) -> None:
        """Note a holding, in place of any earlier one with its id."""
        if earlier := self._by_id.get(holding.id):
            del (
                self._by_sha[earlier.sha256][earlier.id],
                self._by_source[earlier.source][earlier.id],
            )
        self._by_id[holding.id] = holding
        self._by_sha[holding.sha256][holding.id] = holding
        self._by_source[holding.source][holding.id] = holding

    def held(self, sha256: str) -> list[Holding]:
        """The documents of the file with these bytes, if every one of them is in the store."""
        found = [held for held in self._by_sha[sha256].values() if not held.removed]
        return found if found and len(found) == found[0].parts else []

    def needs(self, sha256: str) -> bool:
        """Whether any stored document was read from the file with these bytes."""
        return any(not held.removed for held in self._by_sha[sha256].values())

    def predecessor(self, source: str, sha256: str, document: Document) -> Holding | None:
        """The document, stored or removed, whose place this one takes."""
        return self._likeliest(self._by_part(source, sha256), source, document)

    def place(self, source: str, sha256: str, documents: Sequence[Document]) -> list[Holding]:
        """Enter a holding for each of a file's documents."""
        by_part = self._by_part(source, sha256)
        placed: list[Holding] = []
        for document in documents:
            identity, earlier = document.identity, self._likeliest(by_part, source, document)
            placed.append(
                Holding(
                    id=earlier.id if earlier else free_id(_name(source, document), self._by_id),
                    source=source,
                    sha256=sha256,
                    title=identity.title,
                    designation=identity.designation,
                    edition=identity.edition,
                    part=document.id,
                    parts=len(documents),
                    clauses=len(document.clauses),
                    loaded_at=now(),
                )
            )
            self.enter(placed[-1])
        return placed

    def dropped(self, placed: Sequence[Holding]) -> list[Holding]:
        """Mark as removed the documents that a clause table had before, and has no longer."""
        parts = {holding.part for holding in placed}
        at_source = self._by_source[placed[0].source].values()
        gone = [held for held in at_source if held.part not in parts and not held.removed]
        for held in gone:
            self.enter(replace(held, removed=True))
        return gone

    def _by_part(self, source: str, sha256: str) -> dict[str | None, list[Holding]]:
        """The documents with these bytes, then those at this path, the latest first."""
        at_source = sorted(self._by_source[source].values(), key=lambda held: held.loaded_at)
        by_part: dict[str | None, list[Holding]] = defaultdict(list)
        for held in (*self._by_sha[sha256].values(), *reversed(at_source)):
            by_part[held.part].append(held)
        return by_part

    def _likeliest(
        self, by_part: dict[str | None, list[Holding]], source: str, document: Document
    ) -> Holding | None:
        namesakes = self._removed_by_name[_name(source, document)]
        earlier = chain(
            (held for held in by_part[document.id] if not _differs(held, document.identity)),
            (held for held in namesakes if self._returns(held, document.identity)),
        )
        return next(earlier, None)

    def _returns(self, removed: Holding, identity: Identity) -> bool:
        """Whether a file of the same name, from another folder, is a removed document again."""
        still_removed = self._by_id[removed.id].removed
        return still_removed and removed.title == identity.title and not _differs(removed, identity)


def _name(source: str, document: Document) -> str:
    return document.id or PurePath(source).name


def _differs(held: Holding, identity: Identity) -> bool:
    """Whether a file is another edition or another standard, and so no replacement."""
    other_edition = edition_key(held.edition) != edition_key(identity.edition)
    if held.designation and identity.designation:
        return other_edition or designation_key(held.designation) != designation_key(
            identity.designation
        )
    return other_edition and bool(held.edition and identity.edition)
