"""Derives SUPERSEDES, AMENDS, copies and each document's status. No database is involved."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from graphdb.records.catalogue import Held, Link, Listing, Relation
from graphdb.records.documents import Citation, Status
from graphdb.text.designations import designation_key, is_issued_once
from ingest.catalogue.families import families, find_copies, is_after, is_later, successions
from ingest.catalogue.overrides import Overrides
from ingest.catalogue.shelf import Shelf


def derive_standing(docs: Sequence[Held], overrides: Overrides) -> tuple[list[Listing], set[Link]]:
    """The fields of every Doc and the edges between them. `docs` have their fields applied."""
    by_id = {doc.id: doc for doc in docs}
    copies: dict[str, str] = {}
    links: set[Link] = set()
    for family in families(docs):
        copies |= find_copies(family)
        editions = [doc for doc in family if doc.id not in copies]
        links.update(Link(new, "supersedes", old) for new, old in successions(editions))
    listings = [_listing(doc, copies.get(doc.id)) for doc in docs]
    shelf = Shelf(listings)
    for doc in docs:
        links.update(_between_originals(link, copies) for link in _stated(doc, shelf, by_id))
    for link, holds in overrides.links.items():
        if link.source in by_id and link.target in by_id:
            (links.add if holds else links.discard)(_between_originals(link, copies))
    links = {link for link in links if link.source != link.target}
    statuses = _statuses(by_id, links, overrides, copies)
    return [
        replace(listing, status=status)
        if (status := statuses.get(listing.copy_of or listing.id))
        else listing
        for listing in listings
    ], links


def _listing(doc: Held, copy_of: str | None) -> Listing:
    own = doc.identity
    return Listing(doc.id, own.title, own.designation, own.edition, own.date, own.status, copy_of)


def _between_originals(link: Link, copies: Mapping[str, str]) -> Link:
    source, target = (copies.get(end, end) for end in (link.source, link.target))
    return Link(source, link.relation, target)


def _stated(doc: Held, shelf: Shelf, by_id: Mapping[str, Held]) -> Iterator[Link]:
    own = doc.identity
    stated: dict[Relation, tuple[Citation, ...]] = {
        "supersedes": own.supersedes,
        "amends": own.amends,
    }
    for relation, citations in stated.items():
        for citation in citations:
            for held in shelf.editions(citation.designation or "", citation.edition):
                if _can_follow(doc, by_id[held.id], citation):
                    yield Link(doc.id, relation, held.id)


def _can_follow(new: Held, old: Held, citation: Citation) -> bool:
    """A loose citation also fits editions that came after the document that makes it."""
    this, that = new.identity, old.identity
    if designation_key(this.designation or "") == designation_key(that.designation or ""):
        named_exactly = citation.edition == that.edition != this.edition
        return named_exactly or is_later(this, that)
    exact = citation.edition or is_issued_once(that.designation or "")
    return bool(exact) or not is_after(that.date, this.date)


def _statuses(
    by_id: Mapping[str, Held], links: set[Link], overrides: Overrides, copies: Mapping[str, str]
) -> dict[str, Status]:
    """The statuses that differ from what the documents state. A draft ends only another draft."""
    statuses: dict[str, Status] = {}
    despite: dict[str, set[str]] = defaultdict(set)
    # A word on a copy holds for its edition, unless the standing document has one of its own.
    for doc_id in sorted(
        overrides.fields.keys() & by_id.keys(), key=lambda i: (i not in copies, i)
    ):
        if status := overrides.fields[doc_id].get("status"):
            original = copies.get(doc_id, doc_id)
            statuses[original] = status
            despite[original].update(copies.get(i, i) for i in overrides.despite.get(doc_id, ()))
    ended: dict[str, Status] = {}
    for link in links:
        new, old = (statuses.get(i, by_id[i].identity.status) for i in (link.source, link.target))
        takes_effect = link.relation == "supersedes" and (new != "draft" or old == "draft")
        pinned = link.target in statuses and (
            old != "in force" or link.source in despite[link.target]
        )
        if takes_effect and old != "withdrawn" and not pinned:
            ended[link.target] = "superseded"
    return statuses | ended
