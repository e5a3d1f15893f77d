"""Compiled steps around the transport solver: the costs of words, and the problem.

Masses are whole numbers: for bags with totals A and B, a word counted a times in the first weighs
a·B, and one counted b times in the second b·A. Both sides then weigh exactly A·B.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from graphdb.text.bags import Bags

Floats = NDArray[np.float64]
Indices = NDArray[np.int32]
Costs = NDArray[np.float32]


@njit(cache=True, nogil=True)
def word_costs(bags: Bags, bag: int, others: Indices) -> tuple[Costs, Indices]:
    """The paper's Eq. 1, ‖x − y‖, from each word of the other bags to each word of this one.

    Also gives, for each word of the vocabulary that the others use, its row in that table.
    """
    rows = np.full(len(bags.codes), -1, np.int32)
    used: list[int] = []
    for other in others:
        for word in bags.words[bags.starts[other] : bags.starts[other + 1]]:
            if rows[word] < 0:
                rows[word] = len(used)
                used.append(word)
    own = bags.words[bags.starts[bag] : bags.starts[bag + 1]]
    table = np.dot(_as_floats(bags, np.array(used, np.int32)), _as_floats(bags, own).T)
    own_scales = bags.scales[own]
    for row, word in enumerate(used):
        scale = bags.scales[word]
        for column in range(len(own)):
            cosine = table[row, column] * (scale * own_scales[column])
            table[row, column] = np.sqrt(max(2 - 2 * cosine, 0.0))
    return table, rows


@njit(cache=True, nogil=True)
def _as_floats(bags: Bags, words: Indices) -> Costs:
    vectors = np.empty((len(words), bags.codes.shape[1]), np.float32)
    for row, word in enumerate(words):
        source, target = bags.codes[word], vectors[row]
        for dimension in range(len(source)):
            target[dimension] = source[dimension]
    return vectors


@njit(cache=True, nogil=True)
def surplus(bags: Bags, bag: int, other: int) -> tuple[Floats, Indices, Floats, Indices]:
    """What each bag has left when the mass that they share, which moves for free, is cancelled.

    For the bag and then the other: the masses, and the places of their words within the bag.
    """
    own = slice(bags.starts[bag], bags.starts[bag + 1])
    theirs = slice(bags.starts[other], bags.starts[other + 1])
    own_words, their_words = bags.words[own], bags.words[theirs]
    own_mass = bags.counts[own] * bags.totals[other]
    their_mass = bags.counts[theirs] * bags.totals[bag]
    i = j = 0
    while i < len(own_words) and j < len(their_words):
        mine, yours = own_words[i], their_words[j]
        if mine == yours:
            shared = min(own_mass[i], their_mass[j])
            own_mass[i] -= shared
            their_mass[j] -= shared
        i += mine <= yours
        j += mine >= yours
    return _positive(own_mass) + _positive(their_mass)


@njit(cache=True, nogil=True)
def _positive(mass: Floats) -> tuple[Floats, Indices]:
    places = np.empty(len(mass), np.int32)
    kept = 0
    for place in range(len(mass)):
        if mass[place] > 0:
            mass[kept], places[kept] = mass[place], place
            kept += 1
    return mass[:kept], places[:kept]


@njit(cache=True, nogil=True)
def problem(
    bags: Bags, bag: int, other: int, table: Costs, rows: Indices
) -> tuple[Floats, Floats, Floats]:
    """The other bag's surplus, this bag's, and the cost of moving between them."""
    demand, columns, supply, places = surplus(bags, bag, other)
    costs = np.empty((len(supply), len(demand)))
    for i, place in enumerate(places):
        to_own_words = table[rows[bags.words[bags.starts[other] + place]]]
        for j, column in enumerate(columns):
            costs[i, j] = to_own_words[column]
    return supply, demand, costs
