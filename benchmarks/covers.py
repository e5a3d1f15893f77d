"""Topics on the RFCs: ``python -m benchmarks.covers --data DIR --home DIR``.

The home must hold the RFCs. Its labels and topics are replaced, so give it a copy.
"""

import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import KNeighborsClassifier

from benchmarks.outlines import rfcs
from benchmarks.stopwatch import seconds
from benchmarks.text_sets import read_jsonl
from benchmarks.topics import label_only, strongest
from graphdb.store.base import KnowledgeBase
from graphdb.store.documents import list_docs
from graphdb.store.label_texts import all_ids
from graphdb.store.links import ITEMS
from ingest.load import load
from ingest.remove import remove
from ingest.topics.labelling import confirm
from ingest.topics.queue import review_queue
from ingest.topics.texts import drawn
from ingest.topics.update import set_scoring
from ui.cli.output import print_table

NEIGHBOURS = (1, 5, 20)
CLAUSE_LABELS, CONFIRMATIONS = 400, 7


def tfidf_accuracies(
    texts: Mapping[str, str], groups: Mapping[str, str], train: Sequence[str], test: Sequence[str]
) -> dict[str, float]:
    """Nearest labelled neighbours by the cosine of the whole texts, weighted by closeness."""
    vectorizer = TfidfVectorizer(sublinear_tf=True, stop_words="english")
    rows = vectorizer.fit_transform(texts[id_] for id_ in (*train, *test))
    return {
        f"TF-IDF, {k} nearest": KNeighborsClassifier(k, weights="distance", metric="cosine")
        .fit(rows[: len(train)], [groups[id_] for id_ in train])
        .score(rows[len(train) :], [groups[id_] for id_ in test])
        for k in NEIGHBOURS
    }


def timings(kb: KnowledgeBase, groups: Mapping[str, str], one_more: str) -> dict[str, float]:
    """With some clauses labelled by their RFC's working group."""
    clauses = [id_ for id_ in all_ids(kb.graph, ITEMS) if id_.partition("#")[0] in groups]
    labels = [(id_, groups[id_.partition("#")[0]]) for id_ in drawn(clauses, CLAUSE_LABELS)]
    figures = {"import, and weigh every clause (s)": seconds(lambda: label_only(kb, labels))}
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "one-more.txt").write_text(one_more, encoding="utf-8")
        figures["the stage, for one more document (s)"] = load(kb, [path]).seconds["topics"]
    remove(kb, [path.name])
    questions = review_queue(kb)

    def answer() -> None:
        confirm(kb, questions[0].item, questions[0].choices[0].topic)
        questions[:] = review_queue(kb)

    answers = [seconds(answer) for _ in range(CONFIRMATIONS)]
    return figures | {"confirm, and get the new queue (s)": statistics.median(answers)}


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--home", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--seed", default=0, help="Of the draw of the labelled tenth.")
def main(data: Path, home: Path, seed: int) -> None:
    """How often the strongest COVERS edge names the working group, and how long updates take."""
    index = read_jsonl(data / "standards" / "rfc-index.jsonl")
    groups = {f"rfc{r['number']}.txt": r["working_group"] for r in index if r["working_group"]}
    shuffled = np.random.default_rng(seed).permutation(sorted(groups)).tolist()
    train, test = shuffled[: len(index) // 10], shuffled[len(index) // 10 :]
    taught = {groups[id_] for id_ in train}
    texts = {name: file.decode(errors="replace") for name, file in rfcs(data / "standards")}
    figures = {"has a group that was labelled": np.mean([groups[id_] in taught for id_ in test])}
    with KnowledgeBase.open(home) as kb:
        if missing := groups.keys() - {doc.id for doc in list_docs(kb)}:
            raise click.ClickException(f"The home lacks {len(missing)} of the RFCs.")
        for scorer in ("paper", "learned"):
            set_scoring(kb, scorer)
            if scorer == "paper":
                label_only(kb, [(id_, groups[id_]) for id_ in train])
            edges = strongest(kb, "COVERS")
            figures[f"{scorer} scorer"] = np.mean(
                [edges.get(i, [""])[0] == groups[i] for i in test]
            )
        figures |= tfidf_accuracies(texts, groups, train, test)
        print_table((f"{len(test):,} RFCs, {len(taught)} groups", ""), figures.items())
        in_taught = {id_: group for id_, group in groups.items() if group in taught}
        one_more = texts[test[0]].replace(test[0][3:7], "0000")
        print_table(("time", ""), timings(kb, in_taught, one_more).items())


if __name__ == "__main__":
    main()
