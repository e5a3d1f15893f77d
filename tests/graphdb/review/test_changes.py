from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.editions import alignment_f1, planted_outcomes
from benchmarks.planted import read_clauses
from graphdb.records.documents import Item, full_text
from graphdb.review.alignment.align import align
from graphdb.review.changes import changes_between

BOLTS = "Bolts shall be forged from killed alloy steel and have rolled threads."
WELDS = "Welds shall be examined for cracks by magnetic particle inspection."
SEALS = "Seals should be stored in a dark, dry room away from ozone."
PAINT = "Painted surfaces shall be free from runs, blisters and dust."


def edition(name, *clauses):
    """Each clause is a number, a title and a text. Its parent follows from its number."""
    numbers = {number for number, *_ in clauses}
    return [
        Item(f"{name}#{n}", name, n, title, text, "normative", place, None, parent)
        for place, (n, title, text) in enumerate(clauses)
        for up in [n.rpartition(".")[0]]
        for parent in [f"{name}#{up}" if up in numbers else None]
    ]


def compare(old, new, **options):
    return changes_between(old, new, align(old, new), **options)


def outline(old, new):
    changes = compare(edition("a", *old), edition("b", *new))
    return [(c.old and c.old.number, c.new and c.new.number, c.change, *c.kinds) for c in changes]


def one_change(old, new):
    (change,) = compare(edition("a", ("1", "Rule", old)), edition("b", ("1", "Rule", new)))
    return change


@pytest.mark.parametrize(
    ("old", "new", "kind", "detail"),
    [
        ("It should be oiled.", "It shall be oiled.", "obligation", "should → shall"),
        ("It shall be oiled.", "It shall not be oiled.", "obligation", "shall → shall not"),
        ("It is cached.", "It is not cached.", "obligation", "is → is not"),
        ("It must be oiled.", "It MUST be oiled.", "obligation", "must → MUST"),
        ("An optional field.", "An required field.", "obligation", "optional → required"),
        (BOLTS, f"{BOLTS} {WELDS}", "obligation", f"+ {WELDS}"),
        (f"{BOLTS} {WELDS}", f"{BOLTS} {PAINT}", "obligation", f"− {WELDS}; + {PAINT}"),
        (
            "It shall have:\na) a lid",
            "It shall have:\na) a lid\nb) a lock",
            "obligation",
            "+ a lock",
        ),
        ("螺栓宜涂油。", "螺栓应涂油。", "obligation", "宜 → 应"),
        ("螺栓应涂油。", "螺栓不应涂油。", "obligation", "应 → 不应"),
        (
            "It shall run and the lid shall not open.",
            "It shall not run and the lid shall open.",
            "obligation",
            "shall → shall not; shall not → shall",
        ),
        ("泵应运转，盖不应打开。", "泵不应运转，盖应打开。", "obligation", "应 → 不应; 不应 → 应"),
        ("Tighten it to approx. 5 Nm.", "Tighten it to approx. 6 Nm.", "value", "5 Nm → 6 Nm"),
        ('Leave a 2" gap.', "Leave a 2' gap.", "value", "2\" → 2'"),
        ("Bolt | 1 | 25", "Bolt | 12 | 5", "value", "1, 25 → 12, 5"),
        ("Use bolts of class A here.", "Use bolts of class B here.", "value", "A → B"),
        ("Use 5 bar max.", "Use 5 bar min.", "value", "max → min"),
        ("压力应在5MPa以上。", "压力应在5MPa以下。", "value", "以上 → 以下"),
        ("应在十五天内报告。", "应在三十天内报告。", "value", "十五天 → 三十天"),
        ("Use 800 MPa steel.", "Use 900 MPa steel.", "value", "800 MPa → 900 MPa"),
        ("A gap of 5 mm.", "A gap of 5 cm.", "value", "5 mm → 5 cm"),
        ("A gap of 5 mm.", "A gap of 5 mm ± 0.1 mm.", "value", "+ ± 0.1 mm"),
        ("Test at 40 °C.", "Test at -40 °C.", "value", "40 °C → -40 °C"),
        ("Run 10⁶ cycles.", "Run 10⁷ cycles.", "value", "10⁶ cycles → 10⁷ cycles"),
        ("Run 10² cycles.", "Run 102 cycles.", "value", "10² cycles → 102 cycles"),
        ("A factor of 1.5.", "A factor of 15.", "value", "1.5 → 15"),
        ("Take at least 3 cores.", "Take at most 3 cores.", "value", "at least → at most"),
        ("Take three cores.", "Take five cores.", "value", "three → five"),
        ("Use M12 bolts.", "Use M16 bolts.", "value", "M12 → M16"),
        ("Wide 5 m, long 9 m.", "Wide 9 m, long 5 m.", "value", "5 m → 9 m; 9 m → 5 m"),
        ("厚度应为12mm。", "厚度应为15mm。", "value", "12mm → 15mm"),
        (
            "See ISO 898-1:2009.",
            "See ISO 898-1:2013.",
            "citation",
            "ISO 898-1:2009 → ISO 898-1:2013",
        ),
        ("See Table 3 now.", "See Table 4 now.", "citation", "Table 3 → Table 4"),
        ("It shall be painted.", "It shall be plated.", "wording", ""),
        ("It shall be oiled.", "It must be oiled.", "wording", ""),
        ("Use 800 MPa steel.", "Use 0.8 GPa steel.", "wording", ""),
        ("It shall be not less than 5 mm.", "It shall be at least 5 mm.", "wording", ""),
        ("Issued in May 2015.", "Issued in June 2019.", "wording", ""),
    ],
)
def test_an_edit_has_its_kind_and_no_other(old, new, kind, detail):
    change = one_change(old, new)
    assert (change.change, change.kinds) == ("changed", (kind,))
    assert "; ".join(map(str, change.details)) == detail


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Non-return valves\nof 2 000 kW.", "Nonreturn valves of 2\u00a0000kW."),
        ("Say “ﬁt” — twice.", 'Say "fit" - twice.'),
        ("Use:\na) steel\nb) brass", "Use:\n• steel\n• brass"),
        ("Size | Torque\nM8 | 25", "Size Torque M8 25"),
        ("It is static. 2\nNOTE 1 So it is.", "It is static. [14]\nNote So it is."),
        ("厚度（ｍｍ）为１２。", "厚度 (mm) 为 12。"),
    ],
)
def test_layout_is_no_change(old, new):
    assert one_change(old, new).change == "same"


