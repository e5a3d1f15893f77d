import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.text import units
from graphdb.text.quantities import find_limits, find_quantities, same_amount


def found(text):
    return [(quantity.number, quantity.unit) for quantity in find_quantities(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("at least 1 040 MPa.", [(1040, "MPa")]),
        ("65,535 octets, a factor of 1,25 and 0,125", [(65535, "B"), (1.25, ""), (0.125, "")]),
        ("from −40 °C to +85°C", [(-40, "degC"), (85, "degC")]),
        ("5-10 mm", [(5, "mm"), (10, "mm")]),
        ("10 ± 0.2 μm", [(10, "µm"), (0.2, "µm")]),
        ("235 N/mm² or 9.81 m/s2", [(235, "N/mm**2"), (9.81, "m/s**2")]),
        ("1.5 × 10⁻³ Pa and 2e6 cycles", [(0.0015, "Pa"), (2e6, "cycles")]),
        ("a 32-bit field, 1/2 inch, .005 in.", [(32, "bit"), (0.5, "inch"), (0.005, "inch")]),
        (
            "10⁶ cycles, 10⁻⁶, 2^16; 1 1/2 in.",
            [(1e6, "cycles"), (1e-6, ""), (65536, ""), (1.5, "inch")],
        ),
        ("1 in 5 of three hours", [(1, ""), (5, ""), (3, "h")]),
        ("厚度不应小于１２毫米，保温两小时", [(12, "mm"), (2, "h")]),
        ("seventy hours or twenty-five hours", [(70, "h"), (25, "h")]),
        ("十小时，十二小时，二十五小时，第二十五次", [(10, "h"), (12, "h"), (25, "h")]),
        ("M12 bolts to 4.2.1, SHA-256 and the 3rd", []),
    ],
)
def test_numbers_are_read_with_their_units(text, expected):
    assert found(text) == expected


@pytest.mark.parametrize(
    ("one", "other", "exactly", "roughly"),
    [
        ("800 MPa", "0.8 GPa", True, True),
        ("800 MPa", "800 N/mm²", True, True),
        ("25.4 mm", "1 inch", True, True),
        ("25 mm", "1 inch", False, True),
        ("100 °C", "212 °F", True, True),
        ("± 5 °C", "± 9 °F", True, True),
        ("2 minutes", "120 s", True, True),
        ("2 minutes", "121 s", False, False),
        ("1 m", "1 010 mm", False, False),
        ("5 mW", "5 MW", False, False),
        ("5 kg", "5 km", False, False),
        ("8 bits", "1 octet", True, True),
        ("3 dB", "3 dBm", False, False),
        ("5 mm", "± 5 mm", False, False),
        ("5", "5 mm", False, False),
    ],
)
def test_amounts_are_compared_across_units(one, other, exactly, roughly):
    (a,), (b,) = find_quantities(one), find_quantities(other)
    assert (same_amount(a, b), same_amount(b, a, rounded=True)) == (exactly, roughly)


def test_every_unit_can_be_converted_alone_and_in_a_quotient():
    for unit in {*units._PLAIN, *units._SPELLINGS}:
        assert units.scale(unit).factor > 0
        assert units.scale(f"{unit}/min").dimension != units.scale(unit).dimension
    assert units.scale("degC**2").factor > 0


def test_bounds_are_found():
    text = "at least 5, not more than 7, 不应小于 3, as described above, 符合以下要求"
    assert [limit.relation for limit in find_limits(text)] == ["≥", ">", "<"]


@given(st.text("0123456789 .,/-+±×^e⁻³%mµ°C两个", max_size=30))
def test_any_text_gives_quantities_in_order_that_equal_themselves(text):
    quantities = find_quantities(text)
    edges = [edge for quantity in quantities for edge in (quantity.start, quantity.end)]
    assert edges == sorted(edges)
    assert all(same_amount(quantity, quantity) for quantity in quantities)


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("a 2\" or 3'' pipe, the user's 5' 6\" of it", ["inch", "inch", "ft", "inch"]),
        ("turned by 30° 15'", ["degree", "arcmin"]),
        ('the digits "0"-"9" and "go to\nstep 2"', ["", "", ""]),
        ("该位应设置为“1”", [""]),
        ("the 1990's", [""]),
    ],
)
def test_a_quotation_mark_is_a_unit_only_where_it_closes_nothing(text, units):
    assert [quantity.unit for quantity in find_quantities(text)] == units
