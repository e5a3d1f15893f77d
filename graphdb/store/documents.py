"""Read stored documents, and find one by what a user calls it."""

from collections.abc import Iterable
from dataclasses import fields

from graphdb.errors import NotFoundError
from graphdb.records.documents import Citation, Doc
from graphdb.records.holdings import Holding
from graphdb.store.base import KnowledgeBase
from graphdb.store.graph import Row
from graphdb.text.designations import designation_key
from graphdb.text.editions import edition_matches
from graphdb.text.lookup import parse_lookup
from graphdb.text.scripts import valid_unicode

_FIELDS = [field.name for field in fields(Doc)]


def list_docs(kb: KnowledgeBase) -> list[Doc]:
    """Every document, by id."""
    return _docs({"doc": doc} for doc in kb.graph.read("documents/list")[0]["docs"])


def read_docs(kb: KnowledgeBase, ids: Iterable[str]) -> dict[str, Doc]:
    """Those of these documents that exist."""
    return {doc.id: doc for doc in _docs(kb.graph.read("documents/by_id", ids=list(ids)))}


def find_doc(kb: KnowledgeBase, name: str) -> Doc:
    """The one document with this id or designation. An ambiguous name lists its candidates."""
    found = docs_named(kb, name)
    if not found:
        raise NotFoundError(f"There is no document {name!r}. `normgraph docs` lists them.")
    if len(found) > 1:
        candidates = ", ".join(f"{doc.id} ({doc.label})" for doc in found)
        raise NotFoundError(f"{name!r} could be {candidates}. Name one by its id.")
    return found[0]


def docs_named(kb: KnowledgeBase, name: str) -> list[Doc]:
    """Every document that this id or designation could mean."""
    name = valid_unicode(name).strip()
    citation = parse_lookup(name)
    return (
        list(read_docs(kb, [name]).values())
        or docs_cited(kb, Citation(name))
        or (docs_cited(kb, citation) if citation and not citation.clause else [])
        or _docs(kb.graph.read("documents/by_loose_id", name=name.lower()))
    )


def docs_cited(kb: KnowledgeBase, citation: Citation) -> list[Doc]:
    """The documents with a citation's designation and, if it names one, its edition."""
    key = designation_key(citation.designation or "")
    held = _docs(kb.graph.read("documents/by_designation", key=key))
    edition = citation.edition
    return [doc for doc in held if edition is None or edition_matches(edition, doc.edition)]


def read_holdings(kb: KnowledgeBase) -> list[Holding]:
    """Where each document came from, removed ones with decisions included."""
    return [Holding(**held) for held in kb.graph.read("documents/holdings")[0]["holdings"]]


def doc_of_row(row: Row) -> Doc:
    """The document in a row that has its properties as ``doc``."""
    stored = {name: row["doc"].get(name) for name in _FIELDS}
    stored["doubts"] = tuple(stored["doubts"] or ())
    return Doc(**stored)


def _docs(rows: Iterable[Row]) -> list[Doc]:
    return [doc_of_row(row) for row in rows]
