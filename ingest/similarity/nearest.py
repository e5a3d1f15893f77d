"""Each text's nearest others by exact WMD, among the candidates that a screen lets through."""

import math
from bisect import insort
from collections.abc import Collection, Iterator, Mapping
from functools import partial

import numpy as np
import scipy.linalg  # noqa: F401 - Numba's BLAS, which must be loaded to be limited

from graphdb.blas import single_threaded_blas
from graphdb.records.links import Horizon, Horizons, Neighbours
from graphdb.text.bags import Packed
from graphdb.text.signature_table import DistinctTexts
from graphdb.text.transport import Floats, Indices
from graphdb.text.wmd import Distances
from graphdb.text.word_vectors import WordCodes
from graphdb.threads import Pool, even_chunks, in_threads
from ingest.similarity.index import BLOCK, Pairing, pairing
from ingest.similarity.screens import SCREENS, Scores
from ingest.similarity.selection import Windows

BATCH = 512  # texts that are screened in one pass over the collection

Measured = Mapping[str, tuple[float, Mapping[str, float]]]
"""For some texts, their horizon's cutoff, and the distances of all others within it."""

Ranked = list[tuple[float, str]]


class TextSpace:
    """Texts by id. Those with one signature are one bag, which is measured once."""

    def __init__(self, texts: DistinctTexts, codes: WordCodes, screen: str = "shared-mass") -> None:
        self.members = texts.members
        self.bag_of = {name: bag for bag, names in enumerate(self.members) for name in names}
        if self.members:
            self.packed = Packed.of(texts.table, codes)
            self.screen = SCREENS[screen](self.packed)

    def nearest(
        self,
        names: Collection[str],
        count: int,
        within_reach: Measured | None = None,
        pool: Pool = in_threads,
    ) -> Iterator[Neighbours]:
        """The nearest texts of each named one. Ties go to the lower id.

        ``within_reach`` gives some of them all that lie within their horizons, which spares solves.
        """
        if bags := self._bags(names):
            pairs, wanted = pairing(self.packed.bags, len(bags)), set(names)
            ranking = Ranking(self, pairs, count, bags, within_reach or {})
            with single_threaded_blas():
                for found in pool(ranking, self._batches(bags), ahead=2):
                    yield from (neighbours for neighbours in found if neighbours.id in wanted)

    def arrivals(
        self, newcomers: Collection[str], horizons: Horizons, pool: Pool = in_threads
    ) -> dict[str, dict[str, float]]:
        """For each text that has newcomers within its horizon, their distances."""
        new, bags = set(newcomers), self._bags(newcomers)
        if not bags or not horizons.reaches:
            return {}
        reach, cutoff = np.full(len(self.members), -np.inf), np.full(len(self.members), np.inf)
        owners = np.fromiter(map(self.bag_of.__getitem__, horizons.reaches), np.intp)
        np.maximum.at(reach, owners, np.fromiter(horizons.reaches.values(), float))
        np.minimum.at(cutoff, owners, np.fromiter(horizons.cutoffs.values(), float))
        pairs = pairing(self.packed.bags, len(bags))
        arrived: dict[str, dict[str, float]] = {}
        with single_threaded_blas():
            work = partial(self._arrivals, pairs, reach, cutoff)
            for found in pool(work, self._batches(bags), ahead=2):
                for bag, newcomer, distance in found:
                    distances = dict.fromkeys(new.intersection(self.members[newcomer]), distance)
                    for name in filter(horizons.reaches.__contains__, self.members[bag]):
                        arrived.setdefault(name, {}).update(distances)
        return arrived

    def scores(self, pairs: Pairing, rows: Indices) -> Iterator[tuple[Scores, Indices, Indices]]:
        """Block by block: the screen's scores, its columns' places in ``rows``, and its bags."""
        for places, bags in pairs.blocks(rows):
            yield self.screen.scores(bags, rows[places]), places, bags

    def _bags(self, names: Collection[str]) -> set[int]:
        return {self.bag_of[name] for name in names if name in self.bag_of}

    def _batches(self, bags: set[int]) -> Iterator[Indices]:
        # Passing over a block takes as long as measuring a bag, so no batch is smaller than that.
        fewest = min(len(self.members) // BLOCK, BATCH // 4)
        return (np.array(batch, np.int32) for batch in even_chunks(sorted(bags), fewest, BATCH))

    def _arrivals(
        self, pairs: Pairing, reach: Floats, cutoff: Floats, rows: Indices
    ) -> list[tuple[int, int, float]]:
        screened_in: list[list[int]] = [[] for _ in rows]
        for scores, places, bags in self.scores(pairs, rows):
            for row, column in np.argwhere(scores >= cutoff[bags, None]).tolist():
                screened_in[places[column]].append(bags.item(row))
        found = []
        for newcomer, others in zip(rows.tolist(), screened_in, strict=True):
            if others:
                distances = Distances(self.packed.bags, newcomer, np.array(others, np.int32))
                near = distances.within(reach[others])
                found += [(other, newcomer, distance) for other, distance in near]
        return found


def displaces(arrived: Mapping[str, float], nearest: Mapping[str, float], count: int) -> bool:
    """Whether a newcomer joins a text's nearest. Thousands may share a clause, and lose the tie."""
    first = min(zip(arrived.values(), arrived, strict=True))
    return len(nearest) < count or first < max(zip(nearest.values(), nearest, strict=True))


class Ranking:
    """One job's way from a batch of bags to their texts' neighbours."""

    def __init__(
        self, space: TextSpace, pairs: Pairing, count: int, bags: set[int], within_reach: Measured
    ) -> None:
        self._space, self._pairs, self._count = space, pairs, count
        self._within_reach = within_reach
        # Nearness is often mutual, so a bag that is still to come is told of its distances.
        self._to_come = set(bags)
        self._told: dict[int, dict[int, float]] = {}

    def __call__(self, rows: Indices) -> list[Neighbours]:
        space, count = self._space, self._count
        windows = Windows(len(rows), space.screen.candidates(count))
        for scores, places, bags in space.scores(self._pairs, rows):
            windows.admit(scores, places, bags)
        found = []
        for place, bag in enumerate(rows.tolist()):
            candidates, cutoff = windows.candidates(place), windows.scores.item(place, -1)
            self._to_come.discard(bag)
            told = self._told.pop(bag, {})
            best = self._recall(bag, candidates, cutoff) or self._measure(bag, candidates, told)
            for name in space.members[bag]:
                others = [(other, distance) for distance, other in best if other != name][:count]
                reach = others[-1][1] if len(others) == count else math.inf
                found.append(Neighbours(name, tuple(others), Horizon(reach, cutoff)))
        return found

    def _recall(self, bag: int, candidates: Indices, cutoff: float) -> Ranked | None:
        """The nearest, if enough of those known to be within reach are still candidates."""
        members, bag_of = self._space.members[bag], self._space.bag_of
        known = next((self._within_reach[n] for n in members if n in self._within_reach), None)
        if known is None or cutoff < known[0]:  # a lower one lets in texts never measured
            return None
        window = set(candidates.tolist()) - {bag}
        best = [(0.0, name) for name in members[: self._count + 1]]
        best += [(distance, n) for n, distance in known[1].items() if bag_of.get(n) in window]
        return sorted(best)[: self._count + 1] if len(best) > self._count else None

    def _measure(self, bag: int, candidates: Indices, told: Mapping[int, float]) -> Ranked:
        """Solve in the order of the lower bounds, until no bound leaves a candidate a chance."""
        members, count = self._space.members, self._count + 1  # a text is its own nearest
        distances = Distances(self._space.packed.bags, bag, candidates)
        best = [(0.0, name) for name in members[bag][:count]]
        for bound, other in distances.by_promise():
            if len(best) == count and bound > best[-1][0]:
                break
            if other == bag:
                continue
            distance = told[other] if other in told else distances.to(other)
            if other in self._to_come:
                self._told.setdefault(other, {})[bag] = distance
            for name in members[other][:count]:
                insort(best, (distance, name))
            del best[count:]
        return best
