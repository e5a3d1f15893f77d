"""nDCG@10 of ``search`` on Cranfield and ObliQA, beside BM25 and neo4j-graphrag on one server."""

import argparse
import math
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import mean, median

from benchmarks.graphrag_peer import Peer
from benchmarks.scratch import scratch_kb
from benchmarks.text_sets import read_jsonl, read_judgements
from graphdb.records.documents import full_text
from graphdb.search.hybrid import search
from graphdb.store.base import KnowledgeBase
from graphdb.store.items import read_items
from graphdb.store.vectors import read_vectors
from ingest.load import load

SETS = ("cranfield", "obliqa")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("sets", nargs="*", default=SETS)
    options = parser.parse_args()
    for name in options.sets:
        with scratch_kb() as kb:
            compare(kb, options.data / "text" / "search" / name)


def compare(kb: KnowledgeBase, folder: Path) -> None:
    load(kb, [folder / "corpus.jsonl"])
    ids, vectors = read_vectors(kb.graph)
    items = read_items(kb, ids)
    peer = Peer(kb)
    peer.add(ids, [full_text(items[id_].title, items[id_].text) for id_ in ids], vectors)
    queries = {row["_id"]: row["text"] for row in read_jsonl(folder / "queries.jsonl")}
    judgements = read_judgements(folder / "qrels.tsv")
    methods: dict[str, Callable[[str], list[str]]] = {
        "BM25": peer.bm25,
        "neo4j-graphrag": peer.hybrid,
        "normgraph": lambda text: [hit.id for hit in search(kb, text)],
    }
    scores: dict[str, dict[str, float]] = {method: {} for method in methods}
    seconds: dict[str, list[float]] = {method: [] for method in methods}
    for id_, text in queries.items():
        for method, ask in methods.items():
            start = time.perf_counter()
            ranking = ask(text)
            seconds[method].append(time.perf_counter() - start)
            scores[method][id_] = ndcg(ranking, judgements[id_])
    print(f"{folder.name}, {len(queries):,} queries")
    for method, by_query in scores.items():
        line = f"  {method:<15} nDCG@10 {mean(by_query.values()):.4f}"
        if folder.name == "cranfield":  # the odd-numbered queries were tuned on
            odd, even = (
                mean(s for id_, s in by_query.items() if int(id_) % 2 == r) for r in (1, 0)
            )
            line += f" (odd {odd:.4f}, even {even:.4f})"
        print(f"{line}, median {median(seconds[method]) * 1000:.1f} ms")


def ndcg(ranking: Sequence[str], gains: Mapping[str, int]) -> float:
    """With linear gain, cut at ten."""

    def discounted(values: Sequence[int]) -> float:
        return sum(gain / math.log2(rank) for rank, gain in enumerate(values[:10], 2))

    best = discounted(sorted(gains.values(), reverse=True))
    return discounted([gains.get(id_, 0) for id_ in ranking]) / best


if __name__ == "__main__":
    main()
