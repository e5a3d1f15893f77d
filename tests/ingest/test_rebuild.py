import pytest

from graphdb.errors import InputError
from ingest.load import load
from ingest.rebuild import rebuild
from tests.standards import edges, random_standard, write_all


@pytest.fixture
def loaded(kb, tmp_path):
    load(kb, [write_all(tmp_path / "in", {f"{n}.txt": random_standard(n) for n in range(4)})])
    return kb


def test_rebuilding_restores_deleted_edges(loaded, query):
    before = edges(query)
    query("MATCH (:Doc|Item)-[e:SIMILAR_ITEM|SIMILAR_DOC|HAS_ITEM]->() DELETE e")
    rebuild(loaded, reread=True)
    assert edges(query) == before


def test_the_papers_way_is_kept_for_later_loads(loaded, query, tmp_path):
    before = edges(query, "SIMILAR_DOC")
    rebuild(loaded, screen="simhash", word_vectors="word2vec", item_neighbours=3)
    assert edges(query, "SIMILAR_DOC") != before
    load(loaded, [write_all(tmp_path / "more", {"new.txt": "Zebras\n\n1 Scope\n\nZebras graze."})])
    assert loaded.recipe.screen == "simhash"
    assert query("MATCH (i:Item) RETURN DISTINCT COUNT { (i)-[:SIMILAR_ITEM]->() }") == [(3,)]


def test_a_users_word_vectors_decide_the_distances(kb, query, tmp_path):
    files = {"words.vec": "2 2\nBolt 1 0\nnut 0 1\n", "t.csv": "id,text\na,bolt\nb,nut\n"}
    load(kb, [write_all(tmp_path, files) / "t.csv"])
    rebuild(kb, word_vectors=tmp_path / "words.vec")
    distances = query("MATCH (:Item)-[e:SIMILAR_ITEM]->() RETURN DISTINCT e.distance")
    assert distances == [(pytest.approx(2**0.5),)]


def test_a_file_that_holds_no_vectors_changes_nothing(loaded, query, tmp_path):
    before = edges(query), loaded.recipe
    with pytest.raises(InputError, match="word2vec"):
        rebuild(loaded, word_vectors=tmp_path / "in" / "0.txt")
    assert (edges(query), loaded.recipe) == before
