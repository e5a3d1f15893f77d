import pytest

from graphdb.errors import InputError
from graphdb.records.documents import Clause
from ingest.readers.clause_table import read_clause_table


def test_rows_become_documents_with_their_own_ids_trees_and_labels():
    first, rest = read_clause_table(
        "rules.csv",
        b"_id,doc,number,title,text,topics\n"
        b"a,D,4.,Bolts,,\n"
        b"b,D,4.2.1.,,Tighten them.,Bolts; Assembly\n"
        b"c,,,,Loose text.,\n"
        b"\n"
        b"d,D,,,,\n"
        b"e,D,Annex A,,Tables.,\n",
    )
    assert first.id == "D"
    assert first.clauses == (
        Clause("4", "Bolts", "", id="a"),
        Clause("4.2.1", "", "Tighten them.", parent=0, id="b", topics=("Bolts", "Assembly")),
        Clause("A", "", "Tables.", id="e"),
    )
    assert first.doubts == (
        "rules.csv: skipped 1 empty row",
        "rules.csv: skipped 1 row without text",
    )
    assert (rest.id, rest.identity.title) == (None, "rules")
    assert rest.clauses == (Clause(None, "", "Loose text.", id="c"),)


@pytest.mark.parametrize(
    ("written", "read"), [(("1.0", "2.0"), ["1", "2"]), (("1.0", "1.1"), ["1.0", "1.1"])]
)
def test_a_final_zero_goes_only_where_a_spreadsheet_added_it(written, read):
    data = "id,text\n" + "".join(f"{item},words\n" for item in written)
    assert [clause.id for clause in read_clause_table("t.csv", data.encode())[0].clauses] == read


def test_numbers_in_full_width_or_with_a_decimal_comma():
    [document] = read_clause_table("t.csv", "number;text\n４;a\n4,1;b\n".encode())
    assert [(c.number, c.parent) for c in document.clauses] == [("4", None), ("4.1", 0)]


def test_a_duplicate_id_names_both_rows():
    with pytest.raises(InputError, match="row 4: the id 'a' is also in row 2"):
        read_clause_table("t.csv", b"id,text\na,x\nb,y\na,z\n")


def test_a_table_without_text_is_refused():
    with pytest.raises(InputError, match="no row with any text"):
        read_clause_table("t.csv", b"id,text\na,\n")


def test_a_real_corpus_loads_whole(shared):
    path = shared / "text/search/obliqa/corpus.jsonl"
    documents = read_clause_table(path.name, path.read_bytes())
    assert (len(documents), sum(len(d.clauses) for d in documents)) == (40, 13_012)
