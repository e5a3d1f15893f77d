import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from graphdb.errors import NotFoundError
from graphdb.search.evidence import nearest_docs
from graphdb.search.hybrid import Filters, search
from graphdb.search.keywords import keywords_of_query
from graphdb.search.similar import similar
from graphdb.store import candidates
from graphdb.store.candidates import Scope, by_keywords
from ingest.load import load


@pytest.fixture(scope="module")
def kb(empty, cli, examples):
    base = empty()
    assert cli("topics", "import", examples / "topics.csv").exit_code == 0
    load(base, [examples / "standards"])
    assert cli("topics", "import", examples / "labels.csv").exit_code == 0
    return base


def ids(hits):
    return [hit.id for hit in hits]


def test_keywords_find_their_clause_and_are_marked_in_its_snippet(kb):
    hit = search(kb, "calibrating torque wrenches")[0]
    assert (hit.id, hit.citation) == ("nms-1420-2020.html#4.2", "NMS 1420:2020, 4.2")
    marked = {hit.snippet[start:end] for start, end in hit.highlights}
    assert marked == {"torque", "wrench", "calibrated"}


def test_meaning_finds_a_clause_that_shares_no_word(kb):
    hit = search(kb, "screws fasteners")[0]
    assert (hit.doc, hit.highlights) == ("nms-1420-2020.html", ())


def test_nonsense_finds_nothing(kb):
    assert search(kb, "xqzvw") == []


def test_a_phrase_must_stand_as_written(kb):
    assert ids(search(kb, '"shall not be used again"')) == ["nms-1420-2020.html#4.3"]
    assert search(kb, '"torque wrenches"') == []


def test_inch_marks_are_no_quotes(kb):
    assert search(kb, 'torque of 1/2" and 3/4" bolts')[0].doc == "nms-1420-2020.html"


@pytest.mark.parametrize(
    "typed", ["NMS 1420 4.3", "nms 1420:2020, clause 4.3", "nms-1420-2020.html#4.3"]
)
def test_a_citation_leads_to_its_clause(kb, typed):
    assert search(kb, typed)[0].id == "nms-1420-2020.html#4.3"


def test_the_edition_in_force_comes_first_and_the_other_is_marked(kb):
    new, old = search(kb, '"rounded transition"')
    assert (new.doc, new.superseded_by) == ("nms-1200-2021.pdf", ())
    assert (old.status, old.superseded_by) == ("superseded", ("nms-1200-2021.pdf",))


def test_chinese_finds_chinese(kb):
    hit = search(kb, "连杆表面裂纹")[0]
    assert hit.id == "nms-1860-2021-zh.txt#5"
    assert "裂纹" in [hit.snippet[start:end] for start, end in hit.highlights]


def test_filters_narrow_by_document_and_status(kb):
    def docs(filters):
        return {hit.doc for hit in search(kb, "steel hardness", 50, filters)}

    assert docs(Filters(docs=["NMS 1200"])) == {"nms-1200-2016.txt", "nms-1200-2021.pdf"}
    assert docs(Filters(docs=["NMS 1200"], statuses=["superseded"])) == {"nms-1200-2016.txt"}
    with pytest.raises(NotFoundError):
        docs(Filters(docs=["NMS 9999"]))


def test_a_filter_changes_no_keyword_score(kb):
    lucene = keywords_of_query("steel hardness shall be tested").lucene()
    everything = by_keywords(kb.graph, lucene, Scope(), 1000)
    doc = "nms-1200-2021.pdf"
    for scope, kept in {
        Scope((doc, 'a "b\\', "OR c:(d")): lambda c: c.doc == doc,
        Scope((doc, *map(str, range(2000)))): lambda c: c.doc == doc,
        Scope(statuses=("superseded",)): lambda c: c.status == "superseded",
        Scope(excluded_docs=(doc,)): lambda c: c.doc != doc,
    }.items():
        for limit in (1, 4):
            found = [c.score for c in by_keywords(kb.graph, lucene, scope, limit)]
            assert found == pytest.approx([c.score for c in filter(kept, everything)][:limit])


def test_a_status_that_many_documents_have_filters_too(kb, monkeypatch):
    monkeypatch.setattr(candidates, "EXACT_UP_TO_DOCS", 0)
    hits = search(kb, "steel hardness", 50, Filters(statuses=["superseded"]))
    assert {hit.doc for hit in hits} == {"nms-1200-2016.txt"}
    cited = search(kb, "NMS 1200:2021 4.3", 50, Filters(statuses=["superseded"]))
    assert {hit.doc for hit in cited} == {"nms-1200-2016.txt"}


def test_a_topic_filter_takes_in_its_subtopics(kb, query):
    below = "MATCH (i:Item)-[:ABOUT]->()-[:PART_OF*0..]->(:Topic {name: 'Crankshaft'}) RETURN i.id"
    found = ids(search(kb, "steel radius", 100, Filters(topics=["crankshaft"])))
    assert found
    assert set(found) <= {id_ for (id_,) in query(below)}


def test_a_topics_name_finds_clauses_that_do_not_use_it(kb):
    assert any("engine" not in hit.text and "rank" in hit.text for hit in search(kb, "engine", 30))


@given(st.text() | st.text('"\\+-!(){}[]^~*?:/&| AND OR NOT TO a1#'))
@example("")
@example("\ud800 \x00")
@example(" ".join(f"w{n}" for n in range(3000)))
@example('"' + " ".join(f"w{n}" for n in range(3000)) + '"')
@example(" ".join(f'"w{n}"' for n in range(2000)))
@example("x" * 100_000)
def test_any_string_is_a_query(kb, text):
    scores = [hit.score for hit in search(kb, text, 3)]
    assert len(scores) <= 3
    assert all(0 < score <= 1 for score in scores)


def test_a_clause_is_most_like_its_other_edition_and_says_why(kb):
    (hit,) = similar(kb, "NMS 1200:2016 3.2", 1, other_docs=True, why=True)
    assert (hit.id, hit.distance, hit.evidence.flows) == ("nms-1200-2021.pdf#3.2", 0, ())
    assert "crankpin" in hit.evidence.shared


def test_related_clauses_go_beyond_the_stored_edges(kb):
    found = similar(kb, "nms-1420-2020.html#4.2", 40, other_docs=True)
    assert len(found) == 40
    assert "nms-1420-2020.html" not in {hit.doc for hit in found}


def test_documents_beyond_the_stored_edges_are_measured_the_same_way(kb):
    stored = {hit.id: hit.distance for hit in similar(kb, "NMS 1200:2021", 5)}
    assert next(iter(stored)) == "nms-1200-2016.txt"
    assert nearest_docs(kb, "nms-1200-2021.pdf", 5) == stored
