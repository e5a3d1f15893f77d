"""The stored designers and teams, read once and kept until they change."""

from graphdb.store.base import KnowledgeBase
from graphdb.store.designers import read_network
from graphdb.store.staffing_revision import staffing_revision
from graphdb.store.teams import read_memberships
from matching.subgraphs import People, Roster

# A revision is a random token, so it also tells one store from another.
_latest: dict[str, Roster] = {}


def stored_roster(kb: KnowledgeBase) -> Roster:
    """Everybody, and every team that has members."""
    revision = staffing_revision(kb)
    if revision and (roster := _latest.get(revision)) is not None:
        return roster
    while True:  # until no import came between the two reads
        network, teams = read_network(kb), read_memberships(kb.graph)
        before, revision = revision, staffing_revision(kb)
        if revision == before:
            break
    roster = Roster.of(People.of(network), teams)
    _latest.clear()
    _latest[revision] = roster
    return roster