def test_a_reference_that_follows_its_clause_is_no_change_but_a_value_or_another_target_is():
    def texts(bolts, welds, table):
        return (
            f"Fasten as specified in clause {bolts} and Table {table}.",
            f"Examine the frame as specified in clause {welds}.",
            f"The safety factor is {bolts}.\nTable {table}: Torques for dry threads",
        )

    old = zip(
        ("1.1", "1.2", "2", "3", "4"), "ABCDE", (BOLTS, WELDS, *texts(1.1, 1.2, 1)), strict=True
    )
    numbers = ("1.1", "1.2", "1.3", "2", "3", "4")
    new = zip(numbers, "ZABCDE", (SEALS, BOLTS, WELDS, *texts(1.2, 1.1, 2)), strict=True)
    assert outline(old, new) == [
        (None, "1.1", "added", "obligation", "wording"),
        ("1.1", "1.2", "same", "renumbered"),
        ("1.2", "1.3", "same", "renumbered"),
        ("2", "2", "same"),
        ("3", "3", "changed", "citation"),
        ("4", "4", "changed", "value"),
    ]


def test_a_clause_that_takes_anothers_number_is_not_its_successor():
    old = [("1", "", BOLTS), ("2", "", WELDS), ("3", "", PAINT)]
    new = [("1", "", BOLTS), ("2", "", SEALS), ("3", "", PAINT)]
    assert [row[:3] for row in outline(old, new)][1:3] == [
        ("2", None, "removed"),
        (None, "2", "added"),
    ]


def test_only_the_clause_that_moved_is_moved():
    old = [("1", "", BOLTS), ("2", "", WELDS), ("3", "", SEALS), ("4", "", PAINT)]
    new = [("1", "", WELDS), ("2", "", SEALS), ("3", "", PAINT), ("4", "", BOLTS)]
    assert [row[0] for row in outline(old, new) if "moved" in row] == ["1"]


