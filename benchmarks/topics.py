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
from graphdb.store.label_texts import is_bert_due, stored_scoring
from graphdb.store.topics import ensure_topics
from ingest.load import load
from ingest.topics.importing import import_topics
from ingest.topics.labelling import decide
from ingest.topics.queue import review_queue
from ingest.topics.update import set_scoring
from ui.cli.output import print_table

SETS = ("canada-engineering", "nist-families", "ccar-zh", "civilrules-zh")
ASKED, AT_A_TIME, RANDOM, DRAWS = 200, 20, 400, 5
UNSEEN_FOLDS = 3  # that are loaded only when the queue has been answered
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
    import_topics(kb, [path], bert="auto")  # these labels must call for it by themselves


def calibration_error(weights: Sequence[float], right: Sequence[bool]) -> float:
    """The mean gap between weight and accuracy, over ten bins of the weight."""
    bins = (np.array(weights) * 10).astype(int).clip(max=9)
    return float(np.abs(np.bincount(bins, np.array(right) - weights)).sum() / len(bins))


class Trial:
    """One data set in a knowledge base."""

    def __init__(self, kb: KnowledgeBase, path: Path, folder: Path) -> None:
        rows = read_jsonl(path)
        self.kb, self.chinese = kb, path.parent.name.endswith("-zh")
        self.texts = np.array([row["text"] for row in rows], object)
        self.topics = np.array([row["topics"][0] for row in rows], object)
        splitter = StratifiedGroupKFold(10, shuffle=True, random_state=0)
        self.folds = list(splitter.split(rows, self.topics, [row["doc"] for row in rows]))
        self.ids = np.array([f"c{k:05}" for k in np.random.default_rng(0).permutation(len(rows))])
        self.table, self.everything = folder / "clauses.jsonl", np.arange(len(rows))
        ensure_topics(kb, self.topics)
        self.hold(self.everything)

    def hold(self, rows: Rows) -> None:
        """Have the store hold these clauses and no others."""
        pairs = sorted(zip(self.ids[rows].tolist(), self.texts[rows], strict=True))
        self.table.write_text("\n".join(json.dumps({"id": i, "text": text}) for i, text in pairs))
        load(self.kb, [self.table])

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
        runs = [(self.both_scorers(*fold), self.uses_bert()) for fold in self.folds]
        outcomes = np.vstack([outcomes for outcomes, _ in runs])
        return {
            "ten folds": outcomes[:, 1].mean(),
            "  folds with BERT": np.mean([bert for _, bert in runs]),
            "  calibration error": calibration_error(outcomes[:, 0], outcomes[:, 1]),
            "  the paper's scorer": outcomes[:, 3].mean(),
            "  TF-IDF + SVM": np.concatenate([self.baseline(*f) for f in self.folds]).mean(),
        }

    def few_labels(self) -> dict[str, float]:
        shuffled = np.random.default_rng(0).permutation(len(self.ids))
        outcomes = self.both_scorers(shuffled[:FEW], shuffled[FEW:])
        set_scoring(self.kb, bert="on")
        return {
            f"{FEW} random labels": outcomes[:, 1].mean(),
            "  with BERT turned on": self.outcomes(shuffled[FEW:])[:, 1].mean(),
            "  calibration error ": calibration_error(outcomes[:, 0], outcomes[:, 1]),
            "  the paper's scorer ": outcomes[:, 3].mean(),
            "  its edges at θ = 0.02": (outcomes[:, 2] > 0).mean(),
            "  its edges at θ = 0.1": (outcomes[:, 2] >= 0.1).mean(),
        }

    def answer_queue(self, first: int) -> Rows:
        """From one label, answer the queue and take up BERT when offered. Gives the rows."""
        row_of = {id_: row for row, id_ in enumerate(self.ids.tolist())}
        asked = [first]
        self.label(np.array(asked))
        while len(asked) < ASKED:
            items = [q.item for q in review_queue(self.kb, min(AT_A_TIME, ASKED - len(asked)))]
            decide(self.kb, [(item, self.topics[row_of[item.id]], True) for item in items])
            asked += [row_of[item.id] for item in items]
            if is_bert_due(self.kb.graph):
                set_scoring(self.kb, bert="on")
        return np.array(asked)

    def accuracies(self, labelled: Rows, unseen: Rows) -> list[float]:
        rest = np.setdiff1d(self.everything, labelled)
        return [*(self.outcomes(rows)[:, 1].mean() for rows in (unseen, rest)), self.uses_bert()]

    def uses_bert(self) -> bool:
        return stored_scoring(self.kb.graph).uses_bert

    def queue(self) -> dict[str, float]:
        at_random, from_queue = [], []
        for seed in range(DRAWS):
            chance = np.random.default_rng(seed)
            folds = chance.choice(len(self.folds), UNSEEN_FOLDS, replace=False)
            unseen = np.concatenate([self.folds[fold][1] for fold in folds])
            pool = np.setdiff1d(self.everything, unseen)
            drawn = chance.choice(pool, RANDOM, replace=False)
            self.label(drawn)
            at_random.append(self.accuracies(drawn, unseen))
            self.hold(pool)
            asked = self.answer_queue(drawn[0])
            self.hold(self.everything)
            from_queue.append(self.accuracies(asked, unseen))
        queued, random = np.mean(from_queue, axis=0), np.mean(at_random, axis=0)
        return {
            f"{ASKED} from the queue, unseen folds": queued[0],
            f"{RANDOM} at random, unseen folds": random[0],
            f"{ASKED} from the queue, all unlabelled": queued[1],
            f"{RANDOM} at random, all unlabelled": random[1],
            "  draws with BERT, from the queue": queued[2],
            "  draws with BERT, at random": random[2],
        }


@click.command()
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--set", "names", multiple=True, default=SETS, type=click.Choice(SETS))
def main(data: Path, names: tuple[str, ...]) -> None:
    """Accuracy on ten folds, with few labels, and with the labels that the queue asks for."""
    for name in names:
        with scratch_kb() as kb, TemporaryDirectory() as folder:
            trial = Trial(kb, data / "text" / "topics" / name / "items.jsonl", Path(folder))
            figures = trial.accuracy() | trial.few_labels() | trial.queue()
        print_table((name, ""), figures.items())


if __name__ == "__main__":
    main()
