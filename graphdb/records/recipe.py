"""The models and settings that a store's computed edges are built with."""

from dataclasses import dataclass

from graphdb.errors import InputError

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
SCREENS = ("shared-mass", "simhash")
MAX_NEIGHBOURS = 200  # beyond this the edges outweigh everything else in the store


@dataclass(frozen=True, slots=True)
class Recipe:
    """Kept in the store, so that every later load continues in the same way."""

    encoder: str = DEFAULT_ENCODER
    word_vectors: str = "encoder"  # or the name of a word2vec file among the home's models
    screen: str = SCREENS[0]
    doc_neighbours: int = 20
    item_neighbours: int = 10

    def __post_init__(self) -> None:
        if self.screen not in SCREENS:
            raise InputError(
                f"There is no screen {self.screen!r}. Choose from {', '.join(SCREENS)}."
            )
        if not all(1 <= n <= MAX_NEIGHBOURS for n in (self.doc_neighbours, self.item_neighbours)):
            raise InputError(f"The number of neighbours must be from 1 to {MAX_NEIGHBOURS}.")
