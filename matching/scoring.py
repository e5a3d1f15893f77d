"""One project against many teams. What does not change between calls is kept."""

from functools import lru_cache
from pathlib import Path

from torch import Tensor

from graphdb.errors import InputError
from matching.graphs import Floats, Graph, GraphSet
from matching.scorers.base import Scorer
from matching.scorers.catalogue import SCORERS, shipped_weights, trained_weights
from matching.scorers.files import load_scorer
from matching.scorers.predict import embed, predict


def chosen_scorer(models: Path, name: str, weights: Path | None = None) -> Scorer:
    """The given weights, or else those trained on this store, or else the shipped ones."""
    own = trained_weights(models, name)
    path = weights or (own if own.is_file() else shipped_weights(name))
    scorer = _loaded(path, path.stat().st_mtime_ns if path.is_file() else 0)
    if scorer.blueprint.labels > 1:
        raise InputError(
            f"{path} was trained on labelled nodes, and cannot score teams. "
            "Train on generated graphs or on the store."
        )
    return scorer


def score_teams(scorer: Scorer, project: Graph, teams: GraphSet) -> dict[str, Floats]:
    """The scorer's predictions for each team."""
    return predict(scorer, embed(scorer, GraphSet.of([project])), _embedded(scorer, teams))


@lru_cache(len(SCORERS))
def _loaded(path: Path, modified: int) -> Scorer:
    return load_scorer(path)


@lru_cache(8)  # a roster for each scorer, and the small sets of composed or trimmed teams between
def _embedded(scorer: Scorer, teams: GraphSet) -> Tensor:
    return embed(scorer, teams)
