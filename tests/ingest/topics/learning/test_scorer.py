import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.kernel_ridge import KernelRidge
from sklearn.svm import LinearSVC

from graphdb.records.topics import Topic
from ingest.topics.learning import ridge, run_off
from ingest.topics.learning.calibration import Calibration, probability
from ingest.topics.learning.features import Features, rarity
from ingest.topics.learning.manner import Manner
from ingest.topics.learning.scorer import Lessons, Scorer
from ingest.topics.learning.wording import Wording

texts = st.lists(st.sampled_from(["bolt", "weld", "the", "4.2", "螺栓", ";"]), max_size=5).map(
    " ".join
)


def features(some):
    return Features.of(some, np.zeros((len(some), 4), np.float32))


def scorer(examples, confirmed, unlabelled, rejected=None):
    count = confirmed.shape[1]
    topics = [Topic(f"t{k}", f"topic{k}") for k in range(count)]
    wording = Wording.of(topics, np.zeros((count, 4), "f4"), np.zeros((count, count), "f4"))
    rejected = 0 * confirmed if rejected is None else rejected
    return Scorer(
        Lessons(features(examples), confirmed, rejected, 0 * confirmed), unlabelled, wording
    )


@given(st.lists(texts, min_size=1, max_size=30))
def test_similarity_is_the_cosine(some):
    rows = features(some * 5)
    unit = rows.weighted(rarity(rows))
    assert unit.similarity(unit) == pytest.approx((unit.terms @ unit.terms.T).toarray(), abs=1e-5)
    assert unit.similarity(unit).diagonal() == pytest.approx(1, abs=1e-5)


def test_leaving_out_equals_fitting_without():
    chance = np.random.default_rng(0)
    points, targets = chance.random((12, 5), "f4"), chance.random((12, 3), "f4")
    _, unseen = ridge.left_out(ridge.whitening(points @ points.T), targets)
    for k in range(12):
        model = KernelRidge(ridge.NOISE).fit(np.delete(points, k, 0), np.delete(targets, k, 0))
        assert unseen[k] == pytest.approx(model.predict(points[[k]])[0], abs=1e-4)


@given(st.integers(0, 1000))
def test_the_run_off_is_a_support_vector_machine(seed):
    chance = np.random.default_rng(seed)
    points = chance.normal(0, 0.2, (60, 25)).astype("f4")
    sides = np.sign(points[:, 0] + chance.normal(0, 0.05, 60)).astype("f4")
    support, coefficients = run_off.widest_margin(points @ points.T, sides)
    machine = LinearSVC(C=1 / (2 * run_off.SLACK), fit_intercept=False, tol=1e-8)
    expected = machine.fit(points, sides).coef_[0]
    assert coefficients @ points[support] == pytest.approx(expected, abs=1e-2)


@given(st.lists(st.tuples(texts, st.integers(0, 3)), min_size=1, max_size=8))
def test_rows_keep_their_length_whichever_have_states(some):
    rows = features([text for text, _ in some])
    rows = replace(rows, states=np.eye(4, dtype="f4")[[kind for _, kind in some], 1:])
    unit = Manner(rows).added(rows.weighted(rarity(rows)))
    assert unit.similarity(unit).diagonal() == pytest.approx(1, abs=1e-5)


def test_tellingness_is_one_less_the_entropy():
    rows = features(["bolt the", "bolt the", "weld the", "weld the"])
    telling = ridge.tellingness(rows, np.eye(2, dtype="f4")[[0, 0, 1, 1]])
    [bolt], [the] = (
        Features.of_tokens([[w]], rows.vectors[:1]).terms.indices for w in ("bolt", "the")
    )
    expected = 1 - stats.entropy([2 + ridge.DOUBT / 2, ridge.DOUBT / 2], base=2)
    assert telling[[bolt, the]] == pytest.approx([expected, 0], abs=1e-3)


def test_calibration_recovers_the_odds_that_made_the_outcomes():
    chance = np.random.default_rng(0)
    scores = chance.random((4000, 3), "f4")
    truth = chance.random(scores.shape) < probability(Calibration(2, 4, -1).log_odds(scores))
    fitted = Calibration(5, 7, -2).fitted(scores, truth)
    assert (fitted.score, fitted.lead, fitted.offset) == pytest.approx((2, 4, -1), abs=0.4)


@pytest.mark.filterwarnings("error")
@given(
    st.lists(st.tuples(texts, st.tuples(*[st.sampled_from([-1, 0, 1])] * 2)), max_size=6),
    st.lists(texts, max_size=4),
)
def test_any_lessons_give_probabilities(lessons, others):
    verdicts = np.array([said for _, said in lessons], "f4").reshape(-1, 2)
    rows = features(others)
    fitted = scorer([text for text, _ in lessons], verdicts.clip(0), rows, (-verdicts).clip(0))
    weights = fitted.weights(rows, np.zeros((len(others), 2), "f4"))
    assert weights.shape == (len(others), 2)
    assert ((weights >= 0) & (weights <= 1)).all()


def test_weights_are_accurate_and_calibrated_on_real_clauses(shared):
    with (shared / "text/topics/civilrules-zh/items.jsonl").open(encoding="utf-8") as lines:
        rows = list(map(json.loads, lines))
    names, topics = np.unique([row["topics"][0] for row in rows], return_inverse=True)
    train, test = rows[::2], features([row["text"] for row in rows[1::2]])
    confirmed = np.eye(len(names), dtype="f4")[topics[::2]]
    weights = scorer([row["text"] for row in train], confirmed, test).weights(test, 0 * confirmed)
    accuracy = (weights.argmax(axis=1) == topics[1::2]).mean()
    assert accuracy > 0.8
    assert weights.max(axis=1).mean() == pytest.approx(accuracy, abs=0.06)
