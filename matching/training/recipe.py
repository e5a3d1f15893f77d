"""The settings of one training run."""

from dataclasses import dataclass, replace

from matching.scorers.catalogue import DEFAULT_SCORER


@dataclass(frozen=True, slots=True)
class Recipe:
    """The defaults fit gcn-edit in a few minutes on a laptop."""

    scorer: str = DEFAULT_SCORER
    seed: int = 0
    steps: int = 2000
    batches: int = 100  # that are labelled; the steps go through them again and again
    batch_size: int = 128  # graphs
    partners: int = 8  # pairs for each graph of a batch
    edits: int = 6  # at most, to a given graph each time it is drawn
    mixed: bool = False  # every second batch is generated, though graphs are given
    largest: int = 100  # nodes in a generated graph
    width: int = 64
    learning_rate: float = 0.003
    device: str = "cpu"
    workers: int = -1  # processes that label; -1 is one for each core

    @property
    def regresses(self) -> bool:
        return self.scorer == DEFAULT_SCORER


# Section 4.2: batches of 64, and Adam at 0.01.
# One median parts similar from dissimilar, which only means something among graphs of like size.
PAPER = Recipe(
    steps=3000, batches=100, batch_size=64, partners=12, edits=0, largest=15, learning_rate=0.01
)


def recipe_for(scorer: str) -> Recipe:
    """The defaults of a scorer."""
    if scorer == "gcn-pool":  # at the paper's rate it learns nothing from unlabelled graphs
        return replace(PAPER, scorer=scorer, learning_rate=0.001)
    return Recipe() if scorer == DEFAULT_SCORER else replace(PAPER, scorer=scorer)
