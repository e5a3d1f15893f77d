"""Follow sentences from one clause to another, so that a move is no loss and no gain."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from graphdb.review.alignment.likeness import phrases
from graphdb.review.wording.edits import squeezed, unmatched
from graphdb.review.wording.pieces import Sentence, content

SHORTEST = 15  # bytes, of which a Chinese character has three; shorter sentences recur by chance
EDITED = 85  # of 100: with a sentence this near in its own clause, it was edited there
RECOGNISED = 0.2  # Jaccard's index; a sentence that is less like any goes with the one before it

Sides = tuple[list[Sentence], list[Sentence]]
Route = tuple[int, int]  # the rows that text went from and to


def mark_moves(rows: Sequence[Sides]) -> set[Route]:
    """Mark, in place, each sentence that is gone from one spot and stands unchanged in another."""
    departures: dict[str, list[tuple[int, int]]] = defaultdict(list)
    arrivals: dict[str, list[tuple[int, int]]] = defaultdict(list)
    rivals = []
    for row, sides in enumerate(rows):
        keys = [
            {place: key for place in places if len((key := _key(side[place])).encode()) >= SHORTEST}
            for side, places in zip(sides, unmatched(*sides), strict=True)
        ]
        rivals.append(keys)
        for found, own in zip((departures, arrivals), keys, strict=True):
            for place, key in own.items():
                found[key].append((row, place))

    def edited(key: str, row: int, side: int) -> bool:
        others = rivals[row][1 - side].values()
        return (
            process.extractOne(key, list(others), scorer=fuzz.ratio, score_cutoff=EDITED)
            is not None
        )

    routes = set()
    for key in departures.keys() & arrivals.keys():
        stayed = {row for row, _ in departures[key]} & {row for row, _ in arrivals[key]}
        sources, targets = (
            sorted(
                (spot for spot in spots if spot[0] in stayed or not edited(key, spot[0], side)),
                key=lambda spot: spot[0] not in stayed,
            )
            for side, spots in enumerate((departures[key], arrivals[key]))
        )
        for spots in zip(sources, targets, strict=False):
            routes.add((spots[0][0], spots[1][0]))
            for side, (row, place) in enumerate(spots):
                rows[row][side][place] = tuple(
                    p._replace(moved=True) for p in rows[row][side][place]
                )
    return routes


def shared_out(
    whole: Sequence[Sentence], parts: Sequence[Sequence[Sentence]]
) -> list[list[Sentence]]:
    """The sentences of a split or merged clause, each given to the part that is most like it."""
    if len(parts) == 1:
        return [list(whole)]
    holders = defaultdict(list)
    for number, part in enumerate(parts):
        for place, features in enumerate(map(_features, part)):
            for feature in features:
                holders[feature].append((number, place, len(features)))
    shares: list[list[Sentence]] = [[] for _ in parts]
    chosen = 0
    for sentence in whole:
        own = _features(sentence)
        scores = [0.0] * len(parts)
        for (number, _, size), shared in Counter(
            h for f in own for h in holders.get(f, ())
        ).items():
            scores[number] = max(scores[number], shared / (len(own) + size - shared))
        if max(scores) > max(scores[chosen], RECOGNISED):
            chosen = scores.index(max(scores))
        shares[chosen].append(sentence)
    return shares


def _features(sentence: Sentence) -> set[object]:
    words = content(sentence)
    return {squeezed(sentence), *words, *phrases(words)}


def _key(sentence: Sentence) -> str:
    """Its text, without the marks that a footnote has in one format and lacks in another."""
    numbered = len(sentence) > 1 and sentence[0].key.isdigit() and not sentence[1].key[0].islower()
    return squeezed(piece for piece in sentence[numbered:] if piece.role != "mark")
