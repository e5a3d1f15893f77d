"""How each publisher writes its designations. A new publisher is one row of ``PUBLISHERS``.

The patterns read text whose dashes and full-width forms are already plain.
"""

import re
from dataclasses import dataclass
from functools import cached_property

YEAR = r"(?:19|20)\d\d(?!\d)"
# Typesetting doubles a dash, and a line may break after one.
DASH = r"(?:-{1,2}(?:\n|(?<=[A-Z]-) )?)"
PARTS = rf"(?::? (?:Part|PART) \d\d?|(?:{DASH}(?!{YEAR})\d{{1,4}}){{0,4}})"
DOTTED = r"\d{1,6}(?:\.\d{1,4}){0,3}"

# Ways to write an edition straight after the number.
COLON_YEAR = (
    rf"[™®]?(?: ?: ?| ?- ?| ?\((?={YEAR}\)))(?P<year>{YEAR})"
    r"(?:(?<=\(\d{4})\)|(?<=:\d{4})-[01]\d)?"  # DIN adds the month
)
DASH_YEAR = rf"(?:{COLON_YEAR}|-(?P<short_year>\d\d)(?!\d)(?P<letter>[a-h])?)"
CHINESE_YEAR = rf"\s?[-一:]{{1,2}}\s?(?:(?P<year>{YEAR})|(?P<short_year>[5-9]\d)(?!\d))"
LETTER = r"(?P<letter>[A-Z])(?![A-Za-z])"
LETTER_OR_YEAR = rf"(?:{LETTER}|{COLON_YEAR})"


