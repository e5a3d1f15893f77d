"""One short document for each kind of layout, with its whole expected outline."""

from textwrap import dedent

import pytest

from ingest.document import read_document


def clauses(text, name="standard.txt"):
    return read_document(name, dedent(text).lstrip("\n").encode()).clauses


def outline(text, name="standard.txt"):
    return [(c.number, c.title) for c in clauses(text, name) if c.number or c.title]


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("stop", ["", "."])
def test_a_tiny_document(name, gap, stop):
    sections = [("1", "Scope", "It covers bolts."), ("2", "Loads", "Bolts shall hold 5 kN.")]
    sections.append(("3", "Marking", "Heads shall be marked."))
    text = gap.join(f"{number}{stop} {title}{gap}{body}" for number, title, body in sections)
    assert [(c.number, c.title, c.text) for c in clauses(text, name)] == sections


def test_iso_terms_annexes_and_kinds():
    found = clauses("""
        Foreword

        This edition was prepared by a committee.

        1 Scope

        This document covers bolts.

        2 Terms and definitions

        2.1
        proof load
        force that a bolt bears without lasting set

        2.2
        shank
        unthreaded part

        3 Requirements

        Bolts shall be free of cracks that can be seen with the naked eye in daylight.
        NOTE Forging marks are not cracks.

        Annex A
        (informative)

        Worked example

        A.1 Data

        The bolt should be M12.

        Annex B (normative) Test rig

        The rig shall be stiff.

        Bibliography

        [1] A book on bolts
        """)
    assert [(c.number, c.title, c.kind, c.parent) for c in found] == [
        (None, "Foreword", "front matter", None),
        ("1", "Scope", "normative", None),
        ("2", "Terms and definitions", "definition", None),
        ("2.1", "proof load", "definition", 2),
        ("2.2", "shank", "definition", 2),
        ("3", "Requirements", "normative", None),
        ("A", "(informative) Worked example", "informative", None),
        ("A.1", "Data", "informative", 6),
        ("B", "(normative) Test rig", "normative", None),
        (None, "Bibliography", "informative", None),
    ]
    assert found[5].text.splitlines()[1] == "NOTE Forging marks are not cracks."


def test_run_in_titles_and_untitled_paragraphs():
    found = clauses("""
        1. Scope
        1.1 This test method covers steel bars.
        1.2 Units—Values are stated in SI units.
        2. Procedure
        2.1 Gripping. The bar shall be gripped at both ends.
        2.2 The load shall rise evenly.
        A1. CALIBRATION
        A1.1 The machine shall be calibrated yearly.
        X1. COMMENTARY
        X1.1 Wedge grips work well.
        """)
    assert [(c.number, c.title, c.text) for c in found[1:6]] == [
        ("1.1", "", "This test method covers steel bars."),
        ("1.2", "Units", "Values are stated in SI units."),
        ("2", "Procedure", ""),
        ("2.1", "Gripping", "The bar shall be gripped at both ends."),
        ("2.2", "", "The load shall rise evenly."),
    ]
    assert [(c.number, c.kind) for c in found[6:]] == [
        ("A1", "normative"),
        ("A1.1", "normative"),
        ("X1", "informative"),
        ("X1.1", "informative"),
    ]


@pytest.mark.parametrize(
    ("printed", "numbers"),
    [
        ("1.0|1.1|2.0|2.1", "1.0 1.1 2.0 2.1"),
        ("CHAPTER 1|1-1|1-1.1|CHAPTER 2|2-1|APPENDIX A|A-1", "1 1-1 1-1.1 2 2-1 A A-1"),
        ("§ 25.301|§ 25.303|§ 25.321|§ 25.1001", "25.301 25.303 25.321 25.1001"),
        ("Article 1|Article 2|Article 3|ANNEX I|ANNEX II", "1 2 3 I II"),
        ("SECTION 101|101.1|101.2|101.2.1|SECTION 102|102.1", "101 101.1 101.2 101.2.1 102 102.1"),
        ("UG-16|UG-22|UG-27|UG-27.1|UW-2", "UG-16 UG-22 UG-27 UG-27.1 UW-2"),
        ("1|1.1|1.1a|1.2|2", "1 1.1 1.1a 1.2 2"),
        ("1|2|Annex A|A.1|Annex ZA|ZA.1", "1 2 A A.1 ZA ZA.1"),
        ("I.|II.|III.|IV.", "I II III IV"),
        ("7.3|7.3.1|7.3.2|7.4", "7.3 7.3.1 7.3.2 7.4"),
        ("300|300.1|301|301.1|301.2", "300 300.1 301 301.1 301.2"),
    ],
)
def test_numbering_schemes(printed, numbers):
    text = "".join(f"{start} Design loads\n\nParts shall hold.\n\n" for start in printed.split("|"))
    assert outline(text) == [(number, "Design loads") for number in numbers.split()]


