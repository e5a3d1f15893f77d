"""The clauses related to a clause, and the documents related to a document."""

from dataclasses import replace
from itertools import islice

import numpy as np

from graphdb.records.documents import Doc, Item, full_text
from graphdb.records.hits import Hit
from graphdb.records.links import weight
from graphdb.search.hits import hits, in_order
from graphdb.search.hybrid import CANDIDATES, check_limit
from graphdb.search.keywords import Keywords, keywords_of_text
from graphdb.search.ranking import FOR_CLAUSES, blended
from graphdb.store.base import KnowledgeBase
from graphdb.store.candidates import Scope, by_keywords, by_vector
from graphdb.store.documents import read_docs
from graphdb.store.items import find_doc_or_item
from graphdb.store.links import DOCS, ITEMS, Level, stored_neighbours
from graphdb.store.vectors import read_vectors


def similar(
    kb: KnowledgeBase, name: str, limit: int = 10, *, other_docs: bool = False, why: bool = False
) -> list[Hit]:
    """What is most like the clause or document of this name.

    Documents are ranked by WMD. Clauses are ranked by keywords and meaning, which finds related
    ones better. ``why`` adds each hit's WMD and the words behind it.
    """
    check_limit(limit)
    subject = find_doc_or_item(kb, name)
    if isinstance(subject, Doc):
        found = _similar_docs(kb, subject, limit)
    else:
        found = _similar_items(kb, subject, limit, other_docs)
    if not why:
        return found
    from graphdb.search.evidence import explain  # Numba and POT take a second to import

    level: Level = DOCS if isinstance(subject, Doc) else ITEMS
    evidence = explain(kb, level, subject.id, [hit.id for hit in found])
    return [
        replace(hit, evidence=evidence[hit.id], distance=evidence[hit.id].distance)
        if hit.id in evidence
        else hit
        for hit in found
    ]


def _similar_items(kb: KnowledgeBase, item: Item, limit: int, other_docs: bool) -> list[Hit]:
    original = read_docs(kb, [item.doc])[item.doc].copy_of  # in which the clause would find itself
    excluded = filter(None, (item.doc if other_docs else None, original))
    scope = Scope(excluded_docs=tuple(excluded))
    _, stored = read_vectors(kb.graph, [item.id])
    vector = stored[0] if len(stored) else np.zeros(1, np.float32)
    keywords = keywords_of_text(full_text(item.title, item.text)).lucene(headings=False)
    size = max(2 * limit, CANDIDATES)
    near = by_vector(kb.graph, vector, scope, size)
    found = {c.id: c for c in (*near, *by_keywords(kb.graph, keywords, scope, size))}
    candidates = [candidate for candidate in found.values() if candidate.id != item.id]
    if not candidates:
        return []
    ranked = in_order(candidates, blended(candidates, vector, FOR_CLAUSES), scope)
    edges = stored_neighbours(kb.graph, ITEMS, [item.id]).get(item.id, {})
    best = islice(hits(kb.graph, ranked, Keywords(()), limit), limit)
    return [replace(hit, distance=edges.get(hit.id)) for hit in best]


def _similar_docs(kb: KnowledgeBase, doc: Doc, limit: int) -> list[Hit]:
    subject = doc.copy_of or doc.id
    distances = stored_neighbours(kb.graph, DOCS, [subject]).get(subject, {})
    if limit > len(distances) >= kb.recipe.doc_neighbours:
        from graphdb.search.evidence import nearest_docs

        distances = nearest_docs(kb, subject, limit)
    docs = read_docs(kb, islice(distances, limit))
    return [
        Hit(
            id=id_,
            doc=id_,
            number=None,
            title=docs[id_].title,
            text="",
            score=round(weight(distance), 6),
            citation=docs[id_].label,
            doc_title=docs[id_].title,
            status=docs[id_].status,
            distance=distance,
        )
        for id_, distance in distances.items()
        if id_ in docs
    ]
