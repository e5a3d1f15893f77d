import pytest

from graphdb.errors import InputError
from graphdb.records.documents import HeadingCorrection
from graphdb.store.items import items_of
from ingest.load import load
from ingest.remove import remove
from ingest.reread import correct_heading
from tests.standards import standard, write_all

TEXT = standard(
    "Flanges",
    ("Scope", "This standard covers flanges."),
    ("Torque", "Bolts shall be tight."),
    ("Paint", "Housings shall be grey."),
)


def numbers(kb):
    return [item.number for item in items_of(kb.graph, "f.txt") if item.number]


def test_a_corrected_heading_survives_a_change_and_a_removal(kb, tmp_path):
    load(kb, [write_all(tmp_path, {"f.txt": TEXT})])
    correct_heading(kb, "f.txt", HeadingCorrection("3 Paint", is_heading=False))
    assert numbers(kb) == ["1", "2"]
    load(kb, [write_all(tmp_path, {"f.txt": TEXT.replace("grey", "blue")})])
    remove(kb, ["f.txt"])
    load(kb, [write_all(tmp_path / "elsewhere", {"f.txt": TEXT.replace("grey", "red")})])
    assert numbers(kb) == ["1", "2"]
    correct_heading(kb, "f.txt", HeadingCorrection("3 Paint", is_heading=True))
    assert numbers(kb) == ["1", "2", "3"]


def test_a_correction_that_matches_no_line_is_not_kept(kb, query, tmp_path):
    load(kb, [write_all(tmp_path, {"f.txt": TEXT})])
    with pytest.raises(InputError, match="changes no heading"):
        correct_heading(kb, "f.txt", HeadingCorrection("9 Welding", is_heading=True))
    assert query("MATCH (d:Decision) RETURN d") == []
