import pytest

from graphdb.errors import InputError, NotFoundError
from graphdb.records.staffing import Need, Project, Task
from graphdb.review.diff import diff
from graphdb.review.impact.sign_offs import reopen, sign_off
from graphdb.review.impact.tracing import clause_impact, impact
from ingest.rebuild import rebuild
from ingest.remove import remove
from ingest.tasks.importing import save_project

STEEL = (
    "Forged shafts shall have a tensile strength of at least {} MPa after quenching and tempering."
)
FINISH = ("Finish", "Journals shall be polished until no tool marks remain.")
PACKING = ("Packing", "Parts shall be wrapped in oiled paper for transport.")
FILLETS = ("Fillets", "Fillets shall be deep rolled together with the crankpin.")
MARKING = ("Marking", "Each casting shall carry the foundry's stamp on its flange.")
OLD, NEW = "nms10-2016.txt", "nms10-2021.txt"


def editions(strength=900):
    return {
        "NMS 10:2016": [("Steel", STEEL.format(800)), FINISH, PACKING],
        "NMS 10:2021": [("Steel", STEEL.format(strength)), FILLETS, FINISH, PACKING],
    }


CITING = [
    ("Shafts", "Pump shafts shall comply with NMS 10:2016, clause 1."),
    ("Spares", "Spare rotors shall be made as specified in clause 1."),
    ("Journals", "Pump journals shall comply with NMS 10:2016, clause 2."),
]
OTHERS = {
    "NMS 20:2019": CITING,
    "NMS 30:2019": [
        ("Stock", "Depots shall hold rotors to NMS 20:2019, clause 2."),
        (
            "Gears",
            f"Gear teeth shall be ground on both flanks. {STEEL.format(800)} Keys shall fit.",
        ),
        ("Axles", STEEL.format(900)),
        ("Crates", "Crates shall be filled as required by NMS 10, clause 3."),
    ],
}


def listed(kb, **options):
    return impact(kb, diff(kb, OLD, NEW), **options)


def clause_rows(result):
    return {row.target.id: row for row in result.rows if row.item}


def revises(query):
    return sorted(query("MATCH (a)-[:REVISES]->(b) WHERE a.number IS NOT NULL RETURN a.id, b.id"))


def test_a_change_reaches_citing_clauses_copies_topics_tasks_and_designers(kb, loader, query):
    loader(editions() | OTHERS)
    tasks = (
        Task("1", "Choose steel", needs=(Need("Metals"),)),
        Task("2", "Paint", needs=(Need("Art"),)),
    )
    save_project(kb, Project("pump", "Pump", tasks))
    query("MATCH (:Item)-[about:ABOUT]->() DELETE about")
    query(
        "MATCH (item:Item {id: $id}), (metals:Topic {name: 'Metals'}), (task:Task {id: '1'}) "
        "CREATE (item)-[:ABOUT]->(:Topic {id: 'alloys', name: 'Alloys'})-[:PART_OF]->(metals), "
        "(:Designer {id: 'd1', name: 'D'})-[:ASSIGNED_TO]->(task)",
        id=f"{NEW}#1",
    )
    ((task,),) = query("MATCH (task:Task {id: '1'}) RETURN task.key")
    result = listed(kb)
    assert [(row.reason, *(step.id for step in row.path)) for row in result.rows] == [
        ("citation", f"{OLD}#1", "nms20-2019.txt#1"),
        ("citation", f"{OLD}#3", "nms30-2019.txt#4"),  # undated, and its clause is now number 4
        ("citation", f"{OLD}#1", "nms20-2019.txt#1", "nms20-2019.txt#2"),
        ("citation", f"{OLD}#1", "nms20-2019.txt#1", "nms20-2019.txt#2", "nms30-2019.txt#1"),
        ("near-copy", f"{OLD}#1", "nms30-2019.txt#2"),
        ("topic", f"{NEW}#1", "alloys"),
        ("task", f"{NEW}#1", "alloys", task),
        ("designer", f"{NEW}#1", "alloys", task, "d1"),
    ]
    assert result.rows[0].causes[0].summary == "800 MPa → 900 MPa"
    assert "nms20-2019.txt#2" not in clause_rows(listed(kb, depth=1))
    assert {row.status for row in sign_off(kb, result, [r.id for r in result.rows]).rows} == {
        "signed off"
    }

    what_if = clause_impact(kb, "NMS 20:2019 1")
    assert list(clause_rows(what_if)) == ["nms20-2019.txt#2", "nms30-2019.txt#1"]
    assert set(clause_rows(clause_impact(kb, f"{NEW}#1"))) == {
        "nms30-2019.txt#2",
        "nms30-2019.txt#3",
    }
    with pytest.raises(InputError, match="is a document"):
        clause_impact(kb, OLD)


def test_a_sign_off_lasts_until_the_text_at_either_end_changes(kb, loader):
    def status(number):
        return clause_rows(listed(kb))[f"nms20-2019.txt#{number}"].status

    loader(editions() | {"NMS 20:2019": CITING[:1] + CITING[2:]})
    with pytest.raises(NotFoundError, match="no row 'x'"):
        sign_off(kb, listed(kb), ["nms20-2019.txt#1", "x"])
    assert status(1) == "open"
    row = sign_off(kb, listed(kb), ["nms20-2019.txt#1"], "Reviewer", "Still holds.").rows[0]
    assert (row.status, row.sign_off.by, row.sign_off.note) == (
        "signed off",
        "Reviewer",
        "Still holds.",
    )

    remove(kb, ["NMS 20:2019"])
    loader({"NMS 20:2019": [MARKING, CITING[0]]})
    rebuild(kb)
    assert status(2) == "signed off"
    loader(editions(950))
    assert status(2) == "reopened"
    sign_off(kb, listed(kb), ["nms20-2019.txt#2"])
    assert status(2) == "signed off"
    loader(
        {
            "NMS 20:2019": [
                MARKING,
                ("Shafts", "Pump shafts should comply with NMS 10:2016, clause 1."),
            ]
        }
    )
    assert status(2) == "reopened"
    signed = sign_off(kb, listed(kb), ["nms20-2019.txt#2"])
    assert reopen(kb, signed, ["nms20-2019.txt#2"]).rows[0].status == "reopened"


def test_revises_follows_the_documents_as_they_are_replaced(kb, loader, query):
    def expected(*numbers):
        return [(f"{NEW}#{new}", f"{OLD}#{old}") for new, old in numbers]

    loader(editions())
    assert revises(query) == expected((1, 1), (3, 2), (4, 3))
    assert not diff(kb, OLD, NEW).newly_aligned and not diff(kb, NEW, OLD).newly_aligned
    loader({"NMS 10:2016": [PACKING, MARKING, FINISH]})
    assert revises(query) == expected((3, 3), (4, 1))
    loader({"NMS 10:2021": [MARKING, FILLETS], "NMS 20:2019": [FILLETS, FINISH]})
    assert revises(query) == expected((1, 2))

    assert diff(kb, NEW, "NMS 20").newly_aligned
    loader({"NMS 20:2019": [FINISH, FILLETS]})
    assert revises(query) == [*expected((1, 2)), ("nms20-2019.txt#2", f"{NEW}#2")]
