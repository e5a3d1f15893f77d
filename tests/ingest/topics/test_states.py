import json
import threading

import pytest

from graphdb.admin.doctor import doctor
from graphdb.errors import ModelError
from graphdb.store.label_texts import is_bert_due, stored_scoring
from graphdb.text import bert
from graphdb.text.models import HubModel
from ingest.load import load
from ingest.rebuild import rebuild
from ingest.topics import update
from ingest.topics.editing import create_topic
from ingest.topics.labelling import confirm, decide
from ingest.topics.update import set_scoring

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
def real_set(shared, write):
    """Writes every fourth clause of a set, and gives the file and each clause's topic.

    The table labels three quarters of them or, if ``bare``, one of each topic.
    """

    def write_set(name, bare=False):
        lines = (shared / f"text/topics/{name}/items.jsonl").read_text("utf-8").splitlines()
        rows = {f"c{k}": json.loads(line) for k, line in enumerate(lines[::4])}
        truth = {id_: row["topics"][0] for id_, row in rows.items()}
        labelled = {t: id_ for id_, t in truth.items()}.values() if bare else most_of(truth)
        table = (
            {"id": id_, "text": row["text"], "topics": row["topics"] * (id_ in labelled)}
            for id_, row in rows.items()
        )
        return write("set.jsonl", "\n".join(map(json.dumps, table))), truth

    return write_set


def most_of(truth):
    return [id_ for k, id_ in enumerate(truth) if k % 4]


@pytest.fixture
def lose_model(monkeypatch, tmp_path):
    """From its call on there is no copy of BERT, and the hub may not be asked. Gives its folder."""

    class Elsewhere(HubModel):
        folder = tmp_path / "bert"

        def file(self, name):
            assert threading.current_thread() is threading.main_thread()  # where Ctrl-C arrives
            return super().file(name)

    def lose():
        monkeypatch.setattr(bert, "MODEL", Elsewhere(*bert.MODEL))
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
        bert._loaded.cache_clear()
        return Elsewhere.folder

    return lose


def test_on_request_it_reads_chinese_clauses_and_follows_their_changes(kb, rules, query, about):
    load(kb, [rules()])
    without = about(False)
    assert query(READ) == []

    assert set_scoring(kb, bert="on").uses_bert
    before = dict(query(READ))
    assert before.keys() == {f"{kind}{n}" for kind in RULES for n in (1, 2, 3)}
    assert about(False).keys() >= {("limit3", "limit"), ("term3", "term")}
    assert about(False) != without

    load(kb, [rules(term3="勒脚：外墙接近地面的部分。")])
    assert [id_ for id_, states in query(READ) if states != before[id_]] == ["term3"]
    assert len(query(READ)) == len(before)
    load(kb, [rules()])
    set_scoring(kb, bert="off")
    assert (about(False), query(READ)) == (without, [])


def test_a_rebuild_reads_the_clauses_that_lack_states(kb, rules, query, about):
    set_scoring(kb, bert="on")
    load(kb, [rules()])
    before = dict(query(READ)), about(False)
    query("MATCH (i:ItemIndex {id: 'term3'}) REMOVE i.states")
    rebuild(kb)
    assert (dict(query(READ)), about(False)) == before


def test_the_papers_scorer_leaves_it_alone_and_the_other_catches_up(kb, rules, query):
    set_scoring(kb, "paper", bert="on")
    load(kb, [rules()])
    assert query(READ) == []
    set_scoring(kb, "learned")
    assert len(query(READ)) == 6


def test_without_the_model_only_new_chinese_fails(kb, rules, write, about, lose_model):
    set_scoring(kb, bert="on")
    load(kb, [rules()])
    folder = lose_model()
    load(kb, [write("english.csv", "id,text\nnut,Nuts shall be locked.")])
    chinese = write("chinese.csv", "id,text\nplinth,勒脚：外墙接近地面的部分。")
    with pytest.raises(ModelError, match=r"Cannot download the Chinese BERT.*--bert off"):
        load(kb, [chinese])
    confirm(kb, "term3", "term")
    create_topic(kb, "Lifts")
    assert ("term3", "term") in about(True)
    [models] = [check for check in doctor(kb.home.path).checks if check.name == "models"]
    assert "Cannot download the Chinese BERT" in models.detail

    folder.mkdir(exist_ok=True)
    (folder / "tokenizer.json").write_text("damaged")
    with pytest.raises(ModelError, match=r"Cannot load the Chinese BERT.*delete it"):
        load(kb, [chinese])


def test_kinds_of_rule_call_for_it_but_only_an_update_takes_it_up(kb, real_set, query, about):
    table, truth = real_set("civilrules-zh", bare=True)
    load(kb, [table])
    decide(kb, [(id_, truth[id_], True) for id_ in most_of(truth)])
    create_topic(kb, "Lifts")
    assert is_bert_due(kb.graph)
    assert query(READ) == []

    def weight_of_truth():
        return sum(weight for (id_, topic), weight in about(False).items() if truth[id_] == topic)

    before = weight_of_truth()
    assert set_scoring(kb).uses_bert
    assert not is_bert_due(kb.graph)
    assert weight_of_truth() > before


def test_a_load_offers_it_or_takes_it_up_even_if_no_file_changed(kb, cli, real_set, monkeypatch):
    table, truth = real_set("civilrules-zh")
    monkeypatch.setattr(update, "MOST_READ_UNASKED", len(truth) - 1)
    assert "topics update --bert on" in cli("load", table).stderr
    monkeypatch.setattr(update, "MOST_READ_UNASKED", len(truth))
    again = cli("load", table)
    assert again.stdout.startswith("unchanged")
    assert "--bert on" not in again.stderr
    assert stored_scoring(kb.graph).uses_bert


def test_an_import_takes_it_up_unless_told_not_to(kb, cli, real_set, write):
    table, truth = real_set("civilrules-zh", bare=True)
    load(kb, [table])
    rows = ["target,topic", *(f"{id_},{truth[id_]}" for id_ in most_of(truth))]
    labels = write("labels.csv", "\n".join(rows))
    for choice, outcome in [("off", "off"), ("auto", "on")]:
        cli("topics", "import", labels, "--bert", choice)
        assert stored_scoring(kb.graph).bert == outcome


def test_subjects_do_not_call_for_it(kb, real_set):
    load(kb, [real_set("ccar-zh")[0]])
    assert not is_bert_due(kb.graph)
    assert stored_scoring(kb.graph).bert == "auto"


def test_a_load_that_cannot_take_it_up_does_without(kb, real_set, about, lose_model, monkeypatch):
    warnings = []
    monkeypatch.setattr(update.log, "warning", lambda _, error: warnings.append(str(error)))
    lose_model()
    table, truth = real_set("civilrules-zh")
    load(kb, [table])
    assert len(about(False)) > len(truth) / 5
    assert is_bert_due(kb.graph)

    monkeypatch.setattr(update, "MOST_READ_UNASKED", len(truth) - 1)
    assert set_scoring(kb).bert == "auto"
    [warning] = warnings  # too large a collection is not even tried
    assert "Cannot download the Chinese BERT" in warning
    set_scoring(kb, bert="off")
    assert not is_bert_due(kb.graph)
