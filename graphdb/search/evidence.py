"""Measure and explain the distance between stored texts that no edge need join."""

from bisect import insort
from collections.abc import Iterable, Mapping
from functools import partial

import numpy as np

from graphdb.records.hits import Evidence
from graphdb.records.links import weight
from graphdb.store.base import KnowledgeBase
from graphdb.store.links import DOCS, Level, linked_ids, read_signatures
from graphdb.store.word_models import word_codes
from graphdb.text.bags import Packed
from graphdb.text.signature_table import SignatureTable
from graphdb.text.signatures import Signature
from graphdb.text.wmd import Distances, flows

SHOWN_WORDS = 12  # of those shared, and of those that move


def explain(
    kb: KnowledgeBase, level: Level, id_: str, others: Iterable[str]
) -> dict[str, Evidence]:
    """For each other text that has words: its WMD from this one, and what makes that up."""
    signatures = read_signatures(kb.graph, level, [id_, *others])
    names = _with_words(id_, signatures)
    if not names:
        return {}
    packed, distances = _from_first(kb, [signatures[name] for name in names])
    own = dict(zip(signatures[id_].words, signatures[id_].counts, strict=True))
    evidence = {}
    for bag, name in enumerate(names[1:], 1):
        distance = distances.to(bag)
        shared = sorted(own.keys() & set(signatures[name].words), key=lambda w: (-own[w], w))
        moved = flows(packed, 0, bag)
        evidence[name] = Evidence(
            distance, weight(distance), tuple(shared[:SHOWN_WORDS]), tuple(moved[:SHOWN_WORDS])
        )
    return evidence


def nearest_docs(kb: KnowledgeBase, id_: str, count: int) -> dict[str, float]:
    """The distances of the nearest documents, however many of them are stored as edges."""
    signatures = read_signatures(kb.graph, DOCS, [id_, *linked_ids(kb.graph, DOCS)])
    names = _with_words(id_, signatures)
    if not names:
        return {}
    _, distances = _from_first(kb, [signatures[name] for name in names])
    best: list[tuple[float, str]] = []
    for bound, bag in distances.by_promise():
        if len(best) >= count and bound > best[count - 1][0]:
            break
        insort(best, (distances.to(bag), names[bag]))
    return {name: distance for distance, name in best[:count]}


def _with_words(first: str, signatures: Mapping[str, Signature]) -> list[str]:
    """The first text and the others that have words; nothing if there is no pair to measure."""
    usable = {name for name, signature in signatures.items() if signature.words}
    return [first, *sorted(usable - {first})] if first in usable and len(usable) > 1 else []


def _from_first(kb: KnowledgeBase, signatures: list[Signature]) -> tuple[Packed, Distances]:
    packed = Packed.of(SignatureTable.of(signatures), partial(word_codes, kb))
    return packed, Distances(packed.bags, 0, np.arange(1, len(signatures), dtype=np.int32))
