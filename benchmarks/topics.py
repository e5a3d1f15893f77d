"""Topics of clauses, through the product: ``python -m benchmarks.topics --data DIR``.

Each set is loaded as one shuffled table without its ids and documents, which reveal the answer.
A clause counts as right if its strongest ABOUT edge is; one without an edge is wrong.
"""

import csv
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import StratifiedGroupKFold
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from benchmarks.scratch import scratch_kb
from benchmarks.text_sets import read_jsonl
from graphdb.store.base import KnowledgeBase
from graphdb.store.topics import ensure_topics
from ingest.load import load
from ingest.topics.importing import import_topics
from ingest.topics.labelling import decide
from ingest.topics.queue import review_queue
from ingest.topics.update import set_scoring
from ui.cli.output import print_table

SETS = ("canada-engineering", "nist-families", "ccar-zh", "civilrules-zh")
ASKED, AT_A_TIME, RANDOM, DRAWS = 200, 20, 400, 3
UNSEEN_FOLDS = 3  # that nobody labels while the queue is tried
FEW = 50

Rows = NDArray[np.intp]


def strongest(kb: KnowledgeBase, edge: str) -> dict[str, tuple[str, float]]:
    """The topic's name and the weight of each node's strongest edge of this type."""
    with kb.graph.session() as session:
        rows = session.run(
            f"MATCH (n)-[e:{edge}]->(t:Topic) RETURN n.id, t.name, e.weight "
            "ORDER BY e.weight, t.id DESC"
        )
        return {id_: (name, weight) for id_, name, weight in rows}


def label_only(kb: KnowledgeBase, labels: Iterable[tuple[str, str]]) -> None:
    """Import these labels in place of all earlier ones."""
    with kb.graph.session() as session:
        session.run("MATCH (d:Decision) WHERE d.kind = 'label' DELETE d").consume()
    path = kb.home.cache / "labels.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("target", "topic"), *labels])
    import_topics(kb, [path])


def calibration_error(weights: Sequence[float], right: Sequence[bool]) -> float:
    """The mean gap between weight and accuracy, over ten bins of the weight."""
    bins = (np.array(weights) * 10).astype(int).clip(max=9)
    return float(np.abs(np.bincount(bins, np.array(right) - weights)).sum() / len(bins))


