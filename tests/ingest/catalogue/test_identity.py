import pytest

from graphdb.records.documents import Citation, Identity
from ingest.catalogue.dates import find_date
from ingest.catalogue.identity import identify
from ingest.document import read_document
from ingest.readers.lines import Line
from ingest.readers.text import read_text

BODY = [Line("1 Scope"), Line("ISO 9001:2015"), Line("Version 7 of 2 May 1990")]


def of(*cover, name="file.pdf", stated=None, body=BODY):
    lines = [line if isinstance(line, Line) else Line(line) for line in cover]
    return identify(name, [*lines, *body], stated)


def test_an_rfc_header_with_lists_that_run_on():
    header = """\
Internet Engineering Task Force (IETF)                         A. Writer
Request for Comments: 9999                                        Org 21
Obsoletes: 2818, 7230,                                         B. Writer
           7538 7615
Updates: 3864 (if approved)                                    C. Writer

                                                               June 2022

                        Semantics of Long-
                            Lived Titles

Abstract
"""
    assert identify("x.txt", read_text(header.encode()).lines, None) == Identity(
        "Semantics of Long-Lived Titles",
        "RFC 9999",
        date="2022-06",
        supersedes=tuple(Citation(f"RFC {n}") for n in (2818, 7230, 7538, 7615)),
        amends=(Citation("RFC 3864"),),
    )


def test_the_predecessor_on_a_cover_is_not_the_document():
    identity = of(
        *("SUPERSEDING", "MIL-STD-999B", "10 February 2000", "MIL-STD-999C", "w/CHANGE 1"),
        "11 May 2012",
        Line("DEPARTMENT OF DEFENSE", size=28),
        Line("SAFETY OF LIFTING GEAR", size=20),
        stated="Microsoft Word - draft3.doc",
    )
    assert identity == Identity(
        "SAFETY OF LIFTING GEAR",
        "MIL-STD-999",
        "C Change 1",
        "2012-05-11",
        supersedes=(Citation("MIL-STD-999", "B"),),
    )


def test_an_iso_cover_and_foreword():
    foreword = "This third edition cancels and replaces the second edition (ISO 99-1:2009) and"
    identity = of(
        Line("INTERNATIONAL STANDARD", size=24),
        Line("ISO", size=24),
        Line("99-1", size=24),
        *("Third edition", "2013-01-15", Line("Fasteners — Part 1: Bolts", size=16)),
        *("Reference number", "ISO 99-1:2013(E)", "© ISO 2013", "Foreword"),
        *(foreword, "ISO 98:2001, which have been revised. It refers to ISO 97."),
    )
    assert identity == Identity(
        "Fasteners - Part 1: Bolts",
        "ISO 99-1",
        "2013",
        "2013-01-15",
        supersedes=(Citation("ISO 99-1", "2009"), Citation("ISO 98", "2001")),
    )


def test_a_chinese_cover():
    identity = of(
        *("ICS 21.060", Line("中 华 人 民 共 和 国 国 家 标 准", size=26), "GB/T9999—2016"),
        *("代替 GB/T9999—2011", "部分代替 GB/T 9998-2002", Line("紧 固 件 标 记", size=26)),
        *("(ISO 99:2005, MOD)", "2016-07-12发布 2016-08-01实施", "（报批稿）"),
    )
    assert identity == Identity(
        "紧固件标记",
        "GB/T 9999",
        "2016",
        "2016-07-12",
        "draft",
        (Citation("GB/T 9999", "2011"),),
        (Citation("GB/T 9998", "2002"),),
    )


