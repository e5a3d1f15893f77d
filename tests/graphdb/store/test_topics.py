from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.errors import InputError, LimitError, NotFoundError
from graphdb.records.topics import Topic
from graphdb.store.topics import (
    TopicNames,
    ensure_topics,
    find_topic,
    list_topics,
    name_key,
    save_topics,
    topic_named_by,
)

ENGINE = Topic("engine", "Engine", "Piston engine", aliases=("Motor", "发动机"))
BEARINGS = Topic("bearings", "Main bearings", parent="engine")


def test_topics_come_back_as_saved_and_can_move(kb):
    save_topics(kb.graph, [BEARINGS, ENGINE])
    assert list_topics(kb) == [BEARINGS, ENGINE]
    save_topics(kb.graph, [replace(BEARINGS, parent=None)])
    assert find_topic(kb, "bearings").parent is None


@pytest.mark.parametrize(
    "name", ["engine", " ENGINE ", "motor", "发动机", "Ｅｎｇｉｎｅ", "engines"]
)
def test_a_topic_is_found_however_it_is_typed(kb, name):
    save_topics(kb.graph, [BEARINGS, ENGINE])
    assert find_topic(kb, name) == ENGINE
    assert topic_named_by(kb, name) == ENGINE


def test_only_a_whole_query_names_a_topic(kb):
    save_topics(kb.graph, [BEARINGS, ENGINE])
    assert topic_named_by(kb, "the main bearing") == BEARINGS
    for query in ("engine oil", "main", "", "the", "x" * 100_000):
        assert topic_named_by(kb, query) is None


def test_an_unknown_name_gets_the_nearest(kb):
    save_topics(kb.graph, [ENGINE])
    with pytest.raises(NotFoundError, match="Did you mean 'Engine'"):
        find_topic(kb, "enigne")


def test_missing_names_are_created_once(kb):
    save_topics(kb.graph, [replace(ENGINE, discovered=True)])
    found = ensure_topics(kb, ["motor", "C++", "c++", "C#"])
    assert [topic.id for topic in found.values()] == ["engine", "c", "c", "c~2"]
    assert list_topics(kb) == [Topic("c", "C++"), Topic("c~2", "C#"), ENGINE]


@pytest.mark.parametrize(("name", "error"), [(" ", InputError), ("x" * 201, LimitError)])
def test_a_bad_name_creates_nothing(kb, name, error):
    with pytest.raises(error):
        ensure_topics(kb, ["Engine", name])
    assert list_topics(kb) == []


@given(st.lists(st.text(min_size=1, max_size=8).filter(name_key), unique_by=name_key))
def test_distinct_names_get_distinct_ids_and_are_found_again(names):
    known = TopicNames([])
    topics = [known.new(name) for name in names]
    assert len({topic.id for topic in topics}) == len(names)
    assert [known.get(name) for name in names] == topics
