import pytest

from ingest.load import load
from ingest.remove import remove
from ingest.similarity import linking
from tests.standards import edges, random_standard, write_all

FILES = {f"s{seed:02}.txt": random_standard(seed) for seed in range(24)}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_all(tmp_path_factory.mktemp("standards"), FILES)


@pytest.fixture(scope="module")
def in_one_load(empty, query, folder):
    load(empty(), [folder])
    return edges(query)


def test_each_text_has_its_number_of_neighbours(in_one_load):
    def count(kind):
        return sum(edge[0] == kind for edge in in_one_load)

    assert count("SIMILAR_DOC") == 20 * len(FILES)
    assert count("SIMILAR_ITEM") == 10 * count("HAS_ITEM")
    assert all(0 < weight <= 1 for *_, weight in in_one_load)


def test_loading_in_parts_and_in_another_order_gives_the_same_edges(in_one_load, kb, query, folder):
    paths = sorted(folder.iterdir(), reverse=True)
    for part in (paths[:1], paths[1:20], paths[20:]):
        load(kb, part)
    assert edges(query) == in_one_load


def test_changing_and_removing_leave_the_edges_of_a_fresh_load(in_one_load, kb, query, tmp_path):
    write_all(tmp_path, FILES | {"s03.txt": random_standard(98), "extra.txt": random_standard(99)})
    load(kb, [tmp_path])
    remove(kb, ["extra.txt"])
    load(kb, [write_all(tmp_path, FILES) / "s03.txt"])
    assert edges(query) == in_one_load


def test_a_load_that_died_while_linking_is_finished_by_the_next(
    in_one_load, kb, query, folder, monkeypatch
):
    def die_midway(stage, done, total):
        if stage == "Linking clauses" and done >= 60:
            raise KeyboardInterrupt

    monkeypatch.setattr(linking, "TEXTS_A_TRANSACTION", 30)
    with pytest.raises(KeyboardInterrupt):
        load(kb, [folder], die_midway)
    assert edges(query) != in_one_load
    load(kb, [folder])
    assert edges(query) == in_one_load


def test_a_new_document_recomputes_only_the_clauses_near_it(kb, folder, tmp_path):
    load(kb, [folder])
    totals = {}
    new = write_all(tmp_path, {"new.txt": random_standard(50, clauses=1)})
    load(kb, [new], lambda stage, done, total: totals.update({stage: total}))
    assert 2 <= totals["Linking clauses"] < 7 * len(FILES) / 2


def test_the_copy_of_the_signatures_may_be_stale_or_gone(in_one_load, kb, query, folder, tmp_path):
    paths = sorted(folder.iterdir())
    load(kb, [write_all(tmp_path, {paths[0].name: random_standard(97)}), *paths[1:10]])
    copy = kb.home.cache / "signatures-items.safetensors"
    stale = copy.read_bytes()
    load(kb, [write_all(tmp_path, {paths[0].name: FILES[paths[0].name]})])
    copy.write_bytes(stale)
    load(kb, paths[10:20])
    copy.write_bytes(stale[:100])
    query("MATCH (index:ItemIndex|DocIndex) REMOVE index.stamp")  # as an earlier release left them
    load(kb, paths[20:])
    assert edges(query) == in_one_load
