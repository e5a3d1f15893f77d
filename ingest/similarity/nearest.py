"""Each text's nearest others by exact WMD, among the candidates that a screen lets through."""

import math
from bisect import insort
from collections.abc import Collection, Iterator, Mapping
from functools import partial

import numpy as np
import scipy.linalg  # noqa: F401 - Numba's BLAS, which must be loaded to be limited

from graphdb.blas import single_threaded_blas
from graphdb.records.links import Horizon, Neighbours
from graphdb.text.bags import Packed
from graphdb.text.signature_table import DistinctTexts
from graphdb.text.transport import Floats, Indices
from graphdb.text.wmd import Distances
from graphdb.text.word_vectors import WordCodes
from graphdb.threads import Pool, even_chunks, in_threads
from ingest.similarity.cells import Cells
from ingest.similarity.screens import SCREENS, Scores, centroids_of
from ingest.similarity.selection import Windows

BATCH = 512  # texts that are screened in one pass over the cells

Measured = Mapping[str, Mapping[str, float]]
"""For some texts, their distances to some others."""

Ranked = list[tuple[float, str]]


class TextSpace:
    """Texts by id. Those with one signature are one bag, which is measured once."""

    def __init__(self, texts: DistinctTexts, codes: WordCodes, screen: str = "shared-mass") -> None:
        self.members = texts.members
        self.bag_of = {name: bag for bag, names in enumerate(self.members) for name in names}
        if self.members:
            self.packed = Packed.of(texts.table, codes)
            self.centroids = centroids_of(self.packed.bags)
            self.screen = SCREENS[screen](self.packed, self.centroids)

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
            cells, wanted = Cells.of(self.centroids, len(bags)), set(names)
            ranking = Ranking(self, cells, count, bags, within_reach or {})
            with single_threaded_blas():
                for found in pool(ranking, _batches(cells, bags), ahead=2):
                    yield from (neighbours for neighbours in found if neighbours.id in wanted)

    def arrivals(
        self, newcomers: Collection[str], horizons: Mapping[str, Horizon], pool: Pool = in_threads
    ) -> dict[str, dict[str, float]]:
        """For each text that has newcomers within its horizon, their distances."""
        new, bags = set(newcomers), self._bags(newcomers)
        if not bags or not horizons:
            return {}
        reach, cutoff = np.full(len(self.members), -np.inf), np.full(len(self.members), np.inf)
        owners = [self.bag_of[name] for name in horizons]
        np.maximum.at(reach, owners, [horizon.reach for horizon in horizons.values()])
        np.minimum.at(cutoff, owners, [horizon.cutoff for horizon in horizons.values()])
        cells = Cells.of(self.centroids, len(bags))
        arrived: dict[str, dict[str, float]] = {}
        with single_threaded_blas():
            work = partial(self._arrivals, cells, reach, cutoff)
            for found in pool(work, _batches(cells, bags), ahead=2):
                for bag, newcomer, distance in found:
                    distances = dict.fromkeys(new.intersection(self.members[newcomer]), distance)
                    for name in filter(horizons.__contains__, self.members[bag]):
                        arrived.setdefault(name, {}).update(distances)
        return arrived

    def scores(self, cells: Cells, rows: Indices) -> Iterator[tuple[Scores, Indices, Indices]]:
        """Cell by cell: the screen's scores, the places of its visitors in ``rows``, its bags."""
        for visitors, bags in cells.visits(self.centroids[rows]):
            yield self.screen.scores(bags, rows[visitors]), visitors, bags

    def _bags(self, names: Collection[str]) -> set[int]:
        return {self.bag_of[name] for name in names if name in self.bag_of}

    def _arrivals(
        self, cells: Cells, reach: Floats, cutoff: Floats, rows: Indices
    ) -> list[tuple[int, int, float]]:
        screened_in: list[list[int]] = [[] for _ in rows]
        for scores, visitors, bags in self.scores(cells, rows):
            for row, column in np.argwhere(scores >= cutoff[bags, None]).tolist():
                screened_in[visitors[column]].append(bags.item(row))
        found = []
        for newcomer, others in zip(rows.tolist(), screened_in, strict=True):
            if others:
                distances = Distances(self.packed.bags, newcomer, np.array(others, np.int32))
                near = distances.within(reach[others])
                found += [(other, newcomer, distance) for other, distance in near]
        return found


class Ranking:
    """One job's way from a batch of bags to their texts' neighbours."""

    def __init__(
        self, space: TextSpace, cells: Cells, count: int, bags: set[int], within_reach: Measured
    ) -> None:
        self._space, self._cells, self._count = space, cells, count
        self._within_reach = within_reach
        # Nearness is often mutual, so a bag that is still to come is told of its distances.
        self._to_come = set(bags)
        self._told: dict[int, dict[int, float]] = {}

    def __call__(self, rows: Indices) -> list[Neighbours]:
        space, count = self._space, self._count
        windows = Windows(len(rows), space.screen.candidates(count))
        for scores, visitors, bags in space.scores(self._cells, rows):
            windows.admit(scores, visitors, bags)
        found = []
        for place, bag in enumerate(rows.tolist()):
            candidates, cutoff = windows.candidates(place), windows.scores.item(place, -1)
            self._to_come.discard(bag)
            told = self._told.pop(bag, {})
            best = self._recall(bag, candidates) or self._measure(bag, candidates, told)
            for name in space.members[bag]:
                others = [(other, distance) for distance, other in best if other != name][:count]
                reach = others[-1][1] if len(others) == count else math.inf
                found.append(Neighbours(name, tuple(others), Horizon(reach, cutoff)))
        return found

    def _recall(self, bag: int, candidates: Indices) -> Ranked | None:
        """The nearest, if enough of those known to be within reach are still candidates."""
        members, bag_of = self._space.members[bag], self._space.bag_of
        known = next((self._within_reach[n] for n in members if n in self._within_reach), None)
        if known is None:
            return None
        window = set(candidates.tolist()) - {bag}
        best = [(0.0, name) for name in members[: self._count + 1]]
        best += [(distance, n) for n, distance in known.items() if bag_of.get(n) in window]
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


def _batches(cells: Cells, bags: Collection[int]) -> Iterator[Indices]:
    ordered = cells.in_order(np.fromiter(bags, np.int32)).tolist()
    # Passing over a cell takes as long as measuring one bag, so no batch has fewer bags than that.
    batches = even_chunks(ordered, min(len(cells.members), BATCH // 4), BATCH)
    return (np.array(batch, np.int32) for batch in batches)
