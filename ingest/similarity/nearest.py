"""Each text's nearest others by exact WMD, among the candidates that a screen lets through."""

import math
from bisect import insort
from collections.abc import Collection, Iterator, Mapping
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from graphdb.records.links import Horizon, Neighbours
from graphdb.text.bags import Packed
from graphdb.text.signatures import Signature
from graphdb.text.transport import Floats, Indices
from graphdb.text.wmd import Distances
from graphdb.text.word_vectors import WordCodes
from graphdb.threads import chunks, in_threads
from ingest.similarity.screens import SCREENS
from ingest.similarity.selection import ordered_window

CHUNK = 64  # texts screened in one matrix product


class TextSpace:
    """Texts by id. Those with one signature are measured once; empty ones have no neighbours."""

    def __init__(
        self,
        signatures: Mapping[str, Signature],
        codes: WordCodes,
        screen: str = "shared-mass",
    ) -> None:
        groups: dict[Signature, list[str]] = {}
        for name in sorted(signatures):
            if signatures[name].words:
                groups.setdefault(signatures[name], []).append(name)
        self.members = list(groups.values())
        self.bag_of = {name: bag for bag, names in enumerate(self.members) for name in names}
        if groups:
            self.packed = Packed.of(list(groups), codes)
            self.screen = SCREENS[screen](self.packed)
        self._solved: dict[tuple[int, int], float] = {}

    def nearest(self, names: Collection[str], count: int) -> Iterator[Neighbours]:
        """The nearest texts of each named one, on every core. Ties go to the lower id."""
        wanted = set(names)
        self._solved = {}
        with threadpool_limits(1):
            for found in in_threads(partial(self._nearest, count), self._chunks(wanted)):
                yield from (neighbours for neighbours in found if neighbours.id in wanted)

    def disturbed(self, newcomers: Collection[str], horizons: Mapping[str, Horizon]) -> set[str]:
        """The texts whose neighbours the newcomers may change."""
        reach = np.full(len(self.members), -np.inf)
        cutoff = np.full(len(self.members), np.inf)
        for name in horizons.keys() & self.bag_of.keys():
            bag, horizon = self.bag_of[name], horizons[name]
            reach[bag] = max(reach[bag], horizon.reach)
            cutoff[bag] = min(cutoff[bag], horizon.cutoff)
        with threadpool_limits(1):
            found = in_threads(partial(self._disturbed, reach, cutoff), self._chunks(newcomers))
            bags = {bag for chunk in found for bag in chunk}
        return {name for bag in bags for name in self.members[bag] if name in horizons}

    def _chunks(self, names: Collection[str]) -> Iterator[Indices]:
        bags = sorted({self.bag_of[name] for name in names if name in self.bag_of})
        return (np.array(chunk, np.int32) for chunk in chunks(bags, CHUNK))

    def _nearest(self, count: int, rows: Indices) -> list[Neighbours]:
        found = []
        size = self.screen.candidates(count)
        for bag, scores in zip(rows.tolist(), self.screen.scores(rows), strict=True):
            candidates = ordered_window(scores, size)
            cutoff = scores.item(candidates[-1]) if len(candidates) == size else -math.inf
            best = self._measure(bag, candidates, count + 1)  # a text is its own nearest
            for name in self.members[bag]:
                others = [(other, distance) for distance, other in best if other != name][:count]
                reach = others[-1][1] if len(others) == count else math.inf
                found.append(Neighbours(name, tuple(others), Horizon(reach, cutoff)))
        return found

    def _measure(self, bag: int, candidates: Indices, count: int) -> list[tuple[float, str]]:
        """Solve in the order of the lower bounds, until no bound leaves a candidate a chance."""
        distances = Distances(self.packed.bags, bag, candidates)
        best = [(0.0, name) for name in self.members[bag][:count]]
        for bound, other in distances.by_promise():
            if len(best) == count and bound > best[-1][0]:
                break
            if other == bag:
                continue
            # Nearness is often mutual, so half of a pair's solves can be spared.
            distance = self._solved.pop((other, bag), None)
            if distance is None:
                distance = distances.to(other)
                if other > bag:
                    self._solved[bag, other] = distance
            for name in self.members[other][:count]:
                insort(best, (distance, name))
            del best[count:]
        return best

    def _disturbed(self, reach: Floats, cutoff: Floats, rows: Indices) -> list[int]:
        found: list[int] = []
        for bag, scores in zip(rows.tolist(), self.screen.scores(rows), strict=True):
            screened_in = np.flatnonzero(scores >= cutoff).astype(np.int32)
            if len(screened_in):
                bounds = Distances(self.packed.bags, bag, screened_in).lower_bounds()
                found += screened_in[bounds <= reach[screened_in]].tolist()
        return found
