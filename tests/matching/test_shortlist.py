"""The shortlist and composed teams, on real graphs that the shipped weights never saw."""

import numpy as np
import pytest

from benchmarks import graph_data
from benchmarks.shortlist import best_found, qualified_kept
from graphdb.records.staffing import Designer, Need, Network, Project, Task
from matching import compose
from matching.brief import Brief
from matching.scorers.catalogue import DEFAULT_SCORER, shipped_weights
from matching.subgraphs import People, Roster, task_graph

WEIGHTS = shipped_weights(DEFAULT_SCORER)


@pytest.fixture(scope="module")
def people(shared):
    return People.of(graph_data.read_network(shared, "email-eu-core"))


@pytest.fixture(scope="module")
def roster(people):
    rng = np.random.default_rng(7)
    return Roster.of(people, graph_data.cut_teams(people, rng.integers(5, 13, 600), rng))


def test_a_team_is_the_network_among_its_members(people, roster):
    whole = people.graph(np.arange(len(people)))
    assert (len(whole), whole.edge_count) == (1005, 16064)
    for team in range(len(roster)):
        expected = whole.induced(roster.members_of(team)).adjacency
        assert np.array_equal(roster.graphs[team].adjacency, expected)


@pytest.mark.parametrize("name", ["ucav", "ford_hood"])
def test_the_best_team_is_in_the_answer(shared, roster, name):
    whole = task_graph(graph_data.read_dsm(shared, name))
    part = whole.induced(graph_data.connected_part(whole, 9, np.random.default_rng(7)))
    by_fit, _, by_distance, _ = best_found(part, roster, WEIGHTS)
    assert by_fit and by_distance


def test_the_only_qualified_team_is_kept_though_it_has_no_ties(shared, roster):
    folder = shared / "graphs/projects"
    for project, skills in (
        graph_data.read_imopse(folder / "imopse/10_7_10_7.def"),
        graph_data.read_mspsp(folder / "mspsp/inst_set1a_sf1_nc1.8_n20_m20_01.dzn"),
    ):
        assert qualified_kept(project, skills, roster, WEIGHTS, seed=0)[0]


def test_the_car_hood_is_staffed_with_no_missing_link(shared, people):
    [team] = compose.compose_teams(Brief.of(graph_data.read_dsm(shared, "ford_hood"), people), 1)
    assert (len(team.members), team.fit.cost) == (44, 0)


def test_a_network_beyond_the_pool_keeps_a_lone_expert_and_their_contact(monkeypatch):
    monkeypatch.setattr(compose, "POOL", 5)
    designers = {f"p{n}": Designer(f"p{n}", "") for n in range(40)}
    designers["welder"] = Designer("welder", "", skills={"welding": 1})
    ties = {(f"p{a}", f"p{b}"): 1 for a in range(20) for b in range(a)} | {("p39", "welder"): 1}
    project = Project("p", "p", (Task("a", "a", needs=(Need("welding"),)), Task("b", "b", ("a",))))
    brief = Brief.of(project, People.of(Network(designers, ties)))
    [team] = compose.compose_teams(brief, 1)
    owners = [brief.people.designers[person].id for person in team.members[team.owner]]
    assert owners == ["welder", "p39"]
