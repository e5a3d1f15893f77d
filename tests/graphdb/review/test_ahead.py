from graphdb.review import diff as diffing
from graphdb.review.ahead import review_ahead
from graphdb.review.diff import diff
from ingest.load import load
from ingest.remove import remove


def test_a_comparison_made_ahead_is_the_same_and_goes_with_its_documents(kb, examples, monkeypatch):
    editions = "nms-1200-2016.txt", "nms-1200-2021.pdf"
    load(kb, [examples / "standards" / name for name in editions])
    afresh = diff(kb, *editions)
    monkeypatch.setattr(diffing, "LONG", 0)
    review_ahead(kb)
    monkeypatch.delattr(diffing, "_compare")
    assert diff(kb, *editions) == afresh
    remove(kb, editions[:1])
    assert not list(kb.home.cache.glob("diff-*"))