@pytest.mark.parametrize(
    ("cover", "designation", "edition"),
    [
        (["NMS 1200:2021 Crankshafts"], "NMS 1200", "2021"),
        (["Crankshafts (NMS 1200:2021)"], "NMS 1200", "2021"),
        (["Crankshafts", "Document No.:\tQS-17\tRevision:\tC"], "QS-17", "C"),
        (["ACME-ME-0042", "Crankshafts", "Issue 3"], "ACME-ME-0042", "Issue 3"),
        (["DS 410 - Crankshafts", "Issued 4 March 2019"], "DS 410", "2019"),
        (["Crankshafts", "Version 2.1"], None, "2.1"),
        (["Crankshafts", "A guide to ISO 9001:2015", "Houston, TX 77058"], None, None),
    ],
)
def test_a_company_cover(cover, designation, edition):
    identity = of(*cover)
    assert (identity.title, identity.designation, identity.edition) == (
        "Crankshafts",
        designation,
        edition,
    )


def test_a_header_names_a_document_whose_cover_does_not():
    word = of("Crankshafts", body=[*BODY, Line("QS 410\tRev. B", role="margin")])
    pages = [Line("JT/T 999—2016", page, top=0.05) for page in (2, 3, 4)]
    pdf = identify("x.pdf", [Line("Contents", 1), *pages], None)
    assert (word.designation, word.edition) == ("QS 410", "B")
    assert (pdf.designation, pdf.edition) == ("JT/T 999", "2016")


def test_metadata_left_by_a_template_is_not_believed():
    identity = of("Crankshafts", name="notes on ISO 14001.pdf", stated="ISO 9001 Quality manual")
    assert identity == Identity("Crankshafts")


@pytest.mark.parametrize(
    ("cover", "designation", "amended"),
    [
        (["ISO 99:2015/Amd 1:2024"], "ISO 99:2015/Amd 1", ("ISO 99", "2015")),
        (
            ["AMENDMENT NO. 2 MAY 2012", "TO", "IS 999 : 2008"],
            "IS 999:2008/Amd 2",
            ("IS 999", "2008"),
        ),
        (["MIL-STD-999C", "NOTICE 1"], "MIL-STD-999C/Notice 1", ("MIL-STD-999", "C")),
        (["GB/T 999-2016《螺栓》 第1号修改单"], "GB/T 999-2016/Amd 1", ("GB/T 999", "2016")),
    ],
)
def test_an_amendment_is_a_document_of_its_own(cover, designation, amended):
    identity = of(*cover)
    assert (identity.designation, identity.amends) == (designation, (Citation(*amended),))


def test_what_a_cover_amends_is_not_its_own_name():
    assert of("Changes", "Amends: ISO 99") == Identity("Changes", amends=(Citation("ISO 99"),))


def test_a_consolidated_text_is_no_amendment():
    identity = of("BS 999:2015", "Incorporating", "Amendment No. 1")
    assert (identity.designation, identity.amends) == ("BS 999", ())


def test_only_a_whole_replacement_supersedes():
    sentences = [
        "This standard supersedes any conflicting requirements of ISO 97.",
        "This standard replaces clause 4 of ISO 98.",
        "A washer replaces ISO 96.",
    ]
    identity = of("NMS 1200:2021", body=[*BODY, *map(Line, sentences)])
    assert (identity.supersedes, identity.amends) == ((), (Citation("ISO 98"),))


def test_a_change_log_gives_earlier_numbers():
    log = ["Change log", "ECSS-E-99A", "13 April 1999", "ECSS-E-ST-99B\tNever issued"]
    identity = of("ECSS-E-ST-99C", "Foreword", *log, "ECSS-E-ST-10 is now referred to.", "x")
    assert identity.supersedes == (Citation("ECSS-E-99", "A"),)


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("15-MAR-2017", "2017-03-15"),
        ("November 26, 2001", "2001-11-26"),
        ("V19.2.0 (2026-06)", "2026-06"),
        ("2025 年 11 月 7 日", "2025-11-07"),
        ("二〇一三年十一月", "2013-11"),
        ("31.12.2020", "2020-12-31"),
        ("03/04/2021", None),
        ("2019-2021", None),
    ],
)
def test_dates(text, date):
    assert find_date(text) == date


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("ECSS-E-ST-32-10C-Rev2.pdf", ("ECSS-E-ST-32-10", "C Rev.2", "2019-05-15")),
        ("GBT-5795-2006.pdf", ("GB/T 5795", "2006", "2006-10-18")),
        ("3MF-Core-1.2.docx", (None, "1.2", None)),
        ("FHS-3.0.txt", (None, "3.0", "2015-03-19")),
    ],
)
def test_real_covers_under_another_file_name(shared, name, expected):
    path = shared / "standards" / "files" / name
    identity = read_document(f"scan{path.suffix}", path.read_bytes()).identity
    assert (identity.designation, identity.edition, identity.date) == expected


