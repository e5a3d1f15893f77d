"""The scorers by name, and what a file of weights records. Nothing here imports torch."""

from dataclasses import dataclass
from pathlib import Path

from graphdb.errors import InputError

DEFAULT_SCORER = "gcn-edit"
SCORERS = (DEFAULT_SCORER, "gcn-attn", "gcn-pool")
SHIPPED = Path(__file__).parent.parent / "weights"


@dataclass(frozen=True, slots=True)
class Blueprint:
    """All that is needed to build a scorer before its weights are filled in."""

    scorer: str
    width: int = 64  # of gcn-edit's layers; the paper fixes the others'
    labels: int = 1  # the kinds of node; tasks and designers are all of one kind
    median: float = 0.0  # of the training distances: a pair below it is similar


def shipped_weights(scorer: str) -> Path:
    """The weights that come with normgraph."""
    if scorer not in SCORERS:
        raise InputError(f"There is no scorer {scorer!r}. Use {', '.join(SCORERS)}.")
    return SHIPPED / f"{scorer}.safetensors"


def trained_weights(models: Path, scorer: str, source: str = "store") -> Path:
    """Where a home's folder of models keeps a scorer that was trained on that source."""
    return models / f"{scorer}-{source}.safetensors"
