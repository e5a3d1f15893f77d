"""The top-20 graph of the ObliQA clauses: its time beside exhaustive gensim, and its recall.

With ``--home``, the recall of the edges stored in that home instead.
"""

import argparse
import random
import time
from bisect import insort
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from loky import cpu_count
from numba import njit

from benchmarks.text_sets import read_jsonl
from graphdb.store import links
from graphdb.store.base import KnowledgeBase
from graphdb.store.signature_cache import distinct_texts
from graphdb.store.word_models import word_codes
from graphdb.text.encoder import load_encoder
from graphdb.text.signature_table import DistinctTexts
from graphdb.text.signatures import Signature, signature
from graphdb.text.wmd import Distances
from graphdb.text.word_vectors import NO_WORDS, WordTable
from graphdb.threads import in_threads
from ingest.similarity.nearest import TextSpace
from ingest.similarity.selection import Windows

TOP = 20
GENSIM_PAIRS = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--data", type=Path)
    source.add_argument("--home", type=Path)
    parser.add_argument("--levels", nargs="+", default=[links.DOCS, links.ITEMS], help="of a home")
    parser.add_argument("--sample", type=int, default=400, help="texts whose recall is checked")
    options = parser.parse_args()
    if options.home:
        stored_recall(options.home, options.levels, options.sample)
    else:
        beside_gensim(options.data, options.sample)


def beside_gensim(data: Path, sample_size: int) -> None:
    rows = read_jsonl(data / "text/search/obliqa/corpus.jsonl")
    signatures = {row["_id"]: signature(row["text"]) for row in rows}
    words = sorted({word for each in signatures.values() for word in each.words})
    table = NO_WORDS.extended(words, load_encoder().encode(words))
    for screen in ("shared-mass", "simhash"):  # loads the compiled code
        few = DistinctTexts.of(dict(list(signatures.items())[:99]))
        list(TextSpace(few, table.rows, screen).nearest(signatures, TOP))

    start = time.perf_counter()
    space = TextSpace(DistinctTexts.of(signatures), table.rows)
    graph = {found.id: dict(found.nearest) for found in space.nearest(signatures, TOP)}
    ours = time.perf_counter() - start

    names = sorted(space.bag_of)
    chance = random.Random(0)
    pairs = [chance.sample(names, 2) for _ in range(GENSIM_PAIRS)]
    all_pairs_a_core = len(names) * (len(names) - 1) / 2 / cpu_count()
    by_gensim = gensim_distance(table, signatures)
    exhaustive = mean_cpu_seconds(by_gensim, pairs) * all_pairs_a_core
    some_edges = [(a, b) for a in chance.sample(names, 100) for b in graph[a]]
    error = max(abs(by_gensim(a, b) - graph[a][b]) for a, b in some_edges)
    print(f"{len(rows):,} clauses, {len(names):,} with words, {cpu_count()} cores")
    print(f"normgraph {ours:.1f} s; gensim {exhaustive:,.0f} s, from {GENSIM_PAIRS:,} pairs")
    print(f"{exhaustive / ours:,.0f} times faster; largest difference in distance {error:.1e}\n")

    sample = chance.sample(names, sample_size)
    reaches = dict(zip(sample, in_threads(partial(true_reach, space, TOP), sample), strict=True))
    hashed = TextSpace(DistinctTexts.of(signatures), table.rows, "simhash")
    start = time.perf_counter()
    hashed_graph = {found.id: dict(found.nearest) for found in hashed.nearest(sample, TOP)}
    hashed_seconds = (time.perf_counter() - start) * len(space.members) / sample_size
    print("screen        seconds  TI      Accuracy  F1")
    for screen, seconds, found in (
        ("shared-mass", ours, graph),
        ("simhash", hashed_seconds, hashed_graph),
    ):
        saved, accuracy = 1 - seconds / exhaustive, recall(found, reaches, TOP)
        f1 = 2 * saved * accuracy / (saved + accuracy)
        print(f"{screen:<12}  {seconds:7.1f}  {saved:.4f}  {accuracy:.4f}    {f1:.4f}")
    time_strategies(
        hashed.screen.scores(*(np.arange(n, dtype=np.int32) for n in (500, len(hashed.members))))
    )


