from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from graphdb.records.catalogue import Held, Link
from graphdb.records.documents import Citation, Identity
from ingest.catalogue.overrides import despite_decision, fields_decision, link_decision, standing
from ingest.catalogue.shelf import Shelf
from ingest.catalogue.standing import derive_standing
from ingest.catalogue.wording import resemblance, sample_wording, stated_values


def words(start, stop):
    return sample_wording([" ".join(f"w{n}" for n in range(start, stop))])


def doc(name, designation="NMS 1", edition=None, wording=(0, 2000), title="Bolts", **fields):
    return Held(name, name, Identity(title, designation, edition, **fields), words(*wording))


def derive(*docs, decisions=()):
    overrides = standing(decisions)
    listings, links = derive_standing([overrides.applied_to(d) for d in docs], overrides)
    return {d.id: d for d in listings}, {(k.source, k.relation, k.target) for k in links}


def statuses(listings):
    return [listing.status for listing in listings.values()]


def test_resemblance_estimates_the_shared_phrases():
    assert abs(resemblance(words(0, 3000), words(1000, 4000)) - 0.5) < 0.1
    assert resemblance(words(0, 3), frozenset()) == 0


@given(st.permutations(["B", "C", "C Rev.2", "C Rev.10", "D"]))
def test_editions_form_one_chain_in_any_order(editions):
    listings, links = derive(*(doc(edition, edition=edition) for edition in editions))
    assert {(new, old) for new, _, old in links} == {
        ("C", "B"),
        ("C Rev.2", "C"),
        ("C Rev.10", "C Rev.2"),
        ("D", "C Rev.10"),
    }
    assert [d.id for d in listings.values() if d.status == "in force"] == ["D"]


def test_a_draft_ends_only_a_draft():
    listings, links = derive(
        doc("issued", edition="1"),
        doc("first", edition="2", date="2020-01", status="draft"),
        doc("second", edition="2", date="2020-06", status="draft"),
    )
    assert links == {("second", "supersedes", "first")}
    assert statuses(listings) == ["in force", "superseded", "draft"]
    assert Shelf(listings.values()).cited("NMS 1", None).id == "issued"


def test_a_title_ties_editions_only_if_their_text_does():
    _, links = derive(
        doc("a", None, "1.0", title="Specification"),
        doc("b", None, "1.1", (500, 2500), title="Specification Version 1.1"),
        doc("other", None, "2.0", (5000, 7000), title="Specification"),
    )
    assert links == {("b", "supersedes", "a")}


def test_only_the_same_text_in_another_format_is_a_copy():
    listings, links = derive(
        doc("a.pdf", edition="2020"),
        doc("a.docx", edition="2020"),
        doc("second.docx", edition="2020"),
        doc("volume2.txt", edition="2020", wording=(3000, 5000)),
        doc("chapter.html", edition="2020", wording=(0, 400)),
    )
    assert {d.id: d.copy_of for d in listings.values() if d.copy_of} == {"a.pdf": "a.docx"}
    assert links == set()


def test_an_undated_statement_spares_later_editions():
    _, links = derive(
        doc("old", "NMS 2", "2010", date="2010"),
        doc("new", date="2015", supersedes=(Citation("NMS 2"),)),
        doc("revived", "NMS 2", "2020", date="2020"),
    )
    assert links == {("new", "supersedes", "old"), ("revived", "supersedes", "old")}


def test_a_statement_reverses_what_was_derived():
    stated = link_decision(Link("A", "supersedes", "B"), True)
    listings, links = derive(doc("A", edition="A"), doc("B", edition="B"), decisions=[stated])
    assert links == {("A", "supersedes", "B")}
    assert statuses(listings) == ["in force", "superseded"]


def test_in_force_holds_only_against_known_successors():
    kept = [fields_decision("A", {"status": "in force"}), despite_decision("A", ["C"])]
    a, b, c = (doc(letter, edition=letter) for letter in "ABC")
    assert statuses(derive(a, c, decisions=kept)[0]) == ["in force", "in force"]
    assert statuses(derive(a, b, decisions=kept)[0]) == ["superseded", "in force"]


def test_which_edition_a_citation_means():
    listings, _ = derive(
        doc("C", edition="C"),
        doc("C1", edition="C Rev.1"),
        doc("adopted", "BS EN ISO 898-1", "2013"),
    )
    shelf = Shelf(listings.values())
    cited = [("NMS 1", None), ("NMS 1", "C"), ("NMS 1", "B"), ("ISO 898-1", "2013")]
    assert [(d := shelf.cited(*c)) and d.id for c in cited] == ["C1", "C", None, "adopted"]


def test_a_text_with_another_value_is_no_copy():
    def stating(name, text):
        return replace(doc(name, edition="B"), values=stated_values([text]))

    listings, _ = derive(
        stating("a.docx", "Bolts shall be heated to 40 °C. The gap is 2 mm."),
        stating("changed.pdf", "Bolts shall be heated to 45 °C. The gap is 2 mm."),
        stating("same.txt", "Bolts shall be\nheated to 40.0 °C."),
    )
    assert [d.copy_of for d in listings.values()] == [None, None, "a.docx"]


def test_a_later_volume_is_no_later_edition():
    _, links = derive(
        doc("one", edition="2019", title="Bolts - Volume 1"),
        doc("two", edition="2020", title="Bolts - Volume 2"),
        doc("one again", edition="2021", title="Bolts and studs - Volume 1"),
    )
    assert links == {("one again", "supersedes", "one")}


def test_the_year_of_a_reprint_is_no_edition():
    listings, _ = derive(doc("reprint", edition="2000", date="2008-05"))
    assert Shelf(listings.values()).cited("NMS 1", "2008") is None
