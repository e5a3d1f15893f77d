"""The stored teams that a project can have, with the GCN's predictions for each."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from graphdb.errors import InputError, LimitError, NotFoundError
from matching.brief import Brief
from matching.graphs import Floats
from matching.scorers.base import Scorer
from matching.scoring import score_teams
from matching.subgraphs import Roster

MOST_MEMBERS = 2000  # a team is aligned as a square matrix; anything larger is a whole company


@dataclass(frozen=True, eq=False)
class Candidates:
    """The teams that have every pinned person, without the excluded people."""

    roster: Roster
    predicted: dict[str, Floats]
    too_large: tuple[str, ...]  # the names of those that were left out for their size


def candidates(brief: Brief, stored: Roster, scorer: Scorer) -> Candidates:
    """The stored teams are embedded once. Only one that loses a member is embedded anew."""
    if not len(stored):
        hint = ", or draw one from the network with --compose" if len(stored.people) else ""
        raise NotFoundError(
            f"There are no teams. Add some with `normgraph designers import`{hint}."
        )
    sizes = np.diff(stored.bounds)
    if sizes.min() > MOST_MEMBERS:
        raise LimitError(f"Every team has over {MOST_MEMBERS:,} members. Try --compose.")
    too_large = tuple(stored.teams[int(t)].name for t in np.flatnonzero(sizes > MOST_MEMBERS))
    if too_large:
        stored, sizes = _small_enough(stored), sizes[sizes <= MOST_MEMBERS]
    losses = stored.count(brief.excluded)
    kept = np.flatnonzero((stored.count(brief.pinned) == len(brief.pinned)) & (losses < sizes))
    if not len(kept):
        cause = "has all the pinned people" if brief.pins else "has anybody left who is available"
        raise InputError(f"No stored team {cause}. Change that, or try --compose.")

    predicted = score_teams(scorer, brief.graph, stored.graphs)
    trimmed = kept[losses[kept] > 0]
    if len(trimmed):
        anew = score_teams(scorer, brief.graph, stored.only(trimmed, brief.excluded).graphs)
        for name, values in anew.items():
            predicted[name][trimmed] = values
    roster = stored.only(kept, brief.excluded)
    return Candidates(roster, {name: predicted[name][kept] for name in predicted}, too_large)


@lru_cache(1)  # the same roster each time, so that its embeddings are kept
def _small_enough(stored: Roster) -> Roster:
    small = np.flatnonzero(np.diff(stored.bounds) <= MOST_MEMBERS)
    return stored.only(small, without=np.zeros(0, np.int64))