@dataclass(frozen=True)
class Publisher:
    """One way to write a designation: a series, a number and perhaps an edition."""

    openers: str  # the words that a designation may start with
    series: str  # the pattern of all before the number; {} stands for any opener
    number: str
    edition: str | None = COLON_YEAR  # None where a number is never issued twice
    joiner: str = " "
    printed: str = ""  # the series as we print it, where it has several spellings

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Matches a designation from its first letter."""
        series = self.series.replace("{}", f"(?:{'|'.join(self.openers.split())})")
        edition = self.edition or rf"-\s?{YEAR}"  # which then adds nothing
        return re.compile(
            rf"(?P<series>{series})(?:{DASH}| ?: ?(?=\d{{3}})|\s{{0,2}})"
            rf"0*?(?P<number>{self.number})(?:{edition})?(?![A-Za-z0-9_]|[.-]\d)"
        )


NATIONAL = "BS DIN NF UNI UNE SS SN NEN CSN PN DS SFS NS NBN ONORM"
CHINESE = (
    "GB GBT GBZ GBJ GJB JB JBT JT JTT JTG JG JGJ JJF JJG HB HG QB QC QJ SJ YB YD YS YY GM GA GY "
    "DL NB SH SY TB TSG CJ CJJ MH HJ AQ CY DA SL"
)
_ISO = r"(?:ISO|IEC)(?:[/-](?:IEC|IEEE|ASTM|SAE)){0,2}(?:[/ ](?:TR|TS|PAS|Guide|GUIDE))?"
_ASME = r"(?:[A-Z]{1,3} ?)?\d{1,3}(?:\.\d{1,3}){0,3}M?"
# Words and units of two letters need a long number or a date to pass for a series.
_LONG = rf"(?:\d{{3,5}}|\d{{1,2}}(?= ?: ?{YEAR}))"
_DATED = rf"(?=\s?-\s?{YEAR})"
_IS_PART = r"(?:\s?\(\s?(?i:Part)\s?\d{1,2}(?:/(?i:Sec) ?\d{1,2})?\s?\))"

PUBLISHERS = (
    Publisher("RFC IETF IETFRFC", r"(?:IETF\s?)?RFC", r"[1-9]\d{0,4}", None, printed="RFC"),
    Publisher(
        f"ISO IEC EN {NATIONAL}", rf"(?:(?:{NATIONAL.replace(' ', '|')})[ -])?(?:EN\s)?{_ISO}",
        rf"\d{{1,6}}{PARTS}",
    ),
    Publisher("EN ETSI", r"(?:ETSI )?EN", rf"30\d \d{{3}}{PARTS}", printed="EN"),
    Publisher(f"EN {NATIONAL}", r"(?:{}[ -])?EN", rf"{_LONG}{PARTS}"),
    Publisher("BS DIN VDI VDE", "{}", rf"{_LONG}{PARTS}"),
    Publisher("CEN CLC", r"{}/T[RS]", rf"\d{{3,5}}{PARTS}"),
    Publisher("ETSI", r"ETSI (?:ES|EG|TS|TR|GS)", rf"\d{{3}} \d{{3}}{PARTS}"),
    Publisher("ASTM", "{}", r"[A-G] ?\d{1,4}(?:/[A-G]? ?\d{1,4}M)?M?", DASH_YEAR),
    Publisher("ASME ANSI", r"(?:ANSI[/ ])?ASME", _ASME, DASH_YEAR, printed="ASME"),
    Publisher("AWS ANSI", r"(?:ANSI/)?AWS", rf"{_ASME}(?:/{_ASME})?", printed="AWS"),
    Publisher(
        "IEEE ANSI", r"(?:ANSI/)?IEEE(?:\s(?i:Std|Standard)\.?|\.)?",
        r"C?\d{2,5}(?:\.\d{1,3}[A-Za-z]{0,2}){0,3}", printed="IEEE",
    ),
    Publisher(
        "ANSI CSA", r"{}(?:/[A-Z]{2,6})?",
        r"[A-Z]{1,2}\d{1,3}(?:\.\d{1,4}){0,3}(?:-\d(?!\d))?", DASH_YEAR,
    ),
    Publisher("FEMA", "{}", r"(?:P-)?\d{3,4}"),
    Publisher(
        "ASCE ACI AISC AISI NFPA TMS AGMA ASHRAE AWWA", r"{}(?:/SEI)?",
        r"[A-Z]?\d{1,4}(?:\.\d{1,2})?R?", DASH_YEAR,
    ),
    Publisher(
        "API", r"API(?: (?i:RP|Recommended Practice|Spec(?:ification)?|Std|Standard))?",
        r"(?:\d{3,4}|\d{1,2}[A-Z]{1,3}|(?<!API )\d{1,2})", printed="API",
    ),
    Publisher("UL CISPR NAS NASM", "{}", rf"\d{{2,5}}{PARTS}", LETTER_OR_YEAR),
    Publisher("SAE", r"SAE[ -](?:AS|AIR|ARP|J)", r"\d{2,5}(?:/\d{1,3})?", LETTER_OR_YEAR),
    Publisher("SAE AMS", r"(?:SAE[ -])?AMS", r"\d{4}", LETTER, printed="SAE AMS"),
    Publisher("RTCA DO", r"(?:RTCA[ /])?DO(?=-)", r"\d{3}", LETTER, "-", "DO"),
    Publisher("IPC", r"IPC(?:[-/ ][A-Z]{1,4}){0,2}", r"\d{3,4}", LETTER, "-"),
    Publisher("JIS", r"JIS [A-Z]", rf"\d{{4}}{PARTS}"),
    Publisher("AS", r"AS(?:/NZS)?(?= )", r"\d{4}(?:\.\d{1,2}){0,2}(?= ?[:-] ?\d{4})"),
    Publisher("GOST", r"GOST(?: R)?", DOTTED, DASH_YEAR),
    Publisher("IS", "{}", rf"{_LONG}{_IS_PART}?"),
    Publisher("ECMA", "{}", r"\d{1,3}", joiner="-"),
    Publisher(
        "ECSS", rf"ECSS{DASH}[A-Z](?:{DASH}(?:ST|HB|TM|AS))?",
        rf"\d\d(?:{DASH}\d\d){{0,2}}(?: (?i:Part) \d)?", LETTER, "-",
    ),
    Publisher("CCSDS", "{}", r"[A\d]\d\d\.\d{1,2}-[BMGYORP]", r"-(?P<issue>\d{1,2})(?:-S)?"),
    Publisher(
        "MIL DOD FED NASA MSFC GSFC JSC KSC AMS",
        rf"{{}}(?:{DASH}[A-Z]{{1,4}}| (?:STD|HDBK|PRF|DTL))",
        rf"\d{{1,6}}(?:[./]\d{{1,3}})?{PARTS}", LETTER, "-",
    ),
    Publisher(
        "NPR NPD NSTS JSC SSP DODI DoDI DoDD", "{}", r"\d{4,5}(?:\.\d{1,2})?", LETTER_OR_YEAR
    ),
    Publisher("DI", r"DI-[A-Z]{3,5}", r"\d{5}", LETTER, "-"),
    Publisher("UFC", "{}", r"\d-\d{3}-\d\d[A-Z]{0,2}"),
    Publisher("STANAG ARINC", "{}", r"\d{3,4}", LETTER),
    Publisher("DEF", r"DEF[ -]?STAN", r"\d\d-\d{2,3}", printed="DEF STAN"),
    Publisher("NASA", r"NASA[ /](?:CR|TM|TN D|TP|SP|SSP|RP)", r"\d{3,6}(?:-\d{5,6})?", LETTER, "-"),
    Publisher("ESA", rf"ESA PSS(?={DASH})", rf"\d\d{PARTS}", joiner="-"),
    Publisher("ICC", r"ICC(?:-ES)?", r"(?:AC ?|A)?\d{3}(?:\.\d)?", DASH_YEAR, printed="ICC"),
    Publisher("CFR", r"\d\d? CFR(?: (?i:Part))?", DOTTED),
    Publisher("AASHTO", r"AASHTO [MRT]", r"\d{1,3}", DASH_YEAR),
    Publisher("NEMA NACE NORSOK", r"{} [A-Z]{1,3}", r"\d{1,4}"),
    Publisher("DNV DNVGL", r"{}-[A-Z]{2}", r"[A-Z]?\d{3,4}", joiner="-"),
    Publisher("TIA EIA ANSI", r"(?:ANSI/)?(?:TIA|EIA)(?:/EIA|/TIA)?", r"\d{3,4}", LETTER, "-"),
    Publisher("JESD", "{}", r"\d{1,3}(?:-[A-Z]\d{3})?", LETTER, ""),
    Publisher("SMPTE", r"SMPTE(?: (?:ST|RP|EG))?", rf"\d{{2,4}}M?{PARTS}"),
    Publisher("OGC", "{}", r"\d\d-\d{3}", r"[rR](?P<revision>\d{1,2})"),
    Publisher("POSIX", "{}", r"1003\.\d", printed="IEEE"),
    Publisher(
        "FIPS NIST", r"(?:NIST[ .])?FIPS\)?(?:[ .-](?i:PUB(?:lication)?))?\.?", r"\d{2,3}",
        r"-(?P<revision>\d)", printed="FIPS",
    ),
    Publisher(
        "NIST SP", r"(?:NIST[ .-]?)?(?:SP\.?|Special\sPublication)",
        r"(?:500|800|1800)-\d{1,3}[A-G]?",
        r"[rR](?P<revision>\d)", printed="NIST SP",
    ),
    Publisher(
        "ITU CCITT", r"(?:ITU(?:-T)?|CCITT)(?:\s?(?i:Rec(?:ommendation|\.)?))?",
        r"[A-Z]\.\d{1,4}(?:\.\d{1,2})?",
        r"(?:/[A-Z]\.\d{1,4})?(?::|\s?\((?:\d\d/)?(?=\d+\)))"
        rf"(?:(?P<year>{YEAR})|(?P<short_year>\d\d))(?:(?<!:\d{{4}})\))?",
        printed="ITU-T",
    ),
    Publisher("3GPP TS", r"(?:3GPP\s)?TS", r"\d\d\.\d{3}(?:-\d{1,2})?", printed="3GPP TS"),
    Publisher("3GPP TR", r"(?:3GPP\s)?TR", r"\d\d\.\d{3}(?:-\d{1,2})?", printed="3GPP TR"),
    Publisher("CCAR", "{}", r"\d{2,3}", r"-?R(?P<revision>\d)", "-"),
    Publisher(CHINESE, r"{} ?/ ?[TZ]", r"\d{1,5}(?:\. ?\d{1,3}(?!\d))?", CHINESE_YEAR),
    Publisher("GB GBT GJB JGJ", "{}", r"\d{2,5}(?:\. ?\d{1,3}(?!\d))?[A-C]?", CHINESE_YEAR),
    # Elsewhere two capitals and a number are a register or a part, so these need their year.
    Publisher(CHINESE, "{}", rf"[A-Z]?{DOTTED}{_DATED}", CHINESE_YEAR),
    Publisher("Q/ T/ DB", r"(?:[QT]/[A-Z]{2,8}|DB\d\d/T?)", DOTTED + _DATED, CHINESE_YEAR),
)  # fmt: skip

# Any other body, such as a company. Its designations count only with further evidence.
HOUSE = Publisher(
    "",
    r"[A-Z]{2,10}(?:[-/][A-Z]{1,8}){0,3}(?: (?:STD|SPEC|TS|TR|[A-Z]{2}(?=[ -]\d{3})))?",
    rf"[A-Z]?\d{{1,7}}(?:\.\d{{1,4}}){{0,3}}(?:-[A-Z]{{1,4}}(?=-\d))?{PARTS}",
    LETTER_OR_YEAR,
)

# Capitals that come before a number without naming a standard.
_NO_BODIES = """
    AES SHA RSA UTF AMENDMENT AMSC AND ANNEX APPENDIX ARTICLE BCP BOX CCS CHANGE CHAPTER CLASS
    CLAUSE COPYRIGHT CVE DATE DATED DOI DRAFT EDITION EXAMPLE FAX FIG FIGURE FOR FROM FSC GMT GRADE
    ICS IN ISBN ISSN ISSUE ITEM NO NOTE NOTICE OF OR PAGE PARAGRAPH PART RELEASE REV REVISION
    SECTION SHEET STD STEP TABLE TASK TEL THE TO TYPE UDC UTC VERSION VOL VOLUME JAN FEB MAR APR MAY
    JUN JUL AUG SEP OCT NOV DEC JANUARY FEBRUARY MARCH APRIL JUNE JULY AUGUST SEPTEMBER OCTOBER
    NOVEMBER DECEMBER
"""
NO_BODIES = frozenset(_NO_BODIES.split())
