"""Read and write what the catalogue knows of documents: fields, editions and amendments."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from graphdb.errors import NotFoundError
from graphdb.records.catalogue import Entry, Held, Lineage, Link, Listing
from graphdb.records.documents import Citation, Identity
from graphdb.store.base import KnowledgeBase
from graphdb.text.designations import designation_key


def read_lineage(kb: KnowledgeBase, doc_id: str) -> Lineage:
    """A document's editions, amendments and copies. A copy has those of its original."""
    for row in kb.graph.read("catalogue/lineage", id=doc_id):
        return Lineage(**{name: tuple(ids) for name, ids in row.items()})
    raise NotFoundError(f"There is no document {doc_id!r}. `normgraph docs` lists them.")


def read_entries(kb: KnowledgeBase) -> list[Entry]:
    """Every document, by id, with the identity that it states itself."""
    entries = []
    for row in kb.graph.read("catalogue/entries"):
        listing = Listing(*row["listing"])
        wording = None if row["wording"] is None else frozenset(row["wording"])
        values = frozenset(row["stated_values"] or ())
        held = Held(listing.id, row["source"], _identity(row["identity"]), wording, values)
        entries.append(Entry(held, listing, row["scanned_as"], row["linked_as"], row["clauses"]))
    return entries


def _identity(stored: str) -> Identity:
    fields = json.loads(stored)
    for relation in ("supersedes", "amends"):
        fields[relation] = tuple(Citation(**citation) for citation in fields.get(relation, ()))
    return Identity(**fields)


def read_links(kb: KnowledgeBase) -> set[Link]:
    """The SUPERSEDES and AMENDS edges that the catalogue derived."""
    return {Link(**row) for row in kb.graph.read("catalogue/links")}


def write_wordings(kb: KnowledgeBase, docs: Iterable[Held]) -> None:
    """Keep documents' sampled phrases and their values until the documents are written again."""
    rows = [
        {"id": doc.id, "wording": sorted(doc.wording or ()), "stated_values": sorted(doc.values)}
        for doc in docs
    ]
    kb.graph.write("catalogue/wordings", rows=rows)


def write_catalogue(
    kb: KnowledgeBase, listings: Iterable[Listing], added: Iterable[Link], dropped: Iterable[Link]
) -> None:
    """Change fields and edges together."""
    rows = [
        {"fields": asdict(doc), "key": doc.designation and designation_key(doc.designation)}
        for doc in listings
    ]
    gone, new = ([asdict(link) for link in links] for links in (dropped, added))
    with kb.graph.transaction() as tx:
        for name, changes in (("list", rows), ("unlink", gone), ("link", new)):
            if changes:  # a statement's first run costs its planning, even with no rows
                tx.write(f"catalogue/{name}", rows=changes)


def forget_progress(kb: KnowledgeBase) -> None:
    """Make every document due for the catalogue again."""
    kb.graph.write("catalogue/forget_progress")
