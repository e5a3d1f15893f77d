import pytest
from hypothesis import given
from hypothesis import strategies as st

from graphdb.records.documents import Item, printed_name
from graphdb.text.citations import context_of, find_citations

REFERENCES = """\
[TLS] Rescorla, E., "What replaces RFC 5246", RFC 8446, August 2018.
[12] 3GPP TS 38.331: "Radio Resource Control".
[BOOK] Knuth, D., "Sorting and Searching", 1973.
[SCIP210] "Signaling Plan", SCIP-210, 2013.
[RFC3393] A list that wrongly names RFC 5481."""
NUMBERS = ["1", "2", "3", "4", "4.2", "4.3", "4.3.2", "5", "A", "A.1"]
CONTEXT = context_of(
    [
        *(Item(number, "d", number, "", "", "normative", 0, None) for number in NUMBERS),
        Item("list", "d", None, "References", REFERENCES, "informative", 0, None),
    ]
)


def cited(text):
    citations = (mention.citation for mention in find_citations(text, CONTEXT))
    return [f"{printed_name(c.designation or '', c.edition)}#{c.clause or ''}" for c in citations]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("see 4.3.2.", ["#4.3.2"]),
        ("Sections 3, 4.2, and 5 apply", ["#3", "#4.2", "#5"]),
        ("sections 3–5 are normative", ["#3", "#5"]),
        ("Section 3, 2 octets", ["#3"]),
        ("as in 4.3.2a.1, and Annex A", ["#4.3.2", "#A"]),
        ("repeat 4.3.2c(1)", ["#4.3.2"]),
        ("see 4.9, or as given in clause 12", ["#4.9", "#12"]),
        ("Section 4.2, Paragraph 3", ["#4.2"]),
        ('Sections 4 ("Keys") and 5 ("Use (2)") of [TLS]', ["RFC 8446#4", "RFC 8446#5"]),
        ("[TLS] is changed. As noted in Section 4.9, it may", ["RFC 8446#"]),
        ("[TLS] has a module. Keys are in Section 4.9 of this MIB module.", ["RFC 8446#"]),
        ("[TLS] differs: see Section 4.9 of this National Standard", ["RFC 8446#", "#4.9"]),
        ("[TLS] has a method. Section 4.9 of this method defines code points.", ["RFC 8446#"]),
        ("[TLS] has one. See Section 4.9 of this SMIv2 Module.", ["RFC 8446#"]),
        ("[TLS] differs: see Section 4.9 of this protocol specification", ["RFC 8446#", "#4.9"]),
        ("Section 4.9 of this method applies.", ["#4.9"]),
        ("Section 4.9 of this policy applies.", ["#4.9"]),
        ("[TLS] differs: see 4.9 of this ISO/IEC Work Instruction", ["RFC 8446#", "#4.9"]),
        ("Record all changes in Section 4.9.", ["#4.9"]),
        ("[TLS] differs: see Section 4.9 below", ["RFC 8446#", "#4.9"]),
        ("见附录 A，并符合第4章和4. 3. 2的规定", ["#A", "#4", "#4.3.2"]),
        ("Section 3 of [RFC7230]", ["RFC 7230#3"]),
        ("Section 3 of the base specification [TLS]", ["RFC 8446#3"]),
        ('Section 8 ("Security") in [TLS]', ["RFC 8446#8"]),
        ("[TLS], Section 2, and Section 3 of [RFC7230]", ["RFC 8446#2", "RFC 7230#3"]),
        ("[TLS]. Section 4 explains", ["RFC 8446#", "#4"]),
        ("RFC 2119 [RFC2119] and Section 4 of this document", ["RFC 2119#", "#4"]),
        ("RFCs 5705 and 6066", ["RFC 5705#", "RFC 6066#"]),
        ("TS 38.331 [12], clause 5.3", ["3GPP TS 38.331#5.3"]),
        ("Appendix B of [SCIP210] and [RFC3393]", ["SCIP-210#B", "RFC 3393#"]),
        ("ISO 898-1:2013, 9.2", ["ISO 898-1:2013#9.2"]),
        ("ISO 8601, as given there in section 4.3.2", ["ISO 8601#4.3.2"]),
        ("ASTM C143 or C1611", ["ASTM C143#", "ASTM C1611#"]),
        ("ECSS‐Q‐ST‐70‐46, requirement 4.1.1a", ["ECSS-Q-ST-70-46#4.1.1"]),
        ("按 GB/T 32918.1—2016中4.2.6和4.2.5", [f"GB/T 32918.1-2016#4.2.{n}" for n in (6, 5)]),
        ("ISO 4014, 4.2 mm long", ["ISO 4014#"]),
        ("ASME B31.3, para. 304.1.2", ["ASME B31.3#304.1.2"]),
        ("IEEE 802.3, Clause 4", ["IEEE 802.3#4"]),
        ("DIN 933:1987-09, 4.2", ["DIN 933:1987#4.2"]),
        ("ISO 898 Part 1, clause 5", ["ISO 898 Part 1#5"]),
        ("API 5L, 4.2", ["API 5L#4.2"]),
        ("See WI-204 section 4.2 and the Quality Manual, section 4.3.", []),
        ("See Eurocode 3, clause 5.", []),
        ("It is kept in SHA-256. Section 4 says why.", ["#4"]),
    ],
)
def test_citations(text, expected):
    assert cited(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Section 3 of [BOOK]",
        "Section 4.e of the Trust Legal Provisions",
        "as given in IBC Section 4",
        "see Section 1605.1",
        "Old text: (Section 4.9)",
        'Changes in Section 4.9 ("Actions")',
        "in 4.2 seconds, or a factor of 4.3",
        "see Table 4.3.2 and Figure A.1, version 4.3.2",
        "不应小于表4.3.2的规定",
        "cells[12] and requirement 3",
        "Contents\n• Chapter 4. Resources\n• Appendix A.1. Schema",
    ],
)
def test_other_numbers_are_no_citations(text):
    assert cited(text) == []


def test_the_quote_is_the_text_as_written():
    [mention] = find_citations("Use ECSS‐E‐ST‐32,\tclause 4.5 here.", CONTEXT)
    assert mention.citation.quote == "ECSS‐E‐ST‐32, clause 4.5"


WORDS = "see Section of , and ( ) [ ] [TLS] RFC ISO 898 -1 :2013 4.2 4.3.2 A 第 章 中 —"


@given(st.lists(st.sampled_from([*WORDS.split(), " ", "\n"]) | st.text(max_size=3), max_size=30))
def test_mentions_lie_in_the_text_in_order(parts):
    text = "".join(parts)
    mentions = find_citations(text, CONTEXT)
    assert [m.start for m in mentions] == sorted(m.start for m in mentions)
    for mention in mentions:
        assert mention.citation.quote == " ".join(text[mention.start : mention.end].split()) != ""
        assert mention.citation.designation or mention.citation.clause
