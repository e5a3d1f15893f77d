import pytest

from graphdb.errors import NotFoundError
from graphdb.records.documents import Doc, Item
from graphdb.records.staffing import Project, Task
from graphdb.review.audit.checks import audit
from graphdb.review.requirements.checklist import requirements
from graphdb.review.requirements.rows import requirements_of
from graphdb.search.hybrid import Filters, search
from graphdb.store.bindings import applied_docs, bind, unbind
from graphdb.store.projects import remove_project
from graphdb.text.citations import Context
from ingest.remove import remove
from ingest.tasks.importing import save_project

DOC = Doc("a.txt", "Rules", "NMS 10", "2020", None, "in force", "en", "a.txt", "", 1)


def clause(text, number="1"):
    return Item(f"a.txt#{number}", "a.txt", number, "", text, "normative", 0, None)


def rows(text, parent=None, **options):
    return list(requirements_of(DOC, clause(text), parent, Context(), **options))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Bolts matter. They shall be oiled (see Fig. 3). Nuts should not be reused.",
            [
                ("shall", "They shall be oiled (see Fig. 3)."),
                ("should not", "Nuts should not be reused."),
            ],
        ),
        (
            "Reports help. The report shall give:\na) the date;\n"
            "NOTE It may be local.\nb) the load.\nIt is kept.",
            [("shall", "The report shall give:\na) the date;\nb) the load.")],
        ),
        (
            "a. Tests shall cover:\n1. heat\n2. cold\nb. Logs may be kept.",
            [("shall", "a. Tests shall cover:\n1. heat\n2. cold"), ("may", "b. Logs may be kept.")],
        ),
        (
            "For wet rooms:\n- cables shall be sealed;\n- lamps should be caged.",
            [
                ("shall", "For wet rooms:\n- cables shall be sealed;"),
                ("should", "For wet rooms:\n- lamps should be caged."),
            ],
        ),
        (
            "Torques shall be as follows:\nM8 | 25\nM10 | 49\nThey are measured dry.",
            [("shall", "Torques shall be as follows:\nM8 | 25\nM10 | 49")],
        ),
        (
            "焊缝不得有裂纹。报告应包括：\n（1）日期；\n（2）载荷。",
            [
                ("shall not", "焊缝不得有裂纹。"),
                ("shall", "报告应包括：\n（1）日期；\n（2）载荷。"),
            ],
        ),
        (
            "NMS-10_0001\na. It shall fit.\nNMS-10_0002\nb. It may turn.",
            [("shall", "a. It shall fit."), ("may", "b. It may turn.")],
        ),
        ('The key words "MUST" and "MAY" are to be interpreted as described in RFC 2119.', []),
    ],
)
def test_one_obligation_a_row_with_its_lead_in_or_its_list(text, expected):
    assert [(row.verb, row.text) for row in rows(text)] == expected


def test_a_subclause_that_is_a_list_item_gets_its_parents_lead_in():
    (row,) = rows("the date of the test.", clause("Scope.\nThe report shall give:", "0"))
    assert row.text == "The report shall give:\nthe date of the test."


def test_lower_case_is_plain_english_where_the_document_says_so():
    text = "One should know this. A sender MUST wait."
    assert [row.text for row in rows(text, capitals_only=True)] == ["A sender MUST wait."]


