"""How linking grows with the collection: ``python -m benchmarks.scale --home DIR``.

Clauses are generated from those of a loaded home: each takes some of the words of one, of another
in the same document, and of any third. Packing and indexing are timed whole. Ranking is timed on
evenly spread batches of the real job, and scaled. Nothing is written.
"""

import argparse
import random
import resource
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from graphdb.store import links
from graphdb.store.base import KnowledgeBase
from graphdb.store.signature_cache import distinct_texts
from graphdb.store.word_models import word_codes
from graphdb.text.signature_table import DistinctTexts, SignatureTable
from graphdb.text.signatures import SIGNATURE_WORDS, Signature
from graphdb.threads import in_threads
from ingest.similarity.nearest import BATCH, TextSpace

SHARES = (0.4, 0.3, 0.3)  # of the words of each of the three
NEIGHBOURS = 10
WIDER = 10  # the reference screens every clause, and measures this many times the candidates


def generated(real: DistinctTexts, count: int) -> Iterator[Signature]:
    chance, table = random.Random(0), real.table.counts
    starts, words, counts = table.indptr.tolist(), table.indices, table.data
    for _ in range(count):
        first = chance.randrange(len(real.members) - 5)  # rows are in the order of their ids
        bag: dict[int, int] = {}
        parents = first, first + chance.randint(1, 5), chance.randrange(len(real.members))
        for row, share in zip(parents, SHARES, strict=True):
            span = slice(starts[row], starts[row + 1])
            entries = list(zip(words[span].tolist(), counts[span].tolist(), strict=True))
            bag.update(chance.sample(entries, max(1, int(share * len(entries)))))
        kept = sorted(bag)[:SIGNATURE_WORDS]
        yield Signature(tuple(real.table.vocabulary[w] for w in kept), tuple(map(bag.get, kept)))


def measure(texts: DistinctTexts, codes: Callable, batches: int, checked: int) -> Sequence[float]:
    """The seconds for preparing and for ranking, and the recall."""
    count, start, prepared = len(texts.members), time.process_time(), []

    def some_batches(work: Callable, jobs: Iterable, ahead: int) -> Iterator:
        prepared.append(time.process_time())
        step = max(count // BATCH // batches, 1)
        return in_threads(work, islice(jobs, step // 2, None, step), ahead)

    space = TextSpace(texts, codes)
    found = list(space.nearest(space.bag_of, NEIGHBOURS, pool=some_batches))
    ranking = (time.process_time() - prepared[0]) * count / len(found)

    sample = {each.id: each for each in random.Random(0).sample(found, checked)}
    usual = space.screen.candidates(NEIGHBOURS)
    space.screen.candidates = lambda _: WIDER * usual
    hits = sum(
        distance <= true.horizon.reach
        for true in space.nearest(sample, NEIGHBOURS)
        for _, distance in sample[true.id].nearest
    )
    return prepared[0] - start, ranking, hits / (NEIGHBOURS * checked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--home", type=Path, required=True)
    parser.add_argument("--sizes", type=int, nargs="+", default=[77_000, 770_000])
    parser.add_argument("--batches", type=int, default=3, help=f"of {BATCH} clauses, timed")
    parser.add_argument("--checked", type=int, default=200, help="clauses whose recall is taken")
    options = parser.parse_args()
    with KnowledgeBase.open(options.home) as kb:
        with kb.graph.exclusive():
            stamps = links.read_link_state(kb.graph, links.ITEMS).stamps
            real = distinct_texts(kb, links.ITEMS, stamps)
        print("clauses  preparing, CPU s  ranking, CPU s  recall  peak GiB")
        for size in options.sizes:
            table = SignatureTable.of(generated(real, size))
            texts = DistinctTexts([[f"{n:07}"] for n in range(size)], table)
            figures = measure(texts, partial(word_codes, kb), options.batches, options.checked)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
            print("{:7}  {:16.1f}  {:14.0f}  {:.4f}  {:8.2f}".format(size, *figures, peak))


if __name__ == "__main__":
    main()
