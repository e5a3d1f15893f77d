"""Teams and their members."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from graphdb.records.staffing import Membership, Network, Team
from graphdb.store.base import KnowledgeBase
from graphdb.store.designers import delete_unmentioned, read_network, replace_ties
from graphdb.store.graph import Graph, Transaction
from graphdb.store.naming import the_one
from graphdb.store.staffing_revision import StaffingChange, staffing_change


def read_teams(kb: KnowledgeBase, network: Network | None = None) -> list[Team]:
    """Every team by id, with the working ties among its members. A given network saves a read."""
    is_tied = (network or read_network(kb)).ties.__contains__
    return [
        Team(
            team.id, team.name, team.members, tuple(filter(is_tied, combinations(team.members, 2)))
        )
        for team in read_memberships(kb.graph)
    ]


def find_team(kb: KnowledgeBase, name: str) -> Team:
    """The team with this id or name."""
    teams = {team.id: team for team in read_teams(kb)}
    return teams[the_one("team", name, {team.id: [team.name] for team in teams.values()})]


def remove_team(kb: KnowledgeBase, name: str) -> str:
    """Remove a team with its own ties, and members who appear nowhere else. Gives its id."""
    with staffing_change(kb) as tx:
        team = the_one("team", name, {team.id: [team.name] for team in read_memberships(tx)})
        delete_teams(tx, [team])
        delete_unmentioned(tx)
    return team


def read_memberships(graph: Graph | Transaction) -> list[Membership]:
    """Every team by id, with its members by id and without its ties."""
    [row] = graph.read("teams/all")
    return [
        Membership(team, name, tuple(sorted(members)), origin, roster)
        for team, name, members, origin, roster in row["teams"]
    ]


def write_teams(tx: StaffingChange, teams: Iterable[Membership]) -> None:
    """Add teams, or replace their members."""
    rows = [{field: getattr(team, field) for field in Membership.__slots__} for team in teams]
    tx.write_rows("teams/replace", rows)


def delete_teams(tx: StaffingChange, ids: Sequence[str]) -> None:
    """Delete teams and the ties that came with them."""
    replace_ties(tx, dict.fromkeys(ids, ()))
    tx.write_rows("teams/delete", ids)
