"""MAP of ``similar`` on the sets of related clauses, titles hidden, beside TF-IDF."""

import argparse
import json
from collections.abc import Collection, Sequence
from pathlib import Path
from statistics import mean

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.scratch import scratch_kb
from benchmarks.text_sets import read_jsonl, read_judgements
from graphdb.search.similar import similar
from graphdb.store.base import KnowledgeBase
from ingest.load import load
from ingest.remove import remove

RANKED = 300  # a right answer further down adds next to nothing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    folders = sorted((parser.parse_args().data / "text" / "related").iterdir())
    print(f"{'MAP':<16} normgraph  (untuned half)  TF-IDF")
    english = []
    with scratch_kb() as kb:
        for folder in folders:
            result = measure(kb, folder)
            print("{:<16} {:9.4f}  {:14.4f}  {:6.4f}".format(folder.name, *result), flush=True)
            if not folder.name.endswith("-zh"):
                english.append(result)
    print("{:<16} {:9.4f}  {:14.4f}  {:6.4f}".format("English mean", *np.mean(english, axis=0)))


def measure(kb: KnowledgeBase, folder: Path) -> tuple[float, float, float]:
    """Ours, ours on the sources that were not tuned on, and the baseline's."""
    rows = read_jsonl(folder / "corpus.jsonl")
    table = kb.home.path / "corpus.jsonl"
    hidden = ({key: row[key] for key in ("_id", "doc", "text")} for row in rows)
    table.write_text("\n".join(map(json.dumps, hidden)))
    docs = load(kb, [table]).files[0].docs
    right = read_judgements(folder / "pairs.tsv")
    sources = [n for n, row in enumerate(rows) if row["_id"] in right]
    across = folder.name != "nist-related"

    chinese = {"analyzer": "char", "ngram_range": (1, 2)}
    options = chinese if folder.name.endswith("-zh") else {"stop_words": "english"}
    tfidf = TfidfVectorizer(sublinear_tf=True, **options).fit_transform(r["text"] for r in rows)
    cosines = (tfidf @ tfidf.T).toarray()
    ours, baseline = [], []
    for n in sources:
        source = rows[n]
        hits = similar(kb, source["_id"], RANKED, other_docs=across)
        ours.append(average_precision([hit.id for hit in hits], right[source["_id"]]))
        others = (rows[m] for m in np.argsort(-cosines[n], kind="stable") if m != n)
        ranking = [row["_id"] for row in others if not across or row["doc"] != source["doc"]]
        baseline.append(average_precision(ranking, right[source["_id"]]))
    remove(kb, docs)
    return mean(ours), mean(ours[1::2]), mean(baseline)


def average_precision(ranking: Sequence[str], right: Collection[str]) -> float:
    ranks = [rank for rank, id_ in enumerate(ranking, 1) if id_ in right]
    return sum(found / rank for found, rank in enumerate(ranks, 1)) / len(right)


if __name__ == "__main__":
    main()
