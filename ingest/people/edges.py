"""Edge lists: ties that a person listed, for one team or many."""

from collections import Counter, defaultdict
from pathlib import PurePath

from graphdb.records.staffing import Pair
from ingest.people.findings import Circle, Findings, Person, pair_of
from ingest.readers.cell_numbers import whole
from ingest.readers.notes import counted
from ingest.readers.table import Layout, Row, Table, unread_note

TEAM_ALIASES = ("team name", "team id", "group", "department", "团队", "小组", "部门")
EDGES = Layout(
    ("source", "target"),
    ("weight", "team"),
    {
        "source": ("from", "sender", "designer 1", "designer a", "person 1", "person a", "node 1"),
        "target": ("to", "recipient", "designer 2", "designer b", "person 2", "person b", "node 2"),
        "weight": ("count", "strength", "messages", "权重", "次数"),
        "team": TEAM_ALIASES,
    },
)


def read_edges(path: str, table: Table) -> Findings:
    """A circle for each team. A row with no target, or with weight 0, adds people but no tie."""
    people: dict[str, Person] = {}
    teams: dict[str, list[tuple[list[str], float]]] = defaultdict(list)
    weights = [1.0 if weight is None else weight for weight in table.numbers("weight")]
    tieless = 0
    for row, weight in zip(table.rows, weights, strict=True):
        if weight < 0:
            raise row.error(f"the weight {row.text('weight')} is negative.")
        ends = [whole(end) for end in (row.required("source"), *row.values("target"))]
        for end in ends:
            if end not in people:
                people[end] = Person(end, place=row.place)
        teams[team_of(row)].append((ends, weight))
        tieless += not weight or len(set(ends)) == 1
    # Weights up to 1 are closeness, which a second row does not double; larger ones are amounts.
    are_amounts = "weight" not in table.columns or max(weights, default=0) > 1
    circles = [
        _circle(team, PurePath(path).stem, rows, are_amounts) for team, rows in teams.items()
    ]
    notes = [*table.notes, *unread_note(table)]
    if tieless:
        notes.append(f"{table.name}: {counted(tieless, 'row')} with one person or weight 0: no tie")
    return Findings(path, tuple(people.values()), tuple(circles), tuple(notes))


def team_of(row: Row) -> str:
    """The team that a row names, if any."""
    return whole(row.text("team"))


def _circle(team: str, stem: str, rows: list[tuple[list[str], float]], are_amounts: bool) -> Circle:
    counts: Counter[Pair] = Counter()
    strengths: dict[Pair, float] = {}
    for (source, *targets), weight in rows:
        for pair in (pair_of(source, target) for target in targets if weight and target != source):
            counts[pair] += 1
            before = strengths.get(pair, 0.0)
            strengths[pair] = before + weight if are_amounts else max(before, weight)
    members = tuple(dict.fromkeys(end for ends, _ in rows for end in ends))
    return Circle(team or None, team or stem, members, counts, strengths, listed=True)
