"""Which ties are working ties. In a busy chat, everyone has at some time answered everyone."""

import math
from collections import defaultdict
from collections.abc import Mapping

from graphdb.records.staffing import Pair, Tie
from ingest.people.findings import Circle

# In a company's mail nearly every exchange beats an even spread over all staff, so a tie must
# also be worth something beside the person's strongest.
LEAST_SHARE_OF_STRONGEST = 0.1


def ties_of(circle: Circle) -> list[Tie]:
    """Every tie with its count, and its strength as a share of the circle's greatest."""
    strengths = circle.strengths
    working = set(strengths) if circle.listed else standing_out(strengths, len(circle.members))
    scale = max([1.0, *strengths.values()])  # listed weights up to 1 stay as they are
    return [
        Tie(pair, circle.counts[pair], strengths[pair] / scale, pair in working)
        for pair in sorted(strengths)
    ]


def standing_out(strengths: Mapping[Pair, float], people: int) -> set[Pair]:
    """The ties that stand out for at least one of their two people.

    Had a person spread their talk evenly, each tie would have the strength e = total / (people
    - 1), give or take sqrt(e) by chance. A tie stands out from e + sqrt(e). Each person's
    strongest always does, so that nobody who talks is left alone.
    """
    own: dict[str, list[Pair]] = defaultdict(list)
    for pair in sorted(strengths):
        for person in pair:
            own[person].append(pair)
    found = set()
    for pairs in own.values():
        strongest = max(pairs, key=strengths.__getitem__)
        if strengths[strongest] < 1:  # only announcements reached them
            continue
        even = sum(strengths[pair] for pair in pairs) / (people - 1)
        least = max(1, even + math.sqrt(even), LEAST_SHARE_OF_STRONGEST * strengths[strongest])
        found |= {strongest, *(pair for pair in pairs if strengths[pair] >= least)}
    return found
