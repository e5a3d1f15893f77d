import pytest

from graphdb.text.obligations import find_modals, force, may_oblige
from graphdb.text.sentences import sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bolts shall be rolled and should be oiled.", [("shall", False), ("should", False)]),
        ("A sender MUST NOT retry.", [("shall", True)]),
        ("Welds may not be ground.", [("shall", True)]),
        ("No weld shall be ground.", [("shall", True)]),
        ("In no case shall welds be ground.", [("shall", True)]),
        ("At no load the motor shall idle.", [("shall", False)]),
        ("Grinding is prohibited.", [("shall", True)]),
        ("Grinding is not permitted.", [("shall", True)]),
        ("Grinding is NOT RECOMMENDED.", [("should", True)]),
        ("Grinding is not required, and they need not be oiled.", [("may", False)] * 2),
        ("Apply the required torque where it is recommended.", []),
        ('Issued on 5 May 2020, it defines "SHALL NOT" and "NOT RECOMMENDED".', []),
        ("焊缝不应打磨，宜涂油，可喷漆。", [("shall", True), ("should", False), ("may", False)]),
        ("严禁明火，不得吸烟，不必登记。", [("shall", True), ("shall", True), ("may", False)]),
        ("相应的应力可能影响可靠性。", []),
        ("螺栓M12应拧紧。", [("shall", False)]),
    ],
)
def test_the_force_of_each_stated_modal(text, expected):
    assert [force(text, modal) for modal in find_modals(text) if modal.stated] == expected
    assert may_oblige(text) or not expected


def test_sentences_end_at_stops_and_items_but_not_at_abbreviations_or_wraps():
    text = "See Fig. A, e.g. Part 2. It shall\nhold:\na. One bolt. Two nuts.\n应涂油。不得打磨。"
    assert sentences(text) == [
        "See Fig. A, e.g. Part 2.",
        "It shall\nhold:",
        "a. One bolt.",
        "Two nuts.",
        "应涂油。",
        "不得打磨。",
    ]
