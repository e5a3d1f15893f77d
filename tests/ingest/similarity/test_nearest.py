import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.text.signatures import signature_of_words
from graphdb.text.wmd import Distances
from graphdb.text.word_vectors import NO_WORDS
from ingest.similarity.nearest import TextSpace
from ingest.similarity.selection import ordered_window
from tests.standards import WORDS

CODES = NO_WORDS.extended(WORDS, np.zeros((len(WORDS), 32), np.float32)).rows

# Few words make for equal texts and equal distances, which is where ranking goes wrong.
collections = st.lists(st.lists(st.sampled_from(WORDS[:8]), max_size=4), min_size=1, max_size=25)


def space_of(texts, screen="shared-mass"):
    return TextSpace(
        {f"t{n:03}": signature_of_words(t) for n, t in enumerate(texts)}, CODES, screen
    )


def nearest(space, count):
    return {found.id: found for found in space.nearest(space.bag_of, count)}


def brute_force(space, name, count):
    everything = np.arange(len(space.members), dtype=np.int32)
    distances = Distances(space.packed.bags, space.bag_of[name], everything)
    ranked = sorted((distances.to(bag), o) for o, bag in space.bag_of.items() if o != name)
    return tuple((other, distance) for distance, other in ranked[:count])


@pytest.mark.parametrize("screen", ["shared-mass", "simhash"])
@given(texts=collections)
def test_a_small_collection_gets_the_exact_neighbours_with_ties_by_id(screen, texts):
    space = space_of(texts, screen)
    found = nearest(space, 3)
    assert len(found) == sum(map(bool, texts))
    assert all(found[name].nearest == brute_force(space, name, 3) for name in found)


def test_the_screen_loses_few_neighbours_of_a_larger_one():
    chance = np.random.default_rng(1)
    space = space_of([chance.choice(WORDS, 12).tolist() for _ in range(400)])
    found = nearest(space, 5)
    sample = sorted(found)[:40]
    hits = sum(len({*found[name].nearest} & {*brute_force(space, name, 5)}) for name in sample)
    assert hits >= 0.98 * 5 * len(sample)


@given(collections, collections)
def test_every_text_whose_neighbours_change_is_disturbed(old, new):
    before = nearest(space_of(old), 3)
    space = space_of(old + new)
    horizons = {name: found.horizon for name, found in before.items()}
    disturbed = space.disturbed(space.bag_of.keys() - before.keys(), horizons)
    after = nearest(space, 3)
    assert {name for name in before if before[name].nearest != after[name].nearest} <= disturbed


@given(st.lists(st.integers(-5, 5), min_size=1), st.integers(1, 8))
def test_the_ordered_window_is_the_head_of_a_stable_sort(numbers, size):
    scores = np.array(numbers, np.float32)
    assert list(ordered_window(scores, size)) == list(np.argsort(-scores, kind="stable")[:size])
