"""An inverted-file index: texts lie in k-means cells, and each is screened against the nearest.

So the work for one text stops growing with the collection. A job that is small enough visits every
cell, and needs no clustering.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from graphdb.text.transport import Indices
from graphdb.text.word_vectors import Codes

CELL = 1024  # texts: a block of scores then stays in the processor's cache
VISITED = 150_000  # texts that one is screened against; see docs/performance.md for the recall
TRAINING = 40  # sampled texts for each centre
AT_ONCE = 8192


@dataclass(frozen=True, slots=True)
class Cells:
    """The bags in each cell. Without centres, every cell is visited."""

    members: list[Indices]
    centres: NDArray[np.float32] | None = None

    @classmethod
    def of(cls, centroids: Codes, queries: int) -> Self:
        """The cells for a job that screens this many of the texts."""
        count, cells = len(centroids), -(-len(centroids) // CELL)
        if queries * count <= VISITED**2:
            return cls(np.array_split(np.arange(count, dtype=np.int32), cells))
        from sklearn.cluster import KMeans

        sample = _unit(centroids[:: max(1, CELL // TRAINING)])
        model = KMeans(min(cells, len(sample)), init="random", max_iter=15, random_state=0)
        centres = _unit(model.set_params(n_init=1).fit(sample).cluster_centers_)
        blocks = (centroids[start : start + AT_ONCE] for start in range(0, count, AT_ONCE))
        homes = np.concatenate([(_unit(block) @ centres.T).argmax(axis=1) for block in blocks])
        used, sizes = np.unique(homes, return_counts=True)
        by_home = np.argsort(homes, kind="stable").astype(np.int32)
        return cls(np.split(by_home, sizes.cumsum()[:-1]), centres[used])

    def in_order(self, bags: Indices) -> Indices:
        """These bags cell by cell. Those that are screened together then visit the same cells."""
        everything = np.concatenate(self.members)
        ordered: Indices = everything[np.isin(everything, bags)]
        return ordered

    def visits(self, centroids: Codes) -> Iterator[tuple[Indices, Indices]]:
        """For each cell, which of these centroids visit it, and its bags."""
        visiting = np.ones((len(centroids), len(self.members)), bool)
        if self.centres is not None:
            # Whole numbers, so that the batch that a text is in cannot change its cells.
            nearness = centroids.astype(np.float32) @ np.rint(self.centres * 256).T
            order = np.argsort(-nearness, axis=1, kind="stable")
            sizes = np.array([len(bags) for bags in self.members])[order]
            np.put_along_axis(visiting, order, sizes.cumsum(axis=1) - sizes < VISITED, axis=1)
        for visitors, bags in zip(visiting.T, self.members, strict=True):
            if visitors.any():
                yield np.flatnonzero(visitors).astype(np.int32), bags


def _unit(rows: Codes) -> NDArray[np.float32]:
    vectors = rows.astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
    return vectors
