"""Clauses that say the same in the same words."""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cache

from rapidfuzz.distance import Indel
from scipy.cluster.hierarchy import DisjointSet

from graphdb.records.documents import Item
from graphdb.records.findings import Finding
from graphdb.records.ids import short_id
from graphdb.review.audit.scope import Scope
from graphdb.text.clipping import clipped
from graphdb.text.tokens import tokens

NEAR = 0.25  # the WMD within which a stored neighbour may be a duplicate
ALIKE = 0.9  # the share of their words, in order, that duplicates have in common
FEWEST_WORDS = 15  # "This document has no actions for IANA" is nobody's copy
COMMONPLACE = 5  # documents; a clause that more of them share is their publisher's boilerplate
EXCERPT = 300  # characters


def duplicates(
    items: Mapping[str, Item],
    neighbours: Iterable[tuple[str, str]],
    conflicting: Container[frozenset[str]],
    scope: Scope,
) -> Iterator[Finding]:
    """A finding for each group of duplicates, the longest first."""
    words = cache(lambda id_: tokens(items[id_].text))
    groups = DisjointSet()
    for one, other in sorted(neighbours):
        if one not in items or other not in items or frozenset((one, other)) in conflicting:
            continue
        docs = items[one].doc, items[other].doc
        if docs[0] != docs[1] and docs[1] in scope.editions(docs[0]):
            continue
        # Within a document, clauses that differ at all are parallel cases.
        needed = 1 if docs[0] == docs[1] else ALIKE
        if min(len(words(one)), len(words(other))) >= FEWEST_WORDS and Indel.normalized_similarity(
            words(one), words(other), score_cutoff=needed
        ):
            groups.add(one)
            groups.add(other)
            groups.merge(one, other)
    ordered = ([items[id_] for id_ in sorted(group)] for group in groups.subsets())
    for group in sorted(ordered, key=lambda group: (-len(words(group[0].id)), group[0].id)):
        if len({item.doc for item in group}) <= COMMONPLACE:
            identical = all(words(item.id) == words(group[0].id) for item in group)
            yield _finding(group, identical, scope)


def _finding(group: list[Item], identical: bool, scope: Scope) -> Finding:
    first = group[0]
    second = next((item for item in group if item.doc != first.doc), group[1])
    return Finding(
        short_id("duplicate", *(item.id for item in group)),
        "duplicate",
        f"{len(group)} clauses have {'the same' if identical else 'nearly the same'} text.",
        first.id,
        scope.where(first),
        clipped(first.text, EXCERPT),
        second.id,
        scope.where(second),
        clipped(second.text, EXCERPT),
        tuple(item.id for item in group),
    )
