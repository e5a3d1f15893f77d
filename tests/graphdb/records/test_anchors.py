from graphdb.records.anchors import ClauseFinder, anchored
from graphdb.records.decisions import Decision
from graphdb.records.documents import Item

TORQUE = "Bolts shall be tightened to 80 N·m with a calibrated wrench."
PAINT = "Housings are painted grey after degreasing."


def item(number, title, text):
    return Item(f"d#{number}", "d", number, title, text, "normative", 0, None)


def found(before, *after):
    clause = ClauseFinder(after).find(anchored(Decision("label", "", "bolts"), before))
    return clause and clause.id


def test_a_decision_follows_its_text_to_another_number():
    after = item("1", "Paint", PAINT), item("2", "Torque", TORQUE)
    assert found(item("1", "Torque", TORQUE), *after) == "d#2"


def test_it_follows_text_that_was_both_corrected_and_renumbered():
    after = item("1", "Paint", PAINT), item("2", "Torque", TORQUE.replace("80", "90"))
    assert found(item("1", "Torque", TORQUE), *after) == "d#2"


def test_of_two_equal_clauses_it_keeps_its_own():
    assert found(item("2", "", TORQUE), item("1", "", TORQUE), item("2", "", TORQUE)) == "d#2"


def test_it_stays_on_a_clause_that_was_rewritten_under_its_title():
    assert found(item("1", "Torque", TORQUE), item("1", "Torque", "See table 3.")) == "d#1"


def test_it_does_not_pass_to_a_clause_that_only_inherited_the_number():
    assert found(item("1", "Torque", TORQUE), item("1", "Paint", PAINT)) is None
    assert found(item("1", "", TORQUE), item("1", "", PAINT)) is None
