import random
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.people.conversations import Message, chat_circle
from ingest.people.findings import pair_of
from ingest.people.ties import standing_out, ties_of

PEOPLE = list("abcdefghi")
SHAPES = {
    "ring": {pair_of(PEOPLE[i - 1], PEOPLE[i]) for i in range(9)},
    "star": {("a", other) for other in PEOPLE[1:]},
    "two groups": {*combinations("abcd", 2), *combinations("efghi", 2), ("d", "e")},
}


def busy_chat(planted, seed):
    """Pairs talk in bursts, back to back, and a third of all messages are anybody's."""
    chance = random.Random(seed)
    senders = []
    for _ in range(600):
        senders += chance.choice(sorted(planted)) * 2 if planted else ()
        senders += chance.choices(PEOPLE, k=2)
    return chat_circle(None, "chat", PEOPLE, [Message(s, 30 * i) for i, s in enumerate(senders)])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("seed", range(3))
def test_a_busy_chat_keeps_all_counts_and_matches_on_its_real_shape(shape, seed):
    ties = ties_of(busy_chat(SHAPES[shape], seed))
    assert len(ties) == 36
    assert {tie.pair for tie in ties if tie.working} == SHAPES[shape]


def test_chatter_without_a_shape_is_far_from_complete():
    assert sum(tie.working for tie in ties_of(busy_chat(set(), 0))) < 18


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.dictionaries(st.sampled_from(list(combinations(PEOPLE, 2))), st.integers(1, 500)))
def test_nobody_who_talks_is_left_without_a_tie(strengths):
    kept = standing_out(strengths, len(PEOPLE))
    assert kept <= strengths.keys()
    assert {p for pair in kept for p in pair} == {p for pair in strengths for p in pair}