def test_quantities_come_with_their_bounds_and_without_the_numbers_of_citations():
    (row,) = rows("At 20 ± 2 °C, Ra shall not exceed 0.4 µm by ISO 4287, 4.2.1 and Table 3.")
    assert [amount.text for amount in row.quantities] == ["20 °C", "± 2 °C", "≤ 0.4 µm"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bolts without washers shall be at least 5 mm long.", ["≥ 5 mm"]),
        ("Parts not painted shall exceed 5 mm.", ["> 5 mm"]),
        ("It shall not, at any time during the whole test, exceed 50 °C.", ["≤ 50 °C"]),
        ("It shall not exceed a maximum of 5 mm.", ["≤ 5 mm"]),
        ("It shall not start unless it is above 5 bar.", ["> 5 bar"]),
        ("It shall be not less than 5 mm.", ["≥ 5 mm"]),
        ("No bolt shall be longer than 5 mm.", ["≤ 5 mm"]),
        ("In no case shall the gap exceed 5 mm.", ["≤ 5 mm"]),
        ("It shall be 5 mm minimum and 8 mm maximum.", ["≥ 5 mm", "≤ 8 mm"]),
        ("It shall be 5 mm or more.", ["≥ 5 mm"]),
        ("无涂层零件厚度应大于5mm。", ["> 5mm"]),
        ("间隙不应大于5mm，且不得小于2mm。", ["≤ 5mm", "≥ 2mm"]),
        ("压力应在5MPa以上。", ["≥ 5MPa"]),
    ],
)
def test_a_bound_is_turned_by_its_own_negation_and_goes_with_its_own_number(text, expected):
    assert [amount.text for amount in rows(text)[0].quantities] == expected


def test_an_id_depends_on_the_wording_and_not_on_layout_or_lettering():
    ids = [rows(text)[0].id for text in ("a. It shall fit.", "c) It  shall fit.", "It should fit.")]
    assert ids[0] == ids[1] != ids[2]


def test_a_project_follows_the_editions_that_it_binds(kb, loader, query):
    def shafts(strength):
        return [("Steel", f"Forged pump shafts shall have a tensile strength of {strength} MPa.")]

    def checklist(*docs, **options):
        return [
            row.quantities[0].text for row in requirements(kb, docs, **options) if row.quantities
        ]

    def faults(**options):
        return [finding.message for finding in audit(kb, **options)]

    old, new = {"NMS 10:2016": shafts(800)}, {"NMS 10:2021": shafts(900)}
    citing = [*shafts(800), ("Rotors", "Rotors shall comply with NMS 10:2016, clause 1.")]
    loader(old | new | {"NMS 20:2019": citing})
    project = Project("pump", "Pump", (Task("1", "Zzz"),))
    save_project(kb, project)
    query("MATCH (:Task)-[need:NEEDS]->() DELETE need")
    bind(kb, "pump", ["NMS 10:2021", "NMS 20"])
    expected = ["“900 MPa” against “800 MPa”.", "NMS 10:2016 is superseded by NMS 10:2021."]
    assert faults() == faults(project="pump") == expected

    assert [doc.label for doc in bind(kb, "Pump", ["NMS 10:2016"])] == [
        "NMS 10:2016",
        "NMS 20:2019",
    ]
    assert checklist(project="pump") == ["800 MPa", "800 MPa"]
    assert checklist("NMS 10", project="pump") == ["800 MPa"]
    assert faults(project="pump") == [] and faults() == expected
    hits = search(kb, "tensile strength", filters=Filters(project="pump"))
    assert {hit.doc for hit in hits} == {"nms10-2016.txt", "nms20-2019.txt"}

    query(
        "MATCH (:Item)-[about:ABOUT]->() DELETE about WITH count(*) AS gone "
        "CREATE (topic:Topic {id: 'steel', name: 'Steel', description: '', aliases: []}) "
        "WITH topic MATCH (item:Item {title: 'Steel'}) WHERE item.doc STARTS WITH 'nms10' "
        "CREATE (item)-[:ABOUT]->(topic)"
    )
    assert (checklist(topic="steel"), checklist(topic="steel", project="pump")) == (
        ["900 MPa"],
        ["800 MPa"],
    )

    remove(kb, ["NMS 10:2016"])
    loader(old)
    assert len(applied_docs(kb, "pump")) == 2
    remove_project(kb, "pump")
    save_project(kb, project)
    assert [doc.label for doc in unbind(kb, "pump", ["NMS 10"])] == ["NMS 20:2019"]
    with pytest.raises(NotFoundError, match="does not apply"):
        unbind(kb, "pump", ["NMS 10"])