@pytest.mark.parametrize(
    ("cover", "designation", "edition"),
    [
        ("ACME-STD-001|Revision No.: 3", "ACME-STD-001", "Rev.3"),
        ("ACME-STD-001|Revision: A1", "ACME-STD-001", "A1"),
        ("ACME-STD-001|Rev - B", "ACME-STD-001", "B"),
        ("ACME-STD-001|Edition 2", "ACME-STD-001", "Edition 2"),
        ("ACME-STD-001 Part 2", "ACME-STD-001 Part 2", None),
        ("QS-170|Revision history|Rev A\t2019-01-01|Rev B\t2021-01-01", "QS-170", "B"),
        ("Bolts|Second edition", None, "Edition 2"),
        ("IEC 60601-1:2005+AMD1:2012", "IEC 60601-1", "2005+A1:2012"),
        ("DIN EN ISO 898-1|Mai 2013|Ersatz für DIN 267:2009-08", "DIN EN ISO 898-1", "2013"),
        ("Designation: A36/A36M − 19", "ASTM A36/A36M", "2019"),
        ("SAE AS478|Issued 1949-01|Revised 2014-05", "SAE AS 478", "2014"),
        ("API SPECIFICATION 5L|FORTY-SIXTH EDITION, APRIL 2018", "API 5L", "2018"),
        ("IEEE Std 802.3™-2018|(Revision of IEEE Std 802.3-2015)", "IEEE 802.3", "2018"),
        ("Bolts|Bolts shall meet ISO 898-1.", None, None),
        ("Bolts|Use ISO 898-1 bolts.", None, None),
        ("Welding|Applicable standard: ISO 15614-1:2017", None, None),
        ("Quality Manual|ISO 9001:2015", None, None),
        ("Purchasing|ISO 9001:2015|Document No.: QP-12", "QP-12", None),
    ],
)
def test_names_as_other_bodies_print_them(cover, designation, edition):
    identity = of(*cover.split("|"))
    assert (identity.designation, identity.edition) == (designation, edition)


@pytest.mark.parametrize(
    ("cover", "status"),
    [
        ("ACME-STD-001 Rev C (DRAFT)", "draft"),
        ("ACME-STD-001\tStatus:\tDraft\tPage 1", "draft"),
        ("ISO/DIS 9001:2025", "draft"),
        ("Revision history|Rev A Draft\t2019-01-01|Rev B\t2021-01-01", "in force"),
        ("Boilers - Draft fans", "in force"),
    ],
)
def test_drafts(cover, status):
    assert of(*cover.split("|")).status == status


@pytest.mark.parametrize(
    ("sentence", "amends"),
    [
        ("This standard neither replaces ISO 98 nor changes it.", ()),
        ("This standard supersedes ISO 98 in part.", (Citation("ISO 98"),)),
        ("This standard replaces ISO 98 for marine use only.", (Citation("ISO 98"),)),
        ("Replaces ISO 98, Table 3", (Citation("ISO 98"),)),
    ],
)
def test_a_denied_or_limited_replacement_does_not_supersede(sentence, amends):
    identity = of("NMS 1200:2021", body=[*BODY, Line(sentence)])
    assert (identity.supersedes, identity.amends) == ((), amends)
