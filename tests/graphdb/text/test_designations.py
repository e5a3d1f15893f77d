from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.records.documents import printed_name
from graphdb.text.designations import designation_key, find_designations, origin_key, plain
from graphdb.text.editions import edition_key, edition_matches
from graphdb.text.lookup import parse_lookup

SPELLINGS = [
    ("RFC0793", "RFC 793", None),
    ("IETFRFC4566—2006", "RFC 4566", None),
    ("ISO 898-1:2013", "ISO 898-1", "2013"),
    ("ISO 4759--1", "ISO 4759-1", None),
    ("ISO/IEC14496-2：2004", "ISO/IEC 14496-2", "2004"),
    ("ISO-IEC 8348", "ISO/IEC 8348", None),
    ("ISO 9001:2015/Amd.1:2024", "ISO 9001:2015/Amd 1", "2024"),
    ("BS EN ISO 898-1:2013", "BS EN ISO 898-1", "2013"),
    ("EN 1993-1-8:2005+A1:2014", "EN 1993-1-8", "2005+A1:2014"),
    ("ETSI EN 301 549", "EN 301 549", None),
    ("ANSI/ASME B18.2.1-2012", "ASME B18.2.1", "2012"),
    ("ASTM E 595-15", "ASTM E595", "2015"),
    ("ASTM A653/A653M", "ASTM A653/A653M", None),
    ("IEEE Std 802.11-2020", "IEEE 802.11", "2020"),
    ("IS 2770 ( Part 1 ) : 1967", "IS 2770 (Part 1)", "1967"),
    ("IS : 712-1973", "IS 712", "1973"),
    ("ECSS‐E‐ST‐32‐01C Rev. 2", "ECSS-E-ST-32-01", "C Rev.2"),
    ("ECSS--E--30--01A", "ECSS-E-30-01", "A"),
    ("CCSDS 503.0-B-2", "CCSDS 503.0-B", "Issue 2"),
    ("MIL STD 882E w/CHANGE 1", "MIL-STD-882", "E Change 1"),
    ("NASA-STD-8739.8B", "NASA-STD-8739.8", "B"),
    ("MSFC-STD-3676 Revision B", "MSFC-STD-3676", "B"),
    ("29 CFR Part 1910", "29 CFR 1910", None),
    ("FIPS PUB 180-4", "FIPS 180", "Rev.4"),
    ("NIST SP 800-53r5", "NIST SP 800-53", "Rev.5"),
    ("CCITT Rec. T.81 (09/92)", "ITU-T T.81", "1992"),
    ("TS 38.300 V15.23.0", "3GPP TS 38.300", "V15.23.0"),
    ("ＧＢ／Ｔ　３２９１８．１—２０１６", "GB/T 32918.1", "2016"),
    ("GB 3102. 3一 93", "GB 3102.3", "1993"),
    ("Q/ABC 12-2020", "Q/ABC 12", "2020"),
    ("NMS 1200:2021", "NMS 1200", "2021"),
    ("ACME-STD-0042 Rev B", "ACME-STD-0042", "B"),
]


def found(text, bodies=()):
    mentions = find_designations(plain(text), bodies)
    return [(m.citation.designation, m.citation.edition) for m in mentions]


@pytest.mark.parametrize(("written", "designation", "edition"), SPELLINGS)
def test_each_spelling_gives_one_designation_and_edition(written, designation, edition):
    assert found(f"Bolts ({written}) are used.") == [(designation, edition)]


@pytest.mark.parametrize(("_", "designation", "edition"), SPELLINGS)
@pytest.mark.parametrize("case", [str, str.lower])
def test_a_printed_name_can_be_typed_back(_, designation, edition, case):
    typed = parse_lookup(case(printed_name(designation, edition)) + " 4.2")
    assert designation_key(typed.designation) == designation_key(designation)
    assert (edition_key(typed.edition), typed.clause) == (edition_key(edition), "4.2")


@pytest.mark.parametrize(
    "text",
    [
        "THE GAP IS 5 MM",
        "© ISO 2015",
        "in accordance with SHA-256 and UTF-8",
        "San Jose, CA 95134",
        "ECSS-E-ST-32-10_0110011",
        "at NMS 1200 rpm",
        "FE80:2001::1 and TABLE 12:2020",
    ],
)
def test_other_codes_are_no_designations(text):
    assert found(text) == []


def test_an_undated_house_designation_needs_evidence():
    assert found("as NMS 1300 has it", ["NMS"]) == [("NMS 1300", None)]
    assert found("in accordance with NMS 1300") == [("NMS 1300", None)]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("RFC 9110 8.3", ("RFC 9110", None, "8.3")),
        ("rfc9110 section 8.3", ("RFC 9110", None, "8.3")),
        ("Section 3 of [RFC7230]", ("RFC 7230", None, "3")),
        ("ECSS-E-ST-32-01C Rev.2 §6.3", ("ECSS-E-ST-32-01", "C Rev.2", "6.3")),
        ("GB/T 5795-2006 第4章", ("GB/T 5795", "2006", "4")),
        ("ISO 9001 annex a", ("ISO 9001", None, "A")),
        ("nms 1200 2021", ("NMS 1200", "2021", None)),
        ("RFC 9110 content type", None),
        ("bolt torque", None),
        ("", None),
    ],
)
def test_lookups(typed, expected):
    read = parse_lookup(typed)
    assert (read and (read.designation, read.edition, read.clause)) == expected


def test_keys_tell_parts_from_numbers():
    assert designation_key("IS 2770 (Part 1)") == designation_key("ｉｓ２７７０–１")
    assert designation_key("ISO 898-1") != designation_key("ISO 8981")
    assert origin_key("DIN EN ISO 898-1") == origin_key("ISO 898-1") != origin_key("EN 898-1")


def test_editions_match_their_revisions_and_sort():
    assert edition_matches("c rev 2", "C Rev.2")
    assert edition_matches("C", "C Rev.2")
    assert not edition_matches("C Rev.2", "C")
    assert not edition_matches("1.2", "1.2.3")
    assert not edition_matches("2016", None)
    for ordered in (["B", "C", "C Rev.2", "C Rev.10", "AA"], ["1.2", "V1.2.3", "1.10"]):
        assert all(edition_key(old) < edition_key(new) for old, new in pairwise(ordered))


@given(st.text())
def test_any_text_has_a_stable_key_and_keeps_its_length(text):
    assert len(plain(text)) == len(text)
    assert designation_key(f" {text} ") == designation_key(text)
    assert parse_lookup(text) == parse_lookup(f" {text} ")
    assert edition_matches(text, text) == bool(edition_key(text))
