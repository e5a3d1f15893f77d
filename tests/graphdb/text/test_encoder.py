import numpy as np
import pytest

from graphdb.text.encoder import CPU, MiniLM, load_encoder

TEXTS = ["Tighten the bolts.", "Torque the screws.", "Paint the fence green."]


@pytest.fixture(scope="module")
def encoder():
    return load_encoder()


def test_texts_that_mean_the_same_are_nearest(encoder):
    bolts, screws, fence = encoder.encode(TEXTS)
    assert bolts @ bolts == pytest.approx(1)
    assert bolts @ screws > bolts @ fence + 0.2


def test_a_vector_does_not_depend_on_its_companions(encoder):
    assert np.array_equal(encoder.encode(TEXTS)[1], encoder.encode(TEXTS[1:2])[0])


def test_what_it_cannot_read_gets_no_vector(encoder):
    assert not encoder.encode(["曲轴应按 ISO 898 进行检验。", " "]).any()


def test_texts_in_a_padded_batch_as_on_a_gpu_get_their_own_vectors():
    texts = ["Bolts shall be tightened in three passes, crosswise.", "", "Oil", "Seals and gaskets"]
    alone, together = (MiniLM(CPU._replace(batch=size)).encode(texts) for size in (1, 3))
    assert list((alone * together).sum(axis=1) > 0.98) == [True, False, True, True]
