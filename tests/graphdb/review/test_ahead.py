from graphdb.review import diff as diffing
from graphdb.review.ahead import review_ahead
from graphdb.review.diff import diff
from graphdb.review.impact import near_copies
from graphdb.review.impact.tracing import impact
from ingest.load import load
from ingest.remove import remove
from tests.standards import standard, write_all

RULE = "Forged crankshafts shall have a tensile strength of {} MPa after quenching and tempering."


def test_reviews_made_ahead_are_the_same_and_go_with_their_documents(kb, tmp_path, monkeypatch):
    files = {
        f"{year}.txt": standard(f"NMS {number}:{year}\n\nShafts", ("Steel", RULE.format(strength)))
        for number, year, strength in ((1200, 2016, 800), (1200, 2021, 900), (1300, 2019, 800))
    }
    load(kb, [write_all(tmp_path, files)])
    afresh = diff(kb, "2016.txt", "2021.txt")
    touched = impact(kb, afresh)
    assert [row.target.id for row in touched.rows if row.reason == "near-copy"] == ["2019.txt#1"]

    monkeypatch.setattr(diffing, "LONG", 0)
    monkeypatch.setattr(near_copies, "MANY_CAUSES", 0)
    review_ahead(kb)
    monkeypatch.delattr(diffing, "_compare")
    monkeypatch.delattr(near_copies, "_search")
    assert diff(kb, "2016.txt", "2021.txt") == afresh
    assert impact(kb, afresh) == touched
    remove(kb, ["2016.txt"])
    assert not [*kb.home.cache.glob("diff-*"), *kb.home.cache.glob("copies-*")]
