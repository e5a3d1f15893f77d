"""What a load cannot be faster than: bare encoding, bare solves and bare writes, on every core.

Each is timed on a sample of a loaded home, and scaled to the whole of it.
"""

import random
from collections.abc import Sequence
from functools import partial

import numpy as np
from loky import cpu_count

from benchmarks.scratch import scratch_kb
from benchmarks.stopwatch import seconds
from graphdb.records.documents import full_text
from graphdb.store import links
from graphdb.store.base import KnowledgeBase
from graphdb.store.items import read_items
from graphdb.store.word_models import word_codes
from graphdb.text.bags import Packed
from graphdb.text.signature_table import SignatureTable
from graphdb.text.wmd import MAX_PIVOTS, Distances, emd_c
from graphdb.threads import chunks, in_threads

SOLVES = 30  # for each node
ENCODED, SOLVED, WRITTEN = 1500, 400, 15_000  # the sizes of the samples
BATCH, WARM_UP = 1000, 3  # batches of writes that are not timed

READ = """MATCH (item:Item), (index:ItemIndex {id: item.id}) WHERE item.id IN $ids
    RETURN {item: properties(item), index: index {.*, vector: null}, vector: index.vector}"""
NODES = """UNWIND $rows AS row CREATE (item:Item), (index:ItemIndex)
    SET item = row.item, index = row.index WITH index, row WHERE row.vector IS NOT NULL
    CALL db.create.setNodeVectorProperty(index, 'vector', row.vector)"""
EDGES = """UNWIND $rows AS row MATCH (item:Item {id: row[0]})
    UNWIND row[1] AS id MATCH (other:Item {id: id})
    CREATE (item)-[:SIMILAR_ITEM {weight: 0.5, distance: 1.0}]->(other)"""


def floors(kb: KnowledgeBase) -> dict[str, float]:
    """The seconds of each."""
    ids = {level: links.linked_ids(kb.graph, level) for level in (links.DOCS, links.ITEMS)}
    return {
        "encoding": _encoding(kb, ids[links.ITEMS]),
        f"{SOLVES} solves a node": sum(_solves(kb, level, ids[level]) for level in ids),
        "writes": _writes(kb, ids[links.ITEMS]),
    }


def _encoding(kb: KnowledgeBase, ids: Sequence[str]) -> float:
    texts = [full_text(i.title, i.text) for i in read_items(kb, _sample(ids, ENCODED)).values()]
    encode = kb.encoder.encode
    return seconds(lambda: list(in_threads(encode, chunks(texts, 25)))) * len(ids) / len(texts)


def _solves(kb: KnowledgeBase, level: links.Level, ids: Sequence[str]) -> float:
    """The solver alone, on stored neighbours whose shared mass is already cancelled."""
    problems = []
    for id_, near in links.stored_neighbours(kb.graph, level, _sample(ids, SOLVED)).items():
        signatures = links.read_signatures(kb.graph, level, [id_, *near])
        problems.append([signatures[name] for name in (id_, *list(near)[-3:])])
    flat = SignatureTable.of(signature for problem in problems for signature in problem)
    bags, first, taken = Packed.of(flat, partial(word_codes, kb)).bags, 0, []
    for problem in problems:
        others = np.arange(first + 1, first + len(problem), dtype=np.int32)
        for other in others:
            supply, demand, costs = Distances(bags, first, others).problem(other)
            solve = partial(emd_c, supply, demand, costs, MAX_PIVOTS, 1)
            taken.append(seconds(solve) if len(supply) else 0)
        first += len(problem)
    return float(np.mean(taken)) * SOLVES * len(ids) / cpu_count()


def _writes(kb: KnowledgeBase, ids: Sequence[str]) -> float:
    """Clauses with their vectors and neighbours, into an empty store with the indexes live."""
    sample, chance = _sample(ids, WRITTEN), random.Random(0)
    with kb.graph.session() as source:
        nodes = [row[0] for row in source.run(READ, ids=sample)]
    edges = [(id_, chance.choices(sample, k=kb.recipe.item_neighbours)) for id_ in sample]
    total = 0.0
    with scratch_kb() as empty, empty.graph.session() as session:
        for statement, rows in ((NODES, nodes), (EDGES, edges)):
            batches = list(chunks(rows, BATCH))
            taken = [
                seconds(lambda s=statement, b=batch: session.run(s, rows=b).consume()) / len(batch)
                for batch in batches
            ]
            total += np.mean(taken[min(WARM_UP, len(taken) - 1) :]) * len(ids)
    return total


def _sample(ids: Sequence[str], size: int) -> list[str]:
    return random.Random(0).sample(sorted(ids), min(size, len(ids)))
