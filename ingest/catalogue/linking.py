"""Turns the citations in stored clauses into References, and points those at what is held."""

from collections.abc import Collection, Container, Iterator, Sequence
from dataclasses import replace

from graphdb.records.catalogue import Listing, Reference
from graphdb.records.documents import Citation, Item, printed_name
from graphdb.store.base import KnowledgeBase
from graphdb.store.items import items_of
from graphdb.store.references import read_clause_numbers, write_citations
from graphdb.text.citations import context_of, find_citations
from graphdb.text.designations import designation_key
from graphdb.text.editions import edition_matches
from ingest.catalogue.shelf import Shelf


def name_of(listing: Listing) -> str:
    """The name by which a document's citations of itself are known."""
    return printed_name(listing.designation or "", listing.edition)


def citations_of(
    listing: Listing, items: Sequence[Item], house_bodies: Container[str], amends: bool
) -> Iterator[tuple[Item, Citation]]:
    """Each clause's citations. A document that names itself cites at most its own clauses.

    In one that `amends` another, a number that it lacks is the other's, and no broken citation.
    """
    context = context_of(items, house_bodies)
    own_key = designation_key(listing.designation or "")
    for item in items:
        for mention in find_citations(f"{item.title}\n\n{item.text}", context):
            citation = mention.citation
            if designation_key(citation.designation or "") == own_key and (
                not citation.edition or edition_matches(citation.edition, listing.edition)
            ):
                citation = replace(citation, designation=None, edition=None)
            foreign = amends and citation.clause not in context.numbers
            if citation.designation or not (foreign or citation.clause in (None, item.number)):
                yield item, citation


class Linker:
    """Resolves References against one state of the catalogue."""

    def __init__(self, kb: KnowledgeBase, shelf: Shelf) -> None:
        self._kb = kb
        self._shelf = shelf
        self._numbers: dict[str, dict[str, str]] = {}

    def scan(
        self, listings: Sequence[Listing], house_bodies: Collection[str], amending: Container[str]
    ) -> None:
        """Find and store the citations of some documents, in one transaction."""
        clauses: dict[str, list[Item]] = {listing.id: [] for listing in listings}
        for item in items_of(self._kb.graph, *clauses):
            clauses[item.doc].append(item)
        references: dict[str, Reference] = {}
        quotes: dict[str, dict[str, str]] = {}
        for listing in listings:
            amends = listing.id in amending
            for item, citation in citations_of(listing, clauses[listing.id], house_bodies, amends):
                reference = _reference(citation, listing.id)
                references.setdefault(reference.id, reference)
                quotes.setdefault(item.id, {}).setdefault(reference.id, citation.quote)
        names = {listing.id: name_of(listing) for listing in listings}
        write_citations(self._kb, names, house_bodies, self.resolve(references.values()), quotes)

    def resolve(self, references: Collection[Reference]) -> list[Reference]:
        """Each Reference with its Item if that is held, or else with its Doc if that is."""
        docs = [self._doc(reference) for reference in references]
        wanted = {doc for doc, r in zip(docs, references, strict=True) if doc and r.clause}
        self._numbers |= read_clause_numbers(self._kb, wanted - self._numbers.keys())
        resolved = []
        for doc, reference in zip(docs, references, strict=True):
            item = self._numbers[doc].get(reference.clause) if doc and reference.clause else None
            resolved.append(replace(reference, doc=None if item else doc, item=item))
        return resolved

    def _doc(self, reference: Reference) -> str | None:
        if reference.designation is None:
            return reference.doc
        held = self._shelf.cited(reference.designation, reference.edition)
        return held.id if held else None


def _reference(citation: Citation, doc_id: str) -> Reference:
    """The id holds all the fields, so that a Reference never depends on who cited it first."""
    designation, edition, clause = citation.designation, citation.edition, citation.clause
    if designation is None:
        return Reference(f"|{doc_id}|{clause}", None, None, clause, doc_id)
    return Reference(f"{designation}|{edition or ''}|{clause or ''}", designation, edition, clause)