def test_chinese_numbers():
    assert outline("""
        １ 范围
        本标准规定了螺栓的要求。
        2 技术要求
        2.1概述
        螺栓应无裂纹。
        2. 2 中间轴
        2. 2. 1 材料
        材料应为钢。
        附录A
        (资料性附录)
        计算示例
        示例见下文。
        """) == [
        ("1", "范围"),
        ("2", "技术要求"),
        ("2.1", "概述"),
        ("2.2", "中间轴"),
        ("2.2.1", "材料"),
        ("A", "(资料性附录) 计算示例"),
    ]


def test_chapters_of_a_regulation_only_group_its_articles():
    found = clauses("""
        第一章 总则
        第一条 为了保障安全，制定本规定。
        第二条 本规定适用于起重机。
        第二章 检验
        第三条 起重机应当每年检验。
        """)
    assert [(c.number, c.title, c.parent) for c in found] == [
        (None, "第一章 总则", None),
        ("1", "", 0),
        ("2", "", 0),
        (None, "第二章 检验", None),
        ("3", "", 3),
    ]


def test_lines_that_only_look_like_headings():
    assert outline("""
        2 March 2021

        Contents
        1 Scope 3
        2 Old title of loads 4
        2.1 Static 4

        1 Scope

        The loads that a bracket has to bear in service are those that are given in
        2.1 Static loads and in the drawing, but in no case may they be any less than
        2 kN in each direction.

        1. Clean the part
        2. Fit the bolt
        3. Tighten it

        2 Loads

        2.1 Static

        2.2 1.5 3.0
        2.5 mm at most

        3 Tests

        Test each lot.
        """) == [("1", "Scope"), ("2", "Loads"), ("2.1", "Static"), ("3", "Tests")]


def test_a_table_with_leaders_is_not_taken_for_contents():
    rows = ["Grade A ........ 400", "Grade B ........ 500", "Grade C ........ 600"]
    assert clauses("1 Strength\n\n" + "\n".join(rows))[0].text.splitlines() == rows


def test_running_headers_go_and_a_paragraph_crosses_the_page():
    start = "Each bolt of the lot shall be pulled in a calibrated machine until it"
    bodies = [
        f"1 Scope\n\nBolts.\n\n2 Test\n\n{start}",
        "breaks.\n\n3 Report\n\nGive it.",
        "Sign it.",
    ]
    blank = "\n" * 30
    pages = [f"ACME 12 Bolts\n\n{body}{blank}Page {n} of 3" for n, body in enumerate(bodies, 1)]
    assert [(c.number, c.text, c.page) for c in clauses("\f".join(pages))] == [
        ("1", "Bolts.", 1),
        ("2", f"{start} breaks.", 1),
        ("3", "Give it.\nSign it.", 2),
    ]


def test_without_numbers_headings_split_the_text_and_a_list_does_not():
    found = clauses("""
        Purpose

        This note says how to fit the bolts.

        Fitting

        Work through these steps in turn:

        1. Clean the part

        2. Fit the bolt

        Inspection

        Every tenth joint shall be checked with a torque wrench.
        """)
    assert [(c.number, c.title, c.kind) for c in found] == [
        (None, title, "normative") for title in ("Purpose", "Fitting", "Inspection")
    ]


def test_without_headings_paragraphs_split_the_text():
    found = clauses("Bolts shall be:\n- clean;\n- dry.\n\nNuts shall turn freely.\n")
    assert [c.text for c in found] == [
        "Bolts shall be:\n- clean;\n- dry.",
        "Nuts shall turn freely.",
    ]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_numbered_sentences_are_clauses_where_nothing_else_is(gap):
    sentences = ["Bolts shall be clean.", "Nuts shall turn freely.", "Washers shall be flat."]
    text = gap.join(f"{n}. {sentence}" for n, sentence in enumerate(sentences, 1))
    assert [(c.number, c.text) for c in clauses(text)] == list(zip("123", sentences, strict=True))


def test_a_paragraph_in_a_heading_style_is_text_and_a_title_may_end_in_a_stop():
    found = clauses("# 1 Bolts : sizes in use.\n\n## 1.1 Bolts shall be as follows:\n\nM8.", "a.md")
    assert [(c.title, c.text) for c in found] == [
        ("Bolts : sizes in use.", ""),
        ("", "Bolts shall be as follows:\nM8."),
    ]


@pytest.mark.parametrize("start", ["", "Annex A", "Article 1-", "§ 1.", "A-"])
def test_an_endless_number_is_text(start):
    assert outline(f"{start}{'1' * 5000} Title") == []


def test_a_lone_appendix_does_not_make_the_rest_front_matter():
    found = clauses("# Bolts\n\nBe clean.\n\n# Nuts\n\nTurn.\n\n# Appendix A: Sizes\n\nM8.", "a.md")
    assert [c.kind for c in found] == ["normative"] * 3


def test_a_disclaimer_makes_a_clause_and_its_subclauses_informative():
    text = (
        "# 1 Uses\n\nThis section is non-normative.\n\n## 1.1 Cars\n\nMany.\n\n# 2 Rules\n\nObey."
    )
    assert [c.kind for c in clauses(text, "a.md")] == ["informative", "informative", "normative"]
