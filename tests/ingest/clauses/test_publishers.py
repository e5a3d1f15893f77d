"""The skeleton of a standard from each of several publishers."""

import pytest

from ingest.document import read_document

TEXT = "Parts shall hold the load."


def read(skeleton, name="a.txt"):
    """Lines are parted by |, and ~ stands for a sentence."""
    return read_document(name, skeleton.replace("~", TEXT).replace("|", "\n\n").encode())


def tree(document):
    """Each number, after its parent's and before an i if it is informative."""
    clauses = document.clauses
    return " ".join(
        (
            f"{clauses[c.parent].number}>"
            if c.parent is not None and clauses[c.parent].number
            else ""
        )
        + c.number
        + ("i" if c.kind == "informative" else "")
        for c in clauses
        if c.number
    )


SKELETONS = {
    "ASTM": (
        "1. Scope|1.1 ~|1.2 lot, n—the bolts of one size that are made from one heat of the steel."
        "|S1. Marking|S1.1 ~|S2. Coating|S2.1 ~|A1. TEST|A1.1 ~|X1. BASIS|X1.1 ~",
        "1 1>1.1 1>1.2 S1 S1>S1.1 S2 S2>S2.1 A1 A1>A1.1 X1i X1>X1.1i",
    ),
    "ASME": (
        "UG-1 SCOPE|~|UG-4 GENERAL|~|UW-1 SCOPE|~|UCS-1 SCOPE|~|MANDATORY APPENDIX 1|FORMULAS"
        "|1-1 SHELLS|~|1-2 HEADS|~|NONMANDATORY APPENDIX A|LOADS|A-1 GENERAL|~",
        "UG-1 UG-4 UW-1 UCS-1 1 1>1-1 1>1-2 Ai A>A-1i",
    ),
    "IEC": (
        "1 Scope|~|1.1 General|~|1.101 Cords|~|2 Void|3 Tests|~|Annex A|(normative)|Gauges|~"
        "|Annex AA|(normative)|Ageing|AA.1 Ovens|~",
        "1 1>1.1 1>1.101 2 3 A AA AA>AA.1",
    ),
    "EN": ("1 Scope|~|Annex A (normative) Tests|~|Annex ZA (informative) Law|~", "1 A ZAi"),
    "ETSI": (
        "1 Scope|~|2 Requirements|2.0 General|~|2.1 Power|~|Annex A (informative):|Masks|~",
        "1 2 2>2.0 2>2.1 Ai",
    ),
    "IEEE": ("1. Overview|~|Annex 1A|(normative)|Patterns|1A.1 General|~", "1 1A 1A>1A.1"),
    "CFR": (
        "§ 25.1 Scope.|~|§ 25.3 Loads.|~|§ 25.5 Tests.|~|Appendix A to Part 25—Criteria|~",
        "25.1 25.3 25.5 A",
    ),
    "EU": (
        "CHAPTER I|PROVISIONS|Article 1|Subject matter|1. ~|2. ~|Article 2|Scope|~"
        "|CHAPTER II|DUTIES|Article 3|Makers|~|ANNEX I|MARKS|~",
        "1 2 3 I",
    ),
    "CSI": (
        "PART 1 - GENERAL|1.01 SUMMARY|A. ~|1.02 SUBMITTALS|A. ~|PART 2 - PRODUCTS|2.01 BOLTS|A. ~",
        "1 1>1.01 1>1.02 2 2>2.01",
    ),
}


@pytest.mark.parametrize("publisher", SKELETONS)
def test_every_clause_is_found_in_its_place_without_a_doubt(publisher):
    skeleton, expected = SKELETONS[publisher]
    document = read(skeleton)
    assert (tree(document), document.doubts) == (expected, ())


@pytest.mark.parametrize("status", [" (informative):|", "|(informative)|"])
def test_an_annex_keeps_a_title_that_could_stand_alone(status):
    *_, annex = read(f"1 Scope|~|Annex A{status}Bibliography|[1] A book.").clauses
    assert (annex.number, annex.text) == ("A", "[1] A book.")
    assert annex.title.endswith("Bibliography")


def test_a_numbered_item_of_a_sentence_is_no_title():
    found = read("1. Orders|1.1 Orders shall state:|1.1.1 Size and length, and|1.1.2 ~").clauses
    assert (found[2].title, found[2].text) == ("", "Size and length, and")


def test_the_steps_of_a_drawing_in_the_margin_are_no_headings():
    prose = f"   {TEXT} {TEXT} And so\n   on.\n\n"
    drawing = "".join(f"  |        | {n}. Request |\n\n" for n in (2, 3))
    document = read_document("a.txt", f"1.  Flow\n\n{prose * 5}{drawing}{prose}".encode())
    assert tree(document) == "1"
