"""``normgraph recommend``, from imported tables to the saved assignment."""

from collections import Counter

import pytest

from graphdb.store.assignments import read_assignment
from ingest.people.importing import import_designers
from ingest.tasks.importing import import_tasks
from ingest.topics.editing import edit_topic, merge_topics, remove_topic
from matching import candidates
from matching.recommend import recommend

CHAIN = "id,name,depends_on|a,Plan,|b,Draw,a|c,Weld,b|d,Check,c"
NEEDY = "id,name,depends_on,needs|a,Plan,,|b,Draw,a,Drawing|c,Weld,b,Welding|d,Check,c,"
TEAMS = (
    "source,target,team|c1,c2,Chain|c2,c3,Chain|c3,c4,Chain|s0,s1,Star|s0,s2,Star|s0,s3,Star"
    "|k1,k2,Knit|k1,k3,Knit|k1,k4,Knit|k2,k3,Knit|k2,k4,Knit|k3,k4,Knit"
)


def names(advice):
    return [team.team for team in advice.teams]


def test_fit_forgives_spare_ties_and_distance_does_not(store, cli):
    store(CHAIN, ties=TEAMS)
    result = cli("recommend", "p", "--json")
    found = [(t["team"], t["distance"], len(t["missing_links"])) for t in result.data]
    assert found == [("Chain", 0, 0), ("Knit", 3, 0), ("Star", 2, 1)]
    assert all(team["distance_proven"] and not team["used_skills"] for team in result.data)
    assert "No skills to go on" in result.stderr
    by_distance = cli("recommend", "p", "--rank", "distance", "--limit", 2, "--json").data
    assert [team["team"] for team in by_distance] == ["Chain", "Star"]


def test_the_papers_method_ranks_by_score(store):
    kb = store(CHAIN, ties=TEAMS + "".join(f"|w{n},w{n + 1},Wide" for n in range(14)))
    teams = recommend(kb, "p", scorer="gcn-attn", rank="score").teams
    assert [team.score for team in teams] == sorted((t.score for t in teams), reverse=True)
    assert teams[-1].team == "Wide"


def test_a_missing_link_names_the_tasks_and_their_owners(store):
    star = recommend(store(CHAIN, ties=TEAMS), "p").teams[-1]
    [link] = star.missing_links
    assert ord(link.task) == ord(link.depends_on) + 1
    assert link.designers == (star.owners[link.task], star.owners[link.depends_on])
    assert star.ties == (("s0", "s1"), ("s0", "s2"), ("s0", "s3")) and "s0" not in link.designers


def test_skills_decide_the_owners_the_ranking_and_the_substitutes(store):
    skills = "designer,skill|s1,Welding|s0,Drawing|s2,Drawing|c2,Drawing"
    star, chain, knit = recommend(store(NEEDY, ties=TEAMS, skills=skills), "p").teams
    assert (star.team, star.owners["c"], star.missing_skills) == ("Star", "s1", ())
    assert (chain.missing_skills, chain.assignment[2].lacks) == (("Welding",), ("Welding",))
    [welder] = chain.assignment[2].substitutes
    assert (welder.designer, welder.in_team, welder.missing_links) == ("s1", False, 2)
    assert (chain.used_skills, knit.used_skills) == (True, False)


def test_a_skill_in_a_subtopic_counts_half(store, query):
    store("id,name,needs|a,Arc,Arc welding", project="other")
    kb = store(NEEDY, ties=TEAMS, skills="designer,skill|c3,Arc welding|c2,Drawing")
    query(
        "MATCH (a:Topic {name: 'Arc welding'}), (w:Topic {name: 'Welding'}) "
        "CREATE (a)-[:PART_OF]->(w)"
    )
    best = recommend(kb, "p").teams[0]
    assert (best.owners["c"], best.fit.skill_gaps, best.missing_skills) == ("c3", 0.5, ())


def test_pins_choose_the_teams_and_exclusions_shrink_them(store, cli):
    store(CHAIN, ties=TEAMS)
    [team] = cli("recommend", "p", "--pin", "plan=k3", "--exclude", "K1", "--json").data
    owners = [entry["designer"] for entry in team["assignment"]]
    assert (team["team"], team["distance"], owners[0]) == ("Knit", 3, "k3")
    assert set(owners) == {"k2", "k3", "k4"} and "k1" not in str(team)


def test_a_trimmed_team_is_scored_as_it_now_is(store):
    kb = store(CHAIN, ties=TEAMS + "|c4,c5,Chain")
    best = recommend(kb, "p", exclude=["c5"]).teams[0]
    assert (best.team, best.distance) == ("Chain", 0) and best.score > 0.95


def test_somebody_with_no_capacity_gets_no_task(store):
    kb = store(CHAIN, ties=TEAMS, people="designer,capacity|c1,0")
    assert "c1" not in {one for team in recommend(kb, "p").teams for one in team.owners.values()}


def test_a_saved_assignment_counts_on_other_projects_only(store, cli):
    store("id,name|x,One|y,Two", project="other", ties="source,target,team|u,v,Pair")
    kb = store(CHAIN)
    cli("recommend", "other", "--pin", "x=u", "--pin", "y=u", "--save")
    assert read_assignment(kb, "other") == {"x": "u", "y": "u"}
    assert Counter(recommend(kb, "p").teams[0].owners.values()) == {"u": 1, "v": 3}
    assert recommend(kb, "other").teams[0].fit.cost == 0


def test_any_listed_team_can_be_saved(store, cli):
    kb = store(CHAIN, ties=TEAMS)
    assert "has no tie to" in cli("recommend", "p", "--team", "star", "--save").stdout
    assert set(read_assignment(kb, "p").values()) == {"s0", "s1", "s2", "s3"}


