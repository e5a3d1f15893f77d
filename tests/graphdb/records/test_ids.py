from hypothesis import given
from hypothesis import strategies as st

from graphdb.records.documents import Clause
from graphdb.records.ids import distinct_ids, item_id, text_hash


def test_an_item_is_named_by_its_own_id_its_number_or_its_title():
    assert item_id("a.pdf", Clause("4.2", "Bolts", "", id="R-7")) == "R-7"
    assert item_id("a.pdf", Clause("4.2", "Bolts", "")) == "a.pdf#4.2"
    assert item_id("a.pdf", Clause(None, "Authors' Addresses", "")) == "a.pdf#authors-addresses"
    assert item_id("a.pdf", Clause(None, "前 言", "")) == "a.pdf#前-言"


def test_a_taken_id_gets_the_next_free_suffix():
    assert distinct_ids(["a", "a", "b", "a"], taken={"a~3", "b"}) == ["a", "a~2", "b~2", "a~4"]


ids = st.sampled_from(["a", "a~2", "a~3", "b", "a~2~2"])


@given(st.lists(ids), st.sets(ids))
def test_ids_never_collide(wanted, taken):
    given_ids = distinct_ids(wanted, taken)
    assert len(set(given_ids) - taken) == len(wanted)


def test_the_text_hash_ignores_layout_but_no_word():
    assert text_hash("Bolts", "shall be\ntight") == text_hash("Bolts ", "shall  be tight")
    assert text_hash("Bolts", "shall be tight") != text_hash("Bolts", "shall not be tight")
