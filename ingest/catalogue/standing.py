"""Derives SUPERSEDES, AMENDS, copies and each document's status. No database is involved."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from graphdb.records.catalogue import Holding, Link, Listing, Relation
from graphdb.records.documents import Citation, Status
from graphdb.text.designations import designation_key, is_issued_once
from ingest.catalogue.families import families, find_copies, is_after, is_later, successions
from ingest.catalogue.overrides import Overrides
from ingest.catalogue.shelf import Shelf


def derive_standing(
    holdings: Sequence[Holding], overrides: Overrides
) -> tuple[list[Listing], set[Link]]:
    """The fields of every Doc and the edges between them. `holdings` have their fields applied."""
    by_id = {holding.id: holding for holding in holdings}
    copies: dict[str, str] = {}
    links: set[Link] = set()
    for family in families(holdings):
        copies |= find_copies(family)
        editions = [holding for holding in family if holding.id not in copies]
        links.update(Link(new, "supersedes", old) for new, old in successions(editions))
    listings = [_listing(holding, copies.get(holding.id)) for holding in holdings]
    shelf = Shelf(listings)
    for holding in holdings:
        links.update(_between_originals(link, copies) for link in _stated(holding, shelf, by_id))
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


def _listing(holding: Holding, copy_of: str | None) -> Listing:
    own = holding.identity
    return Listing(
        holding.id, own.title, own.designation, own.edition, own.date, own.status, copy_of
    )


def _between_originals(link: Link, copies: Mapping[str, str]) -> Link:
    source, target = (copies.get(end, end) for end in (link.source, link.target))
    return Link(source, link.relation, target)


def _stated(holding: Holding, shelf: Shelf, by_id: Mapping[str, Holding]) -> Iterator[Link]:
    own = holding.identity
    stated: dict[Relation, tuple[Citation, ...]] = {
        "supersedes": own.supersedes,
        "amends": own.amends,
    }
    for relation, citations in stated.items():
        for citation in citations:
            for held in shelf.editions(citation.designation or "", citation.edition):
                if _can_follow(holding, by_id[held.id], citation):
                    yield Link(holding.id, relation, held.id)


def _can_follow(new: Holding, old: Holding, citation: Citation) -> bool:
    """A loose citation also fits editions that came after the document that makes it."""
    this, that = new.identity, old.identity
    if designation_key(this.designation or "") == designation_key(that.designation or ""):
        named_exactly = citation.edition == that.edition != this.edition
        return named_exactly or is_later(this, that)
    exact = citation.edition or is_issued_once(that.designation or "")
    return bool(exact) or not is_after(that.date, this.date)


def _statuses(
    by_id: Mapping[str, Holding], links: set[Link], overrides: Overrides, copies: Mapping[str, str]
) -> dict[str, Status]:
    """The statuses that differ from what the documents state. A draft ends only another draft."""
    statuses: dict[str, Status] = {}
    for link in links:
        new, old = by_id[link.source].identity.status, by_id[link.target].identity.status
        takes_effect = new != "draft" or old == "draft"
        if link.relation == "supersedes" and takes_effect and old != "withdrawn":
            statuses[link.target] = "superseded"
    # A word on a copy holds for its edition, unless the standing document has one of its own.
    for doc_id in sorted(
        overrides.fields.keys() & by_id.keys(), key=lambda i: (i not in copies, i)
    ):
        if status := overrides.fields[doc_id].get("status"):
            statuses[copies.get(doc_id, doc_id)] = status
    return statuses
