"""Who takes which task, against trying every assignment."""

from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from matching.alignment.fit import Terms, measure, size_cost, staff
from matching.graphs import Graph
from matching.results import Fit


def chain(size):
    return Graph.of(size, [(node, node + 1) for node in range(size - 1)])


def clique(size):
    return Graph.of(size, combinations(range(size), 2))


@given(st.integers(0, 2**32), st.integers(1, 5), st.integers(1, 5), st.integers(0, 2))
def test_no_assignment_fits_better(seed, count, people, pin_count):
    rng = np.random.default_rng(seed)
    tasks, team = (Graph.of(size, rng.integers(size, size=(6, 2))) for size in (count, people))
    pins = {int(task): int(rng.integers(people)) for task in rng.permutation(count)[:pin_count]}
    terms = Terms(
        rng.choice([0, 0, 0.3, 1], (count, people)),
        rng.choice([0, 0.5, 1, 2], count),
        rng.choice([0.5, 1, 2], people),
        rng.choice([0, 0, 1.0], people),
        pins,
    )
    must_share = count - len(pins) > people - len(set(pins.values()))
    allowed = [
        owner
        for owner in product(range(people), repeat=count)
        if all(owner[task] == person for task, person in pins.items())
        and (must_share or len(set(owner)) == count - len(pins) + len(set(pins.values())))
    ]
    found = staff(tasks, team, terms)
    least = min(measure(tasks, team, terms, np.array(owner)).cost for owner in allowed)
    assert tuple(found) in allowed
    assert measure(tasks, team, terms, found).cost == pytest.approx(least)


def test_each_lack_has_its_price():
    terms = replace(Terms.plain(3, 3), gaps=np.diag([0.5, 0, 0]), unqualified=0.5)
    fit = measure(chain(3), Graph.of(3, []), terms, np.array([0, 0, 1]))
    assert fit == Fit(1 + 3 * 0.5 + 2 * 0.5 + 1.5 + 0.5, 1, 0.5, 0.5, 1, 1)


@pytest.mark.parametrize("people", range(1, 13))
def test_spare_ties_cost_nothing_and_equal_tasks_are_dealt_evenly(people):
    terms = Terms.plain(9, people)
    owner = staff(chain(9), clique(people), terms)
    assert np.ptp(np.bincount(owner, minlength=people)) <= 1
    assert measure(chain(9), clique(people), terms, owner).cost == size_cost(9, np.array(people))


@pytest.mark.parametrize(
    ("change", "loads"),
    [
        ({"capacity": np.array([2.0, 1])}, [4, 2]),
        ({"busy": np.array([2.0, 0])}, [2, 4]),
        ({"effort": np.array([3, 0.6, 0.6, 0.6, 0.6, 0.6]), "pins": {0: 0}}, [1, 5]),
    ],
)
def test_people_share_by_capacity_other_work_and_effort(change, loads):
    owner = staff(chain(6), clique(2), replace(Terms.plain(6, 2), **change))
    assert np.bincount(owner).tolist() == loads
