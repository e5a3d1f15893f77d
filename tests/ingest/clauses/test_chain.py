from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ingest.clauses import chain
from ingest.clauses.numbers import parse_number

labels = st.lists(st.integers(1, 4), min_size=1, max_size=3).map(lambda p: ".".join(map(str, p)))


def price(before, after):
    """The price of a step, worked out from the two paths alone."""

    def gap(count):
        return min(chain.DEAREST_GAP, chain.GAP + chain.EACH_SKIPPED * count) if count else 0

    if after <= before:
        return chain.RESTART
    padded = (*before, 0)
    depth = next(i for i, part in enumerate(after) if part != padded[i])
    below = sum(chain.MISSING_PARENT + gap(part - 1) for part in after[depth + 1 :])
    step = gap(after[depth] - padded[depth] - 1) + below
    return min(step, chain.RESTART if before else chain.DEAREST_START)


@given(st.lists(st.tuples(labels, st.integers(-4, 12)), max_size=8))
def test_no_other_choice_of_lines_scores_more(lines):
    numbers = [parse_number(f"{label} Title") for label, _ in lines]
    scores = [score for _, score in lines]

    def total(chosen):
        paths = [(), *(numbers[i].path for i in chosen)]
        return sum(scores[i] for i in chosen) - sum(price(*step) for step in pairwise(paths))

    every = (c for size in range(len(lines) + 1) for c in combinations(range(len(lines)), size))
    assert total(chain.best_chain(numbers, scores)) == pytest.approx(max(map(total, every)))


def test_one_false_heading_does_not_derail_the_chain():
    numbers = [parse_number(f"{label} Title") for label in ("1", "1.1", "2", "1.2", "1.3", "2")]
    assert chain.best_chain(numbers, [4] * 6) == [0, 1, 3, 4, 5]
