import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.records.links import Horizons
from graphdb.text.signature_table import DistinctTexts
from graphdb.text.signatures import signature_of_words
from graphdb.text.wmd import Distances
from graphdb.text.word_vectors import NO_WORDS
from ingest.similarity import index
from ingest.similarity.nearest import TextSpace, displaces
from ingest.similarity.selection import Windows
from tests.standards import WORDS

CODES = NO_WORDS.extended(WORDS, np.zeros((len(WORDS), 32), np.float32)).rows

# Few words make for equal texts and equal distances, which is where ranking goes wrong.
collections = st.lists(st.lists(st.sampled_from(WORDS[:8]), max_size=4), min_size=1, max_size=25)


def space_of(texts, screen="shared-mass"):
    """The ids are out of order, so that a later text wins some ties and loses others."""
    signatures = {f"t{n * 377 % 1000:03}": signature_of_words(text) for n, text in enumerate(texts)}
    return TextSpace(DistinctTexts.of(signatures), CODES, screen)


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


def test_the_size_of_the_blocks_changes_nothing(monkeypatch):
    chance = np.random.default_rng(2)
    space = space_of([chance.choice(WORDS, 6).tolist() for _ in range(200)])
    whole = nearest(space, 3)
    monkeypatch.setattr(index, "BLOCK", 7)
    assert nearest(space, 3) == whole


def test_a_large_collection_is_screened_in_part_and_keeps_its_neighbours(monkeypatch):
    chance = np.random.default_rng(3)
    subjects = [chance.choice(WORDS, 8, replace=False) for _ in range(30)]
    space = space_of([chance.choice(subjects[n % 30], 12).tolist() for n in range(900)])
    whole = nearest(space, 3)
    for name, small in {"MOST_PAIRS": 0, "NAMED": 100, "POSTINGS": 700}.items():
        monkeypatch.setattr(index, name, small)
    pairs = index.pairing(space.packed.bags, 1)
    assert [len(set(bags)) for _, bags in pairs.blocks(np.arange(3, dtype=np.int32))] == [100] * 3
    part = nearest(space, 3)
    assert sum(part[name].nearest == whole[name].nearest for name in whole) >= 0.98 * len(whole)


@given(collections, collections)
def test_arrivals_and_old_neighbours_give_the_neighbours_of_a_fresh_start(old, new):
    before = nearest(space_of(old), 3)
    space = space_of(old + new)
    horizons = Horizons(*({n: f.horizon[part] for n, f in before.items()} for part in (0, 1)))
    newcomers = space.bag_of.keys() - before.keys()
    known = {
        name: (horizons.cutoffs[name], dict(before[name].nearest) | arrived)
        for name, arrived in space.arrivals(newcomers, horizons).items()
        if displaces(arrived, dict(before[name].nearest), 3)
    }
    after = before | {f.id: f for f in space.nearest(newcomers | known.keys(), 3, known)}
    assert {name: found.nearest for name, found in after.items()} == {
        name: found.nearest for name, found in nearest(space, 3).items()
    }


@given(st.lists(st.integers(-5, 5), min_size=1), st.integers(1, 8), st.randoms())
def test_a_window_is_the_head_of_a_stable_sort_whatever_the_order(numbers, size, chance):
    scores, windows = np.array(numbers, np.float32), Windows(1, size)
    order = np.array(chance.sample(range(len(scores)), len(scores)), np.int32)
    for bags in np.array_split(order, 3):
        windows.admit(scores[bags, None], np.zeros(1, np.int32), bags)
    assert list(windows.candidates(0)) == list(np.argsort(-scores, kind="stable")[:size])
