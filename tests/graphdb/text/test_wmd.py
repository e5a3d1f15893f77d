import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st

from graphdb.text.bags import Packed
from graphdb.text.signature_table import SignatureTable
from graphdb.text.signatures import signature_of_words
from graphdb.text.wmd import Distances, flows
from graphdb.text.word_vectors import NO_WORDS
from tests.standards import WORDS

TABLE = NO_WORDS.extended(
    WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 16)).astype("f4")
)
GENSIM = KeyedVectors(16)
GENSIM.add_vectors(WORDS, TABLE.codes)

texts = st.lists(st.sampled_from(WORDS), min_size=1, max_size=40)


def measured(first, second):
    packed = Packed.of(SignatureTable.of(map(signature_of_words, (first, second))), TABLE.rows)
    return packed, Distances(packed.bags, 0, np.array([1], np.int32))


@given(texts, texts)
def test_the_distance_is_gensims(first, second):
    _, distances = measured(first, second)
    assert distances.to(1) == pytest.approx(GENSIM.wmdistance(first, second), abs=1e-5)


@given(texts, texts)
def test_the_distance_is_exactly_symmetric(first, second):
    assert measured(first, second)[1].to(1) == measured(second, first)[1].to(1)


@given(texts, texts)
def test_the_lower_bound_is_one_and_is_close(first, second):
    _, distances = measured(first, second)
    [(bound, _)] = distances.by_promise()
    assert 0.8 * distances.to(1) - 1e-6 <= bound <= distances.to(1)


@given(texts, texts)
def test_the_flows_add_up_to_the_distance(first, second):
    packed, distances = measured(first, second)
    moved = flows(packed, 0, 1)
    assert sum(flow.share * flow.cost for flow in moved) == pytest.approx(distances.to(1), abs=1e-8)
    assert all(flow.source in first and flow.target in second for flow in moved)
