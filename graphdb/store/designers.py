"""Designers and the ties between them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

from graphdb.records.staffing import Designer, Network, Profile, Tie
from graphdb.store.base import KnowledgeBase
from graphdb.store.graph import Graph, Transaction
from graphdb.store.naming import the_one
from graphdb.store.staffing_revision import StaffingChange

TIES_CLEARED_AT_ONCE = 20_000


def list_designers(kb: KnowledgeBase) -> list[Designer]:
    """Everyone, by id, with the skills that match a Topic."""
    [row] = kb.graph.read("designers/all")
    return [
        Designer(designer, name, tuple(aliases), capacity, dict(sorted(skills)))
        for designer, name, aliases, capacity, skills in row["designers"]
    ]


def find_designer(kb: KnowledgeBase, name: str) -> Designer:
    """The designer with this id, alias or name."""
    designers = {designer.id: designer for designer in list_designers(kb)}
    names = {one.id: (one.name, *one.aliases) for one in designers.values()}
    return designers[the_one("designer", name, names)]


def read_network(kb: KnowledgeBase) -> Network:
    """Everyone, and the working ties of all sources."""
    [row] = kb.graph.read("designers/working_ties")
    ties = {
        (one, other) if one < other else (other, one): weight
        for one, other, weight in zip(row["ones"], row["others"], row["weights"], strict=True)
    }
    return Network({designer.id: designer for designer in list_designers(kb)}, ties)


def read_profiles(graph: Graph | Transaction) -> dict[str, Profile]:
    """What files have stated of each designer. One written in Cypher may have only an id."""
    [row] = graph.read("designers/profiles")
    return {
        stored["id"]: Profile(
            stored["id"],
            stored.get("name", stored["id"]),
            tuple(stored.get("aliases", ())),
            stored.get("capacity", 1.0),
            dict(zip(stored.get("skills", ()), stored.get("skill_weights", ()), strict=True)),
            stored.get("skill_source"),
            tuple(stored.get("sources", ())),
        )
        for stored in row["profiles"]
    }


def write_profiles(tx: StaffingChange, profiles: Iterable[Profile]) -> None:
    """Add designers, or update them in place."""
    rows = [
        asdict(one) | {"skills": list(one.skills), "skill_weights": list(one.skills.values())}
        for one in profiles
    ]
    tx.write_rows("designers/profiles", rows)


def replace_ties(tx: StaffingChange, ties: Mapping[str, Sequence[Tie]]) -> None:
    """Make these the only ties of each source: a team's id or a file's path."""
    rows = [
        [source, *tie.pair, tie.count, tie.weight, tie.working]
        for source in ties
        for tie in ties[source]
    ]
    while tx.write_edges("designers/clear_ties", sources=list(ties), limit=TIES_CLEARED_AT_ONCE):
        pass
    tx.write_rows("designers/ties", rows)


def delete_unmentioned(tx: Transaction) -> None:
    """Delete the designers whom no file, team, tie or task mentions any more."""
    tx.write("designers/delete_unmentioned")
