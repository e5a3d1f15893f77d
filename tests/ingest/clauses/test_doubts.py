from graphdb.records.documents import HeadingCorrection
from ingest.document import read_document

TEXT = b"""1 Scope

It covers bolts.

2 and then the tests

Pull each bolt.

Storage

Keep them dry.

5 Marking

Mark each head.

6 Packing

Use boxes.

7 Delivery

Send them.
"""


def read(*corrections):
    return read_document("a.txt", TEXT, [HeadingCorrection(*c) for c in corrections])


def headings(document):
    return [clause.number or clause.title for clause in document.clauses]


def test_a_gap_is_named_with_the_line_that_might_fill_it():
    assert read().doubts == (
        'The numbering jumps from 1 to 5: "5 Marking". Is "2 and then the tests" a heading?',
    )


def test_a_line_is_made_a_heading_by_its_start_whatever_the_spacing():
    document = read(("2and  then", True), ("Storage", True))
    assert headings(document) == ["1", "2", "Storage", "5", "6", "7"]


def test_a_dropped_heading_becomes_text():
    document = read(("6 Packing", False))
    assert headings(document) == ["1", "5", "7"]
    assert document.clauses[1].text == "Mark each head.\n6 Packing\nUse boxes."


def test_a_correction_that_fits_no_line_or_several_changes_nothing_and_is_reported():
    document = read(("9 Nothing", True), ("S", True))
    assert document.clauses == read().clauses
    assert document.doubts[:2] == (
        'The correction "9 Nothing" fits no line.',
        'The correction "S" starts 2 lines; give more of it.',
    )


def test_a_repeated_number_is_kept_and_reported():
    document = read_document("a.md", b"# 1 Scope\n\nA.\n\n# 2 Loads\n\nB.\n\n# 2 Tests\n\nC.")
    assert headings(document) == ["1", "2", "2"]
    assert document.doubts == ('The numbering goes back from 2 to 2: "2 Tests".',)
