"""Search clauses by keywords and by meaning at once."""

import re
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from graphdb.errors import InputError, LimitError
from graphdb.records.hits import Hit
from graphdb.search.hits import STANDING, hits, in_order
from graphdb.search.keywords import Keywords, keywords_of_query
from graphdb.search.ranking import FOR_QUERIES, blended, resembles
from graphdb.store.base import KnowledgeBase
from graphdb.store.bindings import project_docs
from graphdb.store.candidates import Candidate, Scope, by_keywords, by_vector, with_statuses
from graphdb.store.documents import docs_named, find_doc, read_docs
from graphdb.store.items import items_named, items_of
from graphdb.store.topics import find_topic, topic_named_by
from graphdb.text.lookup import LONGEST_LOOKUP, parse_lookup
from graphdb.text.scripts import valid_unicode

CANDIDATES = 60  # from each index; more do not change the first ten
PHRASE_CANDIDATES = 2000  # Lucene finds a phrase's stems, and only some hold its very words
MOST_HITS = 10_000
LONGEST_QUERY = 20_000  # characters that are read; a pasted clause is far shorter
WORDS_OF_A_NAME = 3  # an id, or a short designation and a number
ON_TOPIC = 0.6  # being about the topic that a query names counts as this good a keyword match

_FILE_NAME = re.compile(r"\w\.[a-zA-Z]{2,8}\b")


@dataclass(frozen=True, slots=True)
class Filters:
    """What to search in. Within one filter any value will do; all filters must hold."""

    docs: Sequence[str] = ()  # ids or designations; a designation means all its editions
    topics: Sequence[str] = ()  # with their subtopics
    statuses: Sequence[str] = ()
    project: str | None = None  # the documents that it works with, in its editions


def search(
    kb: KnowledgeBase, query: str, limit: int = 10, filters: Filters | None = None
) -> list[Hit]:
    """The clauses that best answer a query. Any string is a query.

    Words in double quotes must occur as written. A citation such as ``RFC 9110 8.3`` leads to
    that clause, and a topic's name or alias to the clauses about it.
    """
    check_limit(limit)
    query = valid_unicode(query[:LONGEST_QUERY])
    scope = _scope(kb, filters or Filters())
    keywords = keywords_of_query(query)
    if not keywords.terms:
        return []
    cited = _cited(kb, query, scope)
    found = [entry for entry in _ranked(kb, query, keywords, scope, limit) if entry[0] not in cited]
    ranked = [*cited.items(), *found]
    at_a_time = max(limit, CANDIDATES) if keywords.phrases else limit
    return list(islice(hits(kb.graph, ranked, keywords, at_a_time), limit))


def check_limit(limit: int) -> None:
    """Refuse a number of hits that cannot be meant."""
    if not 1 <= limit <= MOST_HITS:
        raise LimitError(f"The limit must be from 1 to {MOST_HITS:,}.")


def _ranked(
    kb: KnowledgeBase, query: str, keywords: Keywords, scope: Scope, limit: int
) -> list[tuple[str, float]]:
    size = max(2 * limit, PHRASE_CANDIDATES if keywords.phrases else CANDIDATES)
    with ThreadPoolExecutor(1) as beside:
        matching = beside.submit(by_keywords, kb.graph, keywords.lucene(), scope, size)
        vector = kb.encoder.encode([query])[0]
        near: list[Candidate] = []
        on_topic: list[Candidate] = []
        if not keywords.phrases:
            near = resembles(by_vector(kb.graph, vector, scope, size), vector)
            if not scope.topics and (topic := topic_named_by(kb, query)):
                on_topic = by_vector(kb.graph, vector, replace(scope, topics=(topic.id,)), size)
    found = {candidate.id: candidate for candidate in (*near, *matching.result())}
    bonus = ON_TOPIC * max((candidate.score for candidate in matching.result()), default=1)
    for candidate in on_topic:
        score = found.get(candidate.id, candidate).score + bonus
        found[candidate.id] = candidate._replace(score=score)
    if not found:
        return []
    candidates = list(found.values())
    return in_order(candidates, blended(candidates, vector, FOR_QUERIES), scope)


def _cited(kb: KnowledgeBase, query: str, scope: Scope) -> dict[str, float]:
    """The clause that the whole query cites, or the first of the document that it names."""
    if scope.topics or not _could_be_a_name(query):
        return {}
    items = items_named(kb, query) or [items_of(kb.graph, d.id)[0] for d in docs_named(kb, query)]
    docs = read_docs(kb, {item.doc for item in items}) if items else {}
    within = [
        Candidate(item.id, doc.id, 1, None, doc.status, doc.copy_of)
        for item in items
        if (doc := docs.get(item.doc))
        if scope.docs is None or item.doc in scope.docs
        if not scope.statuses or doc.status in scope.statuses
    ]
    named = Scope(tuple(candidate.doc for candidate in within))  # even a copy, if only it is meant
    return dict(in_order(within, np.ones(len(within)), named)) if within else {}


def _could_be_a_name(query: str) -> bool:
    """Spares most queries the four round trips that find out."""
    if len(query) > LONGEST_LOOKUP or query.strip().isdigit():
        return False
    short = len(query.split()) <= WORDS_OF_A_NAME and any(map(str.isdigit, query))
    return short or _FILE_NAME.search(query) is not None or parse_lookup(query) is not None


def _scope(kb: KnowledgeBase, filters: Filters) -> Scope:
    allowed: list[Collection[str]] = []
    if filters.docs:
        named = (docs_named(kb, name) or [find_doc(kb, name)] for name in filters.docs)
        allowed.append({doc.id for docs in named for doc in docs})
    if filters.project:
        allowed.append(project_docs(kb, filters.project))
    if unknown := set(filters.statuses) - STANDING.keys():
        raise InputError(f"There is no status {min(unknown)!r}. Use {', '.join(STANDING)}.")
    docs = tuple(sorted(set(allowed[0]).intersection(*allowed))) if allowed else None
    topics = tuple(find_topic(kb, name).id for name in filters.topics)
    return with_statuses(kb.graph, list(filters.statuses), Scope(docs, topics))