class Trial:
    """One data set in a knowledge base."""

    def __init__(self, kb: KnowledgeBase, path: Path) -> None:
        rows = read_jsonl(path)
        self.kb, self.chinese = kb, path.parent.name.endswith("-zh")
        self.texts = np.array([row["text"] for row in rows], object)
        self.topics = np.array([row["topics"][0] for row in rows], object)
        splitter = StratifiedGroupKFold(10, shuffle=True, random_state=0)
        self.folds = list(splitter.split(rows, self.topics, [row["doc"] for row in rows]))
        self.ids = np.array([f"c{k:05}" for k in np.random.default_rng(0).permutation(len(rows))])
        pairs = sorted(zip(self.ids.tolist(), self.texts, strict=True))
        ensure_topics(kb, self.topics)
        with TemporaryDirectory() as folder:
            table = Path(folder) / "clauses.jsonl"
            table.write_text("\n".join(json.dumps({"id": i, "text": text}) for i, text in pairs))
            load(kb, [table])

    def label(self, rows: Rows) -> None:
        label_only(self.kb, zip(self.ids[rows], self.topics[rows], strict=True))

    def outcomes(self, rows: Rows) -> NDArray[np.float64]:
        """For each clause, the weight of its strongest edge and whether that is right."""
        edges = strongest(self.kb, "ABOUT")
        found = (edges.get(id_, ("", 0.0)) for id_ in self.ids[rows])
        return np.array([(w, t == s) for (t, w), s in zip(found, self.topics[rows], strict=True)])

    def both_scorers(self, train: Rows, test: Rows) -> NDArray[np.float64]:
        """The outcomes of the default scorer and, beside them, of the paper's."""
        set_scoring(self.kb, "paper")
        self.label(train)
        paper = self.outcomes(test)
        set_scoring(self.kb, "learned")
        return np.hstack([self.outcomes(test), paper])

    def baseline(self, train: Rows, test: Rows) -> NDArray[np.bool_]:
        unit = "char" if self.chinese else "word"
        terms = TfidfVectorizer(analyzer=unit, ngram_range=(1, 2), sublinear_tf=True)
        model = make_pipeline(terms, LinearSVC()).fit(self.texts[train], self.topics[train])
        return model.predict(self.texts[test]) == self.topics[test]

    def accuracy(self) -> dict[str, float]:
        outcomes = np.vstack([self.both_scorers(*fold) for fold in self.folds])
        return {
            "ten folds": outcomes[:, 1].mean(),
            "  calibration error": calibration_error(outcomes[:, 0], outcomes[:, 1]),
            "  the paper's scorer": outcomes[:, 3].mean(),
            "  TF-IDF + SVM": np.concatenate([self.baseline(*f) for f in self.folds]).mean(),
        }

    def few_labels(self) -> dict[str, float]:
        shuffled = np.random.default_rng(0).permutation(len(self.ids))
        outcomes = self.both_scorers(shuffled[:FEW], shuffled[FEW:])
        return {
            f"{FEW} random labels": outcomes[:, 1].mean(),
            "  calibration error ": calibration_error(outcomes[:, 0], outcomes[:, 1]),
            "  the paper's scorer ": outcomes[:, 3].mean(),
            "  its edges at θ = 0.02": (outcomes[:, 2] > 0).mean(),
            "  its edges at θ = 0.1": (outcomes[:, 2] >= 0.1).mean(),
        }

    def answer_queue(self, first: int, pool: Rows) -> Rows:
        """From one label, confirm what the queue asks of the pool, and give the labelled rows."""
        row_of = dict(zip(self.ids[pool].tolist(), pool.tolist(), strict=True))
        asked = [first]
        self.label(np.array(asked))
        while len(asked) < ASKED:
            questions = [q.item for q in review_queue(self.kb, 3 * AT_A_TIME)]
            items = [i for i in questions if i.id in row_of][: min(AT_A_TIME, ASKED - len(asked))]
            decide(self.kb, [(item, self.topics[row_of[item.id]], True) for item in items])
            asked += [row_of[item.id] for item in items]
        return np.array(asked)

    def queue(self) -> dict[str, float]:
        everything = np.arange(len(self.ids))
        unseen = np.concatenate([test for _, test in self.folds[:UNSEEN_FOLDS]])
        pool = np.setdiff1d(everything, unseen)

        def accuracies(labelled: Rows) -> list[float]:
            rest = np.setdiff1d(everything, labelled)
            return [self.outcomes(rows)[:, 1].mean() for rows in (unseen, rest)]

        at_random, from_queue = [], []
        for seed in range(DRAWS):
            drawn = np.random.default_rng(seed).choice(pool, RANDOM, replace=False)
            self.label(drawn)
            at_random.append(accuracies(drawn))
            from_queue.append(accuracies(self.answer_queue(drawn[0], pool)))
        queued, random = np.mean(from_queue, axis=0), np.mean(at_random, axis=0)
        return {
            f"{ASKED} from the queue, unseen folds": queued[0],
            f"{RANDOM} at random, unseen folds": random[0],
            f"{ASKED} from the queue, all unlabelled": queued[1],
            f"{RANDOM} at random, all unlabelled": random[1],
        }


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--set", "names", multiple=True, default=SETS, type=click.Choice(SETS))
def main(data: Path, names: tuple[str, ...]) -> None:
    """Accuracy on ten folds, with few labels, and with the labels that the queue asks for."""
    for name in names:
        with scratch_kb() as kb:
            trial = Trial(kb, data / "text" / "topics" / name / "items.jsonl")
            figures = trial.accuracy() | trial.few_labels() | trial.queue()
        print_table((name, ""), figures.items())


if __name__ == "__main__":
    main()
