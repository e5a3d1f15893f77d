import json

import pytest

from graphdb.errors import ServerError
from graphdb.store.label_texts import stored_scoring
from graphdb.text import bert
from ingest.load import load
from ingest.topics.labelling import decide
from ingest.topics.update import is_behind, set_scoring, update_topics

RULES = {
    "limit": ["栏杆高度不应小于1.05m。", "门的净宽不应小于0.9m。", "走道的净宽不应小于1.2m。"],
    "term": ["女儿墙：高出屋面的矮墙。", "散水：沿外墙设置的坡面。", "山墙：建筑两端的外墙。"],
}
READ = "MATCH (i:ItemIndex) WHERE size(i.states) > 0 RETURN i.id, i.states"


@pytest.fixture
def rules(write):
    """Writes those rules and an English one; the first two of each kind are labelled."""

    def write_rules(**changed):
        rows = [
            {
                "id": f"{kind}{n}",
                "text": changed.get(f"{kind}{n}", text),
                "topics": [kind] * (n < 3),
            }
            for kind, texts in RULES.items()
            for n, text in enumerate(texts, 1)
        ]
        rows.append({"id": "english", "text": "Bolts shall be tightened.", "topics": []})
        return write("rules.jsonl", "\n".join(map(json.dumps, rows)))

    return write_rules


@pytest.fixture
def real_set(kb, shared, write):
    """Loads every fourth clause of a set without labels, and labels three quarters of those."""

    def load_and_label(name):
        lines = (shared / f"text/topics/{name}/items.jsonl").read_text("utf-8").splitlines()
        rows = list(map(json.loads, lines[::4]))
        truth = {f"c{k}": row["topics"][0] for k, row in enumerate(rows)}
        first = {topic: id_ for id_, topic in truth.items()}
        table = (
            {"id": id_, "text": row["text"], "topics": row["topics"] * (id_ in first.values())}
            for id_, row in zip(truth, rows, strict=True)
        )
        load(kb, [write("set.jsonl", "\n".join(map(json.dumps, table)))])
        decide(kb, [(id_, truth[id_], True) for k, id_ in enumerate(truth) if k % 4])
        return truth

    return load_and_label


@pytest.fixture
def no_download(monkeypatch, tmp_path):
    """A machine that has no copy of the model, and may not ask the hub."""
    monkeypatch.setattr(bert.HubModel, "folder", tmp_path / "models")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    bert.load_bert.cache_clear()


def test_on_request_it_reads_chinese_clauses_and_follows_their_changes(kb, rules, query, about):
    load(kb, [rules()])
    without = about(False)
    assert query(READ) == []

    assert set_scoring(kb, bert=True).bert
    before = dict(query(READ))
    assert before.keys() == {f"{kind}{n}" for kind in RULES for n in (1, 2, 3)}
    assert about(False).keys() >= {("limit3", "limit"), ("term3", "term")}
    assert about(False) != without

    load(kb, [rules(term3="勒脚：外墙接近地面的部分。")])
    assert [id_ for id_, states in query(READ) if states != before[id_]] == ["term3"]
    assert len(query(READ)) == len(before)
    load(kb, [rules()])
    set_scoring(kb, bert=False)
    assert about(False) == without


def test_kinds_of_rule_take_it_up_but_no_decision_waits_for_it(kb, real_set, query, about):
    truth = real_set("civilrules-zh")

    def weight_of_truth():
        return sum(weight for (id_, topic), weight in about(False).items() if truth[id_] == topic)

    assert is_behind(kb)
    assert query(READ) == []
    before = weight_of_truth()
    update_topics(kb)
    assert stored_scoring(kb.graph).bert
    assert not is_behind(kb)
    assert weight_of_truth() > before


def test_subjects_do_without_it(kb, real_set):
    real_set("ccar-zh")
    assert not is_behind(kb)
    update_topics(kb)
    assert stored_scoring(kb.graph).bert is None


def test_without_a_network_the_characters_do(kb, real_set, about, request):
    real_set("civilrules-zh")
    before = about(False)
    request.getfixturevalue("no_download")
    assert update_topics(kb)
    assert stored_scoring(kb.graph).bert is False
    assert about(False) == before
    with pytest.raises(ServerError, match=r"Cannot download the Chinese BERT.*--no-bert"):
        set_scoring(kb, bert=True)
    assert stored_scoring(kb.graph).bert is False
