"""Decide which circles become which teams, and what they replace."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from graphdb.errors import InputError
from graphdb.records.ids import free_id
from graphdb.records.staffing import Membership, Pair, Tie, loose
from ingest.people.findings import Circle, pair_of
from ingest.people.ties import ties_of

# A file that names no team is one up to this size, which is what the scorers are trained for.
# A larger one is a network to draw teams from.
LARGEST_UNNAMED_TEAM = 100


@dataclass(frozen=True, slots=True)
class Grouping:
    """What an import writes. Ties are by source: a team's id, or the path of a network's file."""

    teams: list[Membership]
    ties: dict[str, list[Tie]]
    outside_teams: dict[str, set[str]]  # the members of each network
    gone: list[str]  # teams that their file no longer holds


def renamed(circle: Circle, designers: Mapping[str, str | None]) -> Circle:
    """The circle in designers' ids, without those who are erased."""
    counts: Counter[Pair] = Counter()
    strengths: dict[Pair, float] = defaultdict(float)
    for pair, strength in circle.strengths.items():
        one, other = designers[pair[0]], designers[pair[1]]
        if one and other and one != other:
            counts[pair_of(one, other)] += circle.counts[pair]
            strengths[pair_of(one, other)] += strength
    members = tuple(sorted({one for member in circle.members if (one := designers[member])}))
    return replace(circle, members=members, counts=counts, strengths=strengths)


def group(
    circles: Mapping[str, Sequence[Circle]], stored: Mapping[str, Membership], team: str | None
) -> Grouping:
    """Group the circles of each file. ``team`` is the name that the user gave, if any."""
    found = [(path, circle) for path in circles for circle in circles[path] if circle.members]
    spellings = {loose(key): key for key in stored}  # the first spelling of a team's name stays
    team = team and spellings.setdefault(loose(team), team)
    found = [(path, _respelt(circle, spellings)) for path, circle in found]
    takes_name = _takes_name(found, team)
    parts: dict[str, list[Circle]] = defaultdict(list)
    origins: dict[str, str | None] = {}
    networks: dict[str, list[Circle]] = defaultdict(list)
    for path, circle in found:
        if team and circle.id in takes_name:
            key, origin, circle = team, None, replace(circle, name=team)
        elif circle.id:
            key, origin = circle.id, path
        elif circle.roster or (len(circle.members) > LARGEST_UNNAMED_TEAM and not circle.chat):
            networks[path].append(circle)
            continue
        else:
            key, origin = _id_for_file(path, circle, stored, origins), path
        parts[key].append(circle)
        if key not in origins or not circle.roster:
            origins[key] = origin
    teams = [_membership(key, parts[key], origins[key], stored.get(key)) for key in parts]
    # A file imported under a name says nothing of what the same path held before.
    reread = set() if team else set(circles)
    tied = {key: own for key, own in parts.items() if not all(circle.roster for circle in own)}
    return Grouping(
        teams,
        {path: [] for path in reread} | {k: _ties(own) for k, own in (networks | tied).items()},
        {path: {one for c in own for one in c.members} for path, own in networks.items()},
        [old.id for old in stored.values() if old.origin in reread and old.id not in parts],
    )


def _respelt(circle: Circle, spellings: dict[str, str]) -> Circle:
    if not circle.id:
        return circle
    key = spellings.setdefault(loose(circle.id), circle.id)
    return replace(circle, id=key, name=key if circle.name == circle.id else circle.name)


def _takes_name(found: Sequence[tuple[str, Circle]], team: str | None) -> set[str | None]:
    """The user's name goes to the only chat or team, or else to whatever has none."""
    ids = {circle.id for _, circle in found}
    if len(ids - {None}) == 1 and not any(c.id is None and not c.roster for _, c in found):
        return ids
    if team and ids and None not in ids:
        raise InputError(f"The input names {len(ids)} teams of its own. Leave out --team.")
    return {None}


def _id_for_file(
    path: str, circle: Circle, stored: Mapping[str, Membership], origins: Mapping[str, str | None]
) -> str:
    """The file's name, unless other people from another file have it: many are called edges.csv."""
    taken = {key for key, origin in origins.items() if origin != path}
    while (key := free_id(circle.name, taken)) in stored:
        old = stored[key]
        if old.origin == path or 2 * len({*old.members} & {*circle.members}) > len(old.members):
            break
        taken.add(key)
    return key


def _membership(
    key: str, circles: Sequence[Circle], origin: str | None, old: Membership | None
) -> Membership:
    members = {member for circle in circles for member in circle.members}
    roster = all(circle.roster for circle in circles)
    if roster and old and not old.roster:  # a skill table need not list all of a team
        return replace(old, members=tuple(sorted(members.union(old.members))))
    name = key if key.startswith(f"{circles[0].name}~") else circles[0].name
    return Membership(key, name, tuple(sorted(members)), origin, roster)


def _ties(circles: Sequence[Circle]) -> list[Tie]:
    """Pages of one chat add up before ties are judged; listed ties count whatever the chat says."""
    ties: dict[Pair, Tie] = {}
    for listed in {circle.listed for circle in circles}:
        for tie in ties_of(_sum([circle for circle in circles if circle.listed == listed])):
            if old := ties.get(tie.pair):
                tie = Tie(tie.pair, old.count + tie.count, max(old.weight, tie.weight), True)
            ties[tie.pair] = tie
    return list(ties.values())


def _sum(circles: Sequence[Circle]) -> Circle:
    counts: Counter[Pair] = Counter()
    strengths: dict[Pair, float] = defaultdict(float)
    for circle in circles:
        counts.update(circle.counts)
        for pair, strength in circle.strengths.items():
            strengths[pair] += strength
    members = tuple({member for circle in circles for member in circle.members})
    return replace(circles[0], members=members, counts=counts, strengths=strengths)
