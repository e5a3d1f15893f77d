"""The catalogue's stage of a load: fields, editions, copies and citations.

Each step finds its own work from marks in the store, and sets them only when that work is
committed. So a run may stop anywhere, and the next one completes it.
"""

from collections.abc import Sequence
from dataclasses import replace

from graphdb.records.catalogue import Entry, Held, Listing
from graphdb.records.progress import Progress, silent
from graphdb.store import catalogue, references
from graphdb.store.base import KnowledgeBase
from graphdb.store.decisions import read_decisions
from graphdb.store.items import items_of
from graphdb.text.designations import house_body, origin_key
from graphdb.threads import chunks
from ingest.catalogue.families import families
from ingest.catalogue.linking import Linker, name_of
from ingest.catalogue.overrides import KINDS, standing
from ingest.catalogue.shelf import Shelf
from ingest.catalogue.standing import derive_standing
from ingest.catalogue.wording import sample_wording, stated_values

CLAUSES_AT_ONCE = 1500  # about 5,000 edges a transaction: quick, and far below the server's limit
REFERENCES_AT_ONCE = 500


def refresh_catalogue(
    kb: KnowledgeBase, progress: Progress = silent, *, everything: bool = False
) -> None:
    """Bring the catalogue up to date with the stored documents and with people's decisions."""
    with kb.graph.exclusive():
        if everything:
            catalogue.forget_progress(kb)
        entries = catalogue.read_entries(kb)
        listings = _update_standing(kb, entries)
        shelf = Shelf(listings)
        linker = Linker(kb, shelf)
        _repoint(kb, linker, shelf, entries, listings)
        _scan(kb, linker, entries, listings, progress)
        references.delete_orphans(kb)


def _update_standing(kb: KnowledgeBase, entries: Sequence[Entry]) -> list[Listing]:
    overrides = standing(read_decisions(kb.graph, *KINDS))
    docs = _with_wordings(kb, [overrides.applied_to(entry.held) for entry in entries])
    listings, links = derive_standing(docs, overrides)
    changed = [new for new, entry in zip(listings, entries, strict=True) if new != entry.listing]
    stored = catalogue.read_links(kb)
    if changed or links != stored:
        catalogue.write_catalogue(kb, changed, sorted(links - stored), sorted(stored - links))
    return listings


def _with_wordings(kb: KnowledgeBase, docs: Sequence[Held]) -> list[Held]:
    """Only documents with a namesake are compared, so only their wording is sampled."""
    sampled = {}
    for doc in (h for family in families(docs) for h in family if h.wording is None):
        texts = [f"{item.title} {item.text}" for item in items_of(kb.graph, doc.id)]
        sampled[doc.id] = replace(doc, wording=sample_wording(texts), values=stated_values(texts))
    if sampled:
        catalogue.write_wordings(kb, sampled.values())
    return [sampled.get(doc.id, doc) for doc in docs]


def _repoint(
    kb: KnowledgeBase,
    linker: Linker,
    shelf: Shelf,
    entries: Sequence[Entry],
    listings: Sequence[Listing],
) -> None:
    """Follow each standard whose editions came, went, or changed their text or status."""
    states = {
        listing: state
        for listing, entry in zip(listings, entries, strict=True)
        if (state := _state(listing, shelf)) != entry.linked_as
    }
    if not states:
        return
    origins = {origin_key(listing.designation) for listing in states if listing.designation}
    stored = references.references_near(kb, [listing.id for listing in states], origins)
    moved = [new for new, old in zip(linker.resolve(stored), stored, strict=True) if new != old]
    # If this stops half way and the change is then undone, the old marks would look current.
    references.mark_linked(kb, dict.fromkeys(listing.id for listing in states))
    for batch in chunks(moved, REFERENCES_AT_ONCE):
        references.repoint(kb, batch)
    references.mark_linked(kb, {listing.id: state for listing, state in states.items()})


def _state(listing: Listing, shelf: Shelf) -> str:
    kin = shelf.kin(listing.designation) if listing.designation else ()
    return ";".join(f"{k.id},{k.designation},{k.edition},{k.date},{k.status}" for k in kin)


def _scan(
    kb: KnowledgeBase,
    linker: Linker,
    entries: Sequence[Entry],
    listings: Sequence[Listing],
    progress: Progress,
) -> None:
    bodies = {body for listing in listings if (body := house_body(listing.designation or ""))}
    amending = {entry.held.id for entry in entries if entry.held.identity.amends}
    reopened = references.reopen_for_bodies(kb, bodies)
    due = [
        (listing, entry.clauses)
        for listing, entry in zip(listings, entries, strict=True)
        if entry.scanned_as != name_of(listing) or listing.id in reopened
    ]
    batch, size = [], 0
    for done, (listing, clauses) in enumerate(due, 1):
        batch.append(listing)
        size += clauses
        if size >= CLAUSES_AT_ONCE or done == len(due):
            linker.scan(batch, bodies, amending)
            progress("Finding citations", done, len(due))
            batch, size = [], 0
