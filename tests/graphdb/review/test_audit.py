from itertools import zip_longest

import pytest

from benchmarks.planted import read_clauses
from benchmarks.review import planted_recall
from graphdb.records.catalogue import Link
from graphdb.records.documents import Doc, Item
from graphdb.review.audit.checks import audit
from graphdb.review.audit.conflicts import conflicts
from graphdb.review.audit.scope import Scope
from ingest.load import load
from tests.standards import standard, write_all

GAP = "The radial gap between the rotor and the casing {} at full speed."


def clashes(*texts, links=(), titles=()):
    """The messages for documents of one clause each."""
    names = [f"d{n}" for n in range(len(texts))]
    docs = {name: Doc(name, "", None, None, None, "in force", "en", "", "", 1) for name in names}
    items = [
        Item(f"{name}#1", name, "1", title, text, "normative", 0, None)
        for name, text, title in zip_longest(names, texts, titles, fillvalue="")
    ]
    scope = Scope(docs, links, frozenset(docs), frozenset(docs))
    return [finding.message for finding in conflicts(items, scope)]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("shall be 2 mm", "shall be 3 mm", ["“2 mm” against “3 mm”."]),
        ("shall be 2 mm", "shall be 2 inches", ["“2 mm” against “2 inches”."]),
        ("shall be 2 mm", "should be 2 mm", ["“shall” against “should”."]),
        ("shall be 2 mm", "shall not be 2 mm", ["“shall” against “shall not”."]),
        ("shall be at least 2 mm", "shall be at most 2 mm", ["“at least” against “at most”."]),
        ("shall be 2 mm", "must be 0.2 cm", []),
        ("shall be 2 mm", "SHALL be at least 2", []),
        ("shall not be wet", "shall be dry", []),
        ("shall be not less than 2 mm", "shall be at least 2 mm", []),
        ("shall be 2^16 nm", "shall be 2^(16) nm", []),
        ("shall be 2 mm for Bond", "shall be 3 mm for Bond/Eth", []),
        ("shall be 25 mm", "shall be 1 inch", []),
        ("shall be 2 mm for M12 studs", "shall be 3 mm for M16 studs", []),
        ("shall be 2 mm in Class 1", "shall be 3 mm in Class 2", []),
        ("shall be logged over HTTP/2", "shall be logged over HTTP/3", []),
        ("shall not exceed L/360", "shall not exceed L/240", ["“360” against “240”."]),
        ('shall be set to "wide"', 'should be set to "narrow"', []),
    ],
)
def test_twins_conflict_only_if_they_differ_in_what_they_demand(one, other, expected):
    assert clashes(GAP.format(one), GAP.format(other)) == expected


def test_chinese_requirements_conflict():
    assert clashes("保护层厚度不应小于20mm。", "保护层厚度不应小于3cm。") == [
        "“20mm” against “3cm”."
    ]


def test_other_subjects_editions_and_parallel_cases_do_not_conflict():
    two, three = GAP.format("shall be 2 mm"), GAP.format("shall be 3 mm")
    assert clashes("Inlet pressure shall be 5 bar.", "Outlet pressure shall be 3 bar.") == []
    assert (
        clashes("曲轴主轴颈的表面粗糙度不应大于0.4μm。", "凸轮轴轴颈的表面粗糙度不应大于0.8μm。")
        == []
    )
    assert (
        clashes(
            *(f"It {modal} be noted that the gap widens with heat." for modal in ("must", "should"))
        )
        == []
    )
    assert clashes(two, three, links=[Link("d1", "supersedes", "d0")]) == []
    assert clashes(f"{two} {three}", three) == []
    assert clashes(two, f"For example, {three.lower()}") == []


def test_headings_tell_whether_two_bare_sentences_mean_one_thing():
    texts = [f"This screw shall be tightened with a wrench to {n} Nm." for n in (40, 60)]
    assert clashes(*texts, titles=["Drain plug", "Flywheel"]) == []
    parts = (text.replace("screw", "body part") for text in texts)
    assert clashes(*parts, titles=["Drain plug", "Flywheel"]) == []
    assert clashes(*texts, titles=["Flywheel", "Fitting the flywheel"]) == [
        "“40 Nm” against “60 Nm”."
    ]


def test_a_sentence_that_names_its_subject_needs_no_heading():
    rule = "Welds covered by this International Standard shall be inspected within {} h."
    texts = rule.format(24), rule.format(48)
    assert clashes(*texts, titles=["Welding", "Deadlines"]) == ["“24 h” against “48 h”."]


def test_a_long_requirement_conflicts_in_other_words_too():
    one = (
        "Before final assembly, the oil passages of every crankshaft shall be flushed with warm "
        "filtered kerosene for 5 minutes and dried with compressed air."
    )
    other = (
        "Before final assembly, the oil galleries of every crankshaft shall be flushed with warm "
        "filtered kerosene for 8 minutes and dried with clean air."
    )
    assert clashes(one, other) == ["“5 minutes” against “8 minutes”."]


def test_many_documents_on_one_side_or_many_items_in_a_list_make_one_finding():
    assert len(clashes(*[GAP.format("shall be 2 mm")] * 30, GAP.format("shall be 3 mm"))) == 1
    report = "The weld inspection report {} state:\na) the date\nb) the welder\nc) the process"
    assert clashes(report.format("shall"), report.format("may")) == ["“shall” against “may”."]


def test_boilerplate_is_no_duplicate_and_findings_follow_the_documents(kb, loader):
    liability = (
        "The publisher accepts no liability for any loss or damage that arises from the use of "
        "the methods described here."
    )
    oiling = (
        "Before assembly each bearing shell and its journal shall be wiped with a lint-free cloth "
        "and coated with clean engine oil."
    )
    standards = {f"NMS {n}0:2020": [("Liability", liability)] for n in range(1, 7)}
    standards["NMS 10:2020"].append(("Oiling", oiling))
    standards["NMS 20:2020"].append(("Shells", oiling.replace("clean", "fresh")))
    standards["NMS 30:2020"].append(("Rods", "Rods shall comply with NMS 10:2011."))
    loader(standards)
    findings = audit(kb)
    assert [(finding.message, *finding.clauses) for finding in findings] == [
        ("NMS 10:2011 is superseded by NMS 10:2020.", "nms30-2020.txt#2"),
        ("2 clauses have nearly the same text.", "nms10-2020.txt#2", "nms20-2020.txt#2"),
    ]
    assert audit(kb) == findings
    loader({"NMS 20:2020": [("Liability", liability), ("Shells", "Shells are kept dry.")]})
    assert audit(kb) == findings[:1]


def test_planted_conflicts_and_near_copies_are_found(kb, shared, tmp_path):
    items = read_clauses(shared / "standards" / "files" / "ECSS-E-ST-33-01C-Rev2.pdf")
    assert min(planted_recall(kb, items, 40, tmp_path).values()) >= 0.95


def test_a_number_that_looks_into_another_work_is_no_missing_clause(kb, tmp_path):
    text = standard(
        "Rules for pumps",
        ("Scope", "Lists are formed as in Section 5.7 of ICE, and checked as in Section 5.8."),
        ("Seals", "Seals shall be tested as in Section 7.1 and Section 4 of this Recommendation."),
    )
    load(kb, [write_all(tmp_path, {"pumps.txt": text})])
    assert {f.clause for f in audit(kb, kinds=["missing clause"])} == {"pumps.txt#2"}