def test_a_later_import_is_seen(store):
    kb = store(CHAIN, ties="source,target,team|u,v,Pair")
    assert names(recommend(kb, "p")) == ["Pair"]
    store(more=TEAMS)
    assert names(recommend(kb, "p")) == ["Chain", "Knit", "Star", "Pair"]


def test_composed_teams_share_only_the_pinned(store):
    ring = "source,target" + "".join(f"|r{n},r{(n + 1) % 8}" for n in range(8))
    kb = store(CHAIN, ties=ring)
    teams = recommend(kb, "p", compose=True, pins={"a": "r0"}, exclude=["r4"]).teams
    assert {tuple(team.owners.values()) for team in teams} == {
        ("r0", "r1", "r2", "r3"),
        ("r0", "r7", "r6", "r5"),
    }


def test_cycles_isolated_tasks_milestones_and_chinese_names(store, cli):
    tasks = "id,name,depends_on,effort|甲,受力分析,丙,2|乙,材料,甲,0|丙,运动,乙,1|丁,归档,,1"
    store(tasks, project="曲轴", ties="source,target,team|王芳,李明,一组")
    [team] = cli("recommend", "曲轴", "--pin", "受力分析=王芳", "--json").data
    owners = {entry["task"]: entry["designer"] for entry in team["assignment"]}
    assert owners.keys() == set("甲乙丙丁") and team["missing_links"] == []
    assert (owners["甲"], owners["丙"], owners["丁"]) == ("王芳", "李明", "李明")


def test_an_oversized_team_is_left_out_with_a_note(store, monkeypatch):
    monkeypatch.setattr(candidates, "MOST_MEMBERS", 3)
    advice = recommend(store(CHAIN, ties=TEAMS + "|u,v,Pair"), "p")
    assert names(advice) == ["Pair"] and sum("left out" in note for note in advice.notes) == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["q"], "no project 'q'"),
        (["p", "--pin", "z=c1"], "no task 'z'"),
        (["p", "--pin", "a=zed"], "no designer 'zed'"),
        (["p", "--pin", "a"], "not TASK=PERSON"),
        (["p", "--pin", "a=c1", "--pin", "Plan=c2"], "pinned twice"),
        (["p", "--pin", "a=c1", "--pin", "b=s1"], "No stored team has all the pinned"),
        (["p", "--pin", "a=c1", "--exclude", "c1"], "both pinned and excluded"),
        (["p", "--team", "Nonesuch"], "pick from 1 (Chain)"),
        (["p", "--compose", "--rank", "score"], "composed for fit"),
    ],
)
def test_a_wish_that_cannot_be_met_is_named_and_saves_nothing(store, cli, arguments, message):
    kb = store(CHAIN, ties=TEAMS)
    result = cli("recommend", *arguments, "--save")
    assert result.exit_code != 0 and message in result.stderr
    assert read_assignment(kb, "p") == {}


def test_no_teams_no_designers_and_no_tasks(store, cli, query):
    store(CHAIN)
    assert "There are no teams" in cli("recommend", "p").stderr
    assert "There are no designers" in cli("recommend", "p", "--compose").stderr
    query("MATCH (task:Task) DETACH DELETE task")
    assert "has no tasks" in cli("recommend", "p").stderr


def test_the_crankshaft_example(kb, examples):
    folder = examples / "crankshaft"
    import_tasks(kb, [folder / "tasks.csv"], "crankshaft")
    import_designers(kb, [folder / "teams.csv", folder / "skills.csv"])
    teams = {team.team: team for team in recommend(kb, "crankshaft").teams}
    assert next(iter(teams)) == "Alder" and teams["Alder"].distance == 0
    assert teams["Birch"].missing_skills == ("Torsional vibration",)
    assert all(len(team.owners) == 9 for team in teams.values())


def test_it_says_so_when_only_outsiders_have_skills(store):
    kb = store(NEEDY, ties="source,target,team|u,v,Pair", skills="designer,skill|w,Welding")
    assert recommend(kb, "p").notes == (
        "No skills to go on for Pair: no member has one on record.",
    )


def test_changes_to_skills_and_topics_are_seen(store):
    def missing():
        return recommend(kb, "p").teams[0].missing_skills

    tasks = "id,name,needs|a,Weld,Welding|b,Draw,Drawing|c,Cast,Casting"
    kb = store(tasks, ties="source,target,team|u,v,Pair", skills="designer,skill|u,Casting|v,MIG")
    assert missing() == ("Drawing", "Welding")
    edit_topic(kb, "Welding", aliases=["MIG"])
    assert missing() == ("Drawing",)
    merge_topics(kb, "Casting", into="Drawing")
    assert missing() == ()
    store(skills="designer,skill|v,MIG")
    assert missing() == ("Drawing",)
    remove_topic(kb, "Welding")
    assert not recommend(kb, "p").teams[0].used_skills


def test_people_ties_and_needs_written_in_cypher_count_and_survive_an_import(store, query):
    kb = store("id,name,depends_on,needs|a,Plan,,|b,Weld,a,Welding")
    query(
        "MATCH (topic:Topic), (task:Task {id: 'a'}) MERGE (task)-[:NEEDS]->(topic) "
        "CREATE (team:Team {id: 'Own'})<-[:MEMBER_OF]-(u:Designer {id: 'u'}), "
        "(team)<-[:MEMBER_OF]-(v:Designer {id: 'v', name: 'Vi'})-[:SKILLED_IN]->(topic), "
        "(v)-[:WORKS_WITH]->(u)-[:WORKS_WITH]->(u)"
    )
    store(ties="source,target,team|x,y,Pair")
    own = recommend(kb, "p").teams[0]
    assert (own.team, own.ties, own.distance, own.missing_skills) == ("Own", (("u", "v"),), 0, ())
