"""Find splits and merges: a clause with no partner whose text lies inside another's."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from graphdb.review.alignment.likeness import phrases
from graphdb.review.alignment.partners import Edition

CONTAINED = 0.5  # of a clause's phrases; one that is merely on the same subject shares a fifth
FEWEST_PHRASES = 4  # fewer are a figure of speech


def offshoots(
    parts: Edition, wholes: Edition, partners: Mapping[int, int]
) -> Iterator[tuple[int, int, float]]:
    """Each partnerless part, the whole that holds its text, and the share of it that is held.

    `partners` leads from wholes to parts. Text that a whole shares with its own partner is spoken
    for, so a new clause that only repeats an old one is no offshoot of it.
    """
    alone = sorted(set(range(len(parts.items))) - set(partners.values()))
    if not alone:
        return
    holders = defaultdict(list)
    spoken_for = {}
    for place, terms in enumerate(wholes.texts):
        spoken_for[place] = phrases(parts.texts[partners[place]] if place in partners else [])
        for phrase in phrases(terms) - spoken_for[place]:
            holders[phrase].append(place)
    for part in alone:
        own = phrases(parts.texts[part])
        votes = Counter(whole for phrase in own for whole in holders.get(phrase, ()))
        if votes:
            whole = min(votes, key=lambda place: (-votes[place], place))
            share = votes[whole] / len(own - spoken_for[whole])
            if votes[whole] >= max(FEWEST_PHRASES, len(own) / 3) and share >= CONTAINED:
                yield part, whole, share