def stored_recall(home: Path, levels: Sequence[links.Level], sample_size: int) -> None:
    with KnowledgeBase.open(home) as kb:
        counts = {links.DOCS: kb.recipe.doc_neighbours, links.ITEMS: kb.recipe.item_neighbours}
        for level in levels:
            count = counts[level]
            with kb.graph.exclusive():
                texts = distinct_texts(kb, level, links.read_link_state(kb.graph, level).stamps)
            space = TextSpace(texts, partial(word_codes, kb))
            sample = random.Random(0).sample(
                sorted(space.bag_of), min(sample_size, len(space.bag_of))
            )
            reaches = zip(
                sample, in_threads(partial(true_reach, space, count), sample), strict=True
            )
            stored = links.stored_neighbours(kb.graph, level, sample)
            print(f"{level}: recall {recall(stored, dict(reaches), count):.4f} on {len(sample)}")


def gensim_distance(
    table: WordTable, signatures: Mapping[str, Signature]
) -> Callable[[str, str], float]:
    from gensim.models import KeyedVectors

    vectors = KeyedVectors(table.codes.shape[1])
    vectors.add_vectors(list(table.words), table.codes)
    texts = {
        name: np.repeat(s.words, s.counts).tolist() for name, s in signatures.items() if s.words
    }
    return lambda a, b: vectors.wmdistance(texts[a], texts[b])


def mean_cpu_seconds(work: Callable[..., object], jobs: Sequence[Sequence[object]]) -> float:
    work(*jobs[0])
    start = time.thread_time()
    for job in jobs:
        work(*job)
    return (time.thread_time() - start) / len(jobs)


def true_reach(space: TextSpace, count: int, name: str) -> float:
    """The distance of a text's last true neighbour. No screen: only the proven bound prunes."""
    everything = np.arange(len(space.members), dtype=np.int32)
    distances = Distances(space.packed.bags, space.bag_of[name], everything)
    nearest: list[float] = []  # the text itself comes first
    for bound, bag in distances.by_promise():
        if len(nearest) > count and bound > nearest[count]:
            break
        distance = distances.to(bag)
        for _ in space.members[bag][: count + 1]:
            insort(nearest, distance)
    return nearest[: count + 1][-1]


def recall(
    graph: Mapping[str, Mapping[str, float]], reaches: Mapping[str, float], count: int
) -> float:
    """The paper's Accuracy. A tie with the last true neighbour counts as a hit."""
    hits = sum(d <= reach for name, reach in reaches.items() for d in graph[name].values())
    return hits / (count * len(reaches))


def time_strategies(scores: np.ndarray) -> None:
    """The paper's three ways to the best N Hamming distances, all compiled, and its E-time."""
    strategies = {
        "whole sort": whole_sort,
        "replace the lowliest": replace_lowliest,
        "ordered window": ordered_window,
    }
    for size in (70, 1500):
        jobs = [(row, size) for row in scores]
        seconds = {name: mean_cpu_seconds(strategy, jobs) for name, strategy in strategies.items()}
        cells = (
            f"{name} {s * 1e6:.0f} µs ({s / seconds['whole sort']:.2f})"
            for name, s in seconds.items()
        )
        print(f"top {size}: {', '.join(cells)}")


def ordered_window(scores: np.ndarray, size: int) -> np.ndarray:
    windows = Windows(1, size)
    windows.admit(scores[:, None], np.zeros(1, np.int32), np.arange(len(scores), dtype=np.int32))
    return windows.candidates(0)


@njit
def whole_sort(scores: np.ndarray, size: int) -> np.ndarray:
    return np.argsort(-scores, kind="mergesort")[:size]


@njit
def replace_lowliest(scores: np.ndarray, size: int) -> np.ndarray:
    """The paper's Eq. 5."""
    places, kept = np.arange(size), scores[:size].copy()
    lowliest = kept.argmin()
    for place in range(size, len(scores)):
        if scores[place] > kept[lowliest]:
            places[lowliest], kept[lowliest] = place, scores[place]
            lowliest = kept.argmin()
    return places


if __name__ == "__main__":
    main()
