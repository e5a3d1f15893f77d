"""Clause numbers. A numbering scheme is one row of SCHEMES."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from ingest.readers.characters import HANZI
from ingest.readers.numerals import value_of

Scheme = Literal["decimal", "chapter", "article", "annex", "lettered", "coded", "ordinal"]
Path = tuple[float, ...]

# After the clauses sort codes (UG-27), then annexes: with a letter, with two, and with a number.
CODES, FIRST_ANNEX, DOUBLE_ANNEX, NUMBERED_ANNEX = 9_999, 10_000, 10_026, 10_100

DOT = "[.．]"
PARTS = rf"(?:{DOT}\d{{1,4}})"
SPACED_PARTS = rf"(?: ?{DOT} ?\d\d?){{1,9}})(?=$|[{HANZI}]| (?![.．]).*[{HANZI}])"
# A clause inserted later is 5.2d or 5A, but 3D and 5G are words.
SUFFIX = r"(?:(?:[a-cA-C]|(?<=\.\d)[a-zA-Z]|(?<=\.\d\d)[a-zA-Z])(?=\s+[A-Z]))?"
WORDED = r"[一二三四五六七八九十百千零]+"
ROMAN = r"[IVX]{1,6}"
END = rf"(?P<stop>[.．、](?!\d))?(?=[\s:：—–]|$|[{HANZI}]|(?<=[.．、])[^\W\d]|[A-Z][a-zA-Z]{{2}})"
NAMED_END = rf"(?P<stop>[.．](?!\d))?(?=[\s:：—–(（]|-(?!\d)|$|[{HANZI}])"
ANNEX = (
    r"(?:(?:(?:NON-?)?MANDATORY|(?:Nonm|M)andatory|(?:N|INF)ORMATIVE|Normative|Informative) )?"
    r"(?:ANNEXE?|Annexe?|APPENDIX|Appendix|ATTACHMENT|Attachment|ANHANG|Anhang|附\s*[录件])"
)
OF_PART = r"(?: (?i:to (?:sub)?part) \w{1,4}(?: (?i:of part) \d{1,4})?(?= ?[—–-]|$))?"
CHAPTER = r"(?:CHAPTER|Chapter|SECTION|Section|CLAUSE|Clause|TASK|METHOD)"

SCHEMES: tuple[tuple[Scheme, str], ...] = (
    # 5. 3. 1   A. 2, as Chinese fonts space them
    ("decimal", rf"(?P<label>\d\d?{SPACED_PARTS}"),
    ("lettered", rf"(?P<label>[A-Z]\d?{SPACED_PARTS}"),
    # 4   4.2.1   1.0   3-4.1.1   5.2a
    ("decimal", rf"(?P<label>\d{{1,4}}(?:[-‐‑]\d{{1,3}})?{PARTS}*{SUFFIX}){END}"),
    # 5A.1
    ("decimal", rf"(?P<label>\d{{1,3}}[A-Z]{PARTS}+){END}"),
    # Annex A   Annex 4A   NONMANDATORY APPENDIX B   Appendix A to Part 25
    (
        "annex",
        rf"{ANNEX}\s*(?P<label>(?:{ROMAN}|[A-Z]{{1,2}}|{WORDED}|\d\d?[A-Z]?)(?:\.?\d\d?){{0,6}})"
        rf"{OF_PART}{NAMED_END}",
    ),
    ("chapter", rf"{CHAPTER}\s+(?P<label>\d{{1,3}}{PARTS}*|{ROMAN}){NAMED_END}"),
    ("chapter", rf"第\s*(?P<label>\d{{1,3}}|{WORDED})\s*章"),
    # § 25.301   Article 12   第27.87条   第十二条
    (
        "article",
        rf"(?:§|Sec\.|ARTICLE|Article)\s*(?P<label>\d{{1,4}}{PARTS}*(?:-\d{{1,4}})?[a-z]?){END}",
    ),
    ("article", rf"第\s*(?P<label>[A-Z]?\d{{1,4}}{PARTS}*[A-Z]?|{WORDED})\s*条"),
    # A.1   A1.1     ZA.1   II.3   A.
    ("lettered", rf"(?P<label>(?:Z?[A-Z]|N[A-Z]|I[IV]I?)(?:{DOT}\d\d?|[-‐‑]\d\d?){PARTS}*){END}"),
    ("lettered", rf"(?P<label>(?P<letter>[A-Z])(?P=letter){PARTS}+){END}"),  # AA.1
    ("lettered", rf"(?P<label>[A-Z]\d\d?(?:{PARTS}+|(?=\.?\s+[A-Z{HANZI}]))|[A-Z](?=\.\s)){END}"),
    # UG-27   NB-3221.1
    ("coded", rf"(?P<label>[A-Z]{{1,3}}[-‐‑]\d{{1,4}}{PARTS}*){END}"),
    # IV.   三、
    ("ordinal", rf"(?P<label>{ROMAN}(?=\.\s)|{WORDED}(?=、)){END}"),
)
PATTERNS = tuple((scheme, re.compile(pattern)) for scheme, pattern in SCHEMES)
# One quick test spares most lines the table.
OPENING = re.compile(
    rf"[\d§第]|[A-Z]{{1,4}}[-‐‑.．\d]|[A-Z] \.|{ANNEX}|{CHAPTER}|Sec\.|A(?i:rticle)|{WORDED}、"
)
# A heading that groups the articles of a regulation and is not itself cited.
DIVISION = re.compile(
    r"(?i:(?:sub)?part|chapter|title) (?:[A-Z]|[IVX]+|\d+)(?:$| ?[-—–.:]| [A-Z])"
    rf"|(?:第\s*(?:{WORDED}|\d+)|[A-Z])\s*(?:[章节篇编]|分部)"
)
TYPED = str.maketrans("．‐‑", ".--", " ")
DEEPEST = 10


@dataclass(frozen=True, slots=True)
class Number:
    """The number at the start of a line."""

    label: str  # as it is cited: 4.2.1, A.1
    path: Path  # for ordering: (4, 2, 1)
    scheme: Scheme
    form: str  # its punctuation, which a document's headings share
    rest: str  # what follows it on the line
    is_informative: bool = False  # a word before it says so

    @property
    def in_annex(self) -> bool:
        return self.path[0] >= FIRST_ANNEX

    @property
    def is_sparse(self) -> bool:
        """Regulations and codes leave numbers free, and Annex 4A is named after clause 4."""
        if self.scheme == "annex":
            return self.label[0].isdecimal() and self.label[-1].isalpha()
        return self.scheme in ("article", "coded") or (
            len(self.path) == 1 and 100 <= self.path[0] < FIRST_ANNEX
        )


def parse_number(text: str) -> Number | None:
    text = text.lstrip("\t")  # a table's first column may be empty
    return _parsed(text) if OPENING.match(text) else None


@lru_cache(maxsize=4096)  # each stage asks about the same lines
def _parsed(text: str) -> Number | None:
    for scheme, pattern in PATTERNS:
        if match := pattern.match(text):
            label = match["label"].translate(TYPED)
            path = _path(label, scheme)
            if not 0 < len(path) <= DEEPEST:
                return None
            if label[0] >= "一":
                label = str(value_of(label))
            form = ("-" if "-" in label else "") + ("." if match.groupdict().get("stop") else "")
            rest = text[match.end() :].lstrip(" \t:：—–")
            is_informative = text[:3].lower() in ("non", "inf") and scheme == "annex"
            return Number(label, path, scheme, form, rest, is_informative)
    return None


def _path(label: str, scheme: Scheme) -> Path:
    head, *tail = re.findall(r"\d+[a-zA-Z]?|[^\W\d]+", label)
    first = _head(head, scheme)
    if first is None:
        return ()
    path = (first, *map(_part, tail))
    if re.match(r"X\d", label):  # ASTM's appendixes X1, X2 and so on follow its annexes A1, A2
        return (NUMBERED_ANNEX + path[1], *path[2:])
    return path[:1] if path[1:] == (0,) else path


def _head(head: str, scheme: Scheme) -> float | None:
    if head[0].isdecimal():
        return _part(head) + (NUMBERED_ANNEX if scheme == "annex" else 0)
    value = value_of(head)
    if scheme in ("chapter", "ordinal") or (scheme == "article" and not head.isascii()):
        return value
    if scheme == "coded":
        return CODES + int(head, 36) / 36**3
    if len(head) == 1 and head.isascii():
        return FIRST_ANNEX + ord(head) - ord("A") + 1
    if value is not None:
        return NUMBERED_ANNEX + value
    return DOUBLE_ANNEX + int(head, 36) / 36**2 if head.isascii() else None


def _part(part: str) -> float:
    """A clause inserted later, 5a, comes between 5 and 6."""
    if part.isdecimal():
        return int(part)
    return int(part[:-1]) + (int(part[-1], 36) - 9) / 32