def test_a_split_or_merge_drops_no_obligation_and_hides_no_edit():
    whole = [("1", "", f"{BOLTS} {SEALS}"), ("2", "", PAINT)]
    parts = [("1", "", BOLTS), ("2", "", SEALS.replace("should", "shall")), ("3", "", PAINT)]
    assert outline(whole, parts)[:2] == [
        ("1", "1", "changed", "split"),
        ("1", "2", "changed", "obligation", "split", "renumbered"),
    ]
    assert outline(parts, whole)[:2] == [
        ("1", "1", "changed", "merged"),
        ("2", "1", "changed", "obligation", "merged", "renumbered"),
    ]


def test_a_sentence_that_goes_to_another_clause_has_moved():
    old = [("1", "Bolts", f"{BOLTS} {PAINT}"), ("2", "Welds", WELDS)]
    new = [("1", "Bolts", BOLTS), ("2", "Welds", f"{WELDS} {PAINT}")]
    assert outline(old, new) == [("1", "1", "changed", "moved"), ("2", "2", "changed", "moved")]


def test_values_that_two_clauses_exchange_have_changed():
    rule = "The torque shall be {} Nm on dry threads."
    old = [("1", "Bolts", f"{BOLTS} {rule.format(5)}"), ("2", "Welds", f"{WELDS} {rule.format(9)}")]
    new = [("1", "Bolts", f"{BOLTS} {rule.format(9)}"), ("2", "Welds", f"{WELDS} {rule.format(5)}")]
    assert outline(old, new) == [("1", "1", "changed", "value"), ("2", "2", "changed", "value")]


@pytest.mark.parametrize(
    ("old", "new", "same_format", "expected"),
    [
        ((), (), True, ("same", None)),
        (("a",), ("a",), True, ("same", "same")),
        (("a",), ("b",), True, ("changed", "changed")),
        (("a",), ("b",), False, ("same", "not compared")),
        (("",), ("",), True, ("same", "not compared")),
    ],
)
def test_figures(old, new, same_format, expected):
    sides = (
        [replace(item, figures=figures) for item in edition(name, ("1", "", BOLTS))]
        for name, figures in (("a", old), ("b", new))
    )
    (change,) = compare(*sides, same_format=same_format)
    assert (change.change, change.figures) == expected


WORDS = ["Bolts", "shall", "not", "5", "mm", "a)", "\n", ".", "see 1", "应", "“", "|", "[1]", SEALS]
TEXTS = st.lists(st.sampled_from(WORDS), max_size=12).map(lambda words: " ".join(words).strip())


@given(st.lists(TEXTS, max_size=5), st.lists(TEXTS, max_size=5))
def test_every_clause_is_accounted_for_and_its_redline_spells_it(olds, news):
    old, new = (
        edition(name, *((str(n), "Rule", text) for n, text in enumerate(texts, 1)))
        for name, texts in (("a", olds), ("b", news))
    )
    changes = compare(old, new)
    for side, items in (("old", old), ("new", new)):
        for item in items:
            rows = [change for change in changes if getattr(change, side) == item]
            spelled = "".join(getattr(edit, side) for row in rows for edit in row.redline)
            assert rows and sorted(spelled) == sorted(full_text(item.title, item.text))
    assert not any(change.noteworthy for change in compare(old, old))


@pytest.mark.parametrize("name", ["ECSS-E-ST-33-01C-Rev2.pdf", "CCAR-27.pdf", "3MF-Core-1.4.0.md"])
def test_seeded_edits_to_a_real_standard_are_reported_and_nothing_else(shared, name):
    outcomes = planted_outcomes(read_clauses(shared / "standards" / "files" / name), seed=100)
    assert {"obligation", "wording", "moved"} <= {planted for planted, _ in outcomes}
    assert [outcome for outcome in outcomes if outcome[0] != outcome[1]] == []


def test_one_edition_in_two_formats_changes_no_obligation_or_value(shared):
    pdf, html = (read_clauses(shared / "standards/files" / f"FHS-3.0.{x}") for x in ("pdf", "html"))
    assert [c.heading for c in compare(pdf, html) if {"obligation", "value"} & set(c.kinds)] == []


def test_nist_editions_are_aligned_by_their_text_alone(shared):
    assert alignment_f1(shared / "text" / "related" / "nist-editions") >= 0.98


@pytest.mark.parametrize(
    ("old", "new"),
    [('Leave a 2" gap.', "Leave a 2” gap."), ('It reads "step 2" now.', "It reads ‘step 2’ now.")],
)
def test_the_shape_of_a_quotation_mark_is_layout(old, new):
    assert one_change(old, new).change == "same"
