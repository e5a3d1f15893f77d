"""Finds designations in text and gives each one spelling, with the edition apart."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache

from graphdb.records.documents import Citation, printed_name
from graphdb.text.editions import full_year, read_revisions
from graphdb.text.publishers import HOUSE, NATIONAL, NO_BODIES, PUBLISHERS, YEAR, Publisher

_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    dict.fromkeys("‐‑‒–—―−﹣\xad", ord("-"))
    | dict.fromkeys("\xa0\u2002\u2003\u2009\u202f\u3000", ord(" "))
    | dict.fromkeys("∕⁄", ord("/"))
)

_BY_OPENER: dict[str, list[Publisher]] = defaultdict(list)
for _publisher in PUBLISHERS:
    for _opener in _publisher.openers.split():
        _BY_OPENER[_opener].append(_publisher)

# It starts with a class of characters, which lets the regex engine skip ahead to each capital.
_OPENER = re.compile(r"[A-Z3](?<![A-Za-z0-9_].)(?:(?<=3)GPP|(?<=[QT])/|(?<=D)oD[ID]|(?<!3)[A-Z]+)")
_CFR_TITLE = re.compile(r"\b\d\d? \Z")  # the 29 of "29 CFR 1910"
_AMENDMENT = re.compile(
    rf"/ ?(?P<word>(?i:Amd|Cor|Notice|A))\.? ?(?P<count>\d{{1,2}})(?::(?P<year>{YEAR}))?(?!\d)"
)
_NAMES_A_STANDARD = re.compile(r"[- ](?:STD|SPEC|HDBK|PRF|RQMT)\b")
_TO_BE_OBEYED = re.compile(
    r"(?i)(?:accordance with|conform(?:s|ing)? to|compl(?:y|ies|iance) with"
    r"|(?:specified|defined) in|requirements of|according to|as per|按照?|符合)\s?\Z"
)
_ADOPTED = re.compile(
    rf"^(?:{NATIONAL.replace(' ', '|')})[ -](?=EN|ISO|IEC)|\bEN (?=ISO|IEC)|(?<=ISO)/IEC(?:/IEEE)?"
)


@dataclass(frozen=True, slots=True)
class Mention:
    """A citation and where it stands in a text."""

    start: int
    end: int
    citation: Citation


def plain(text: str) -> str:
    """The text with plain dashes, spaces and ASCII forms. Every character keeps its place."""
    return text if text.isascii() else text.translate(_PLAIN)


@lru_cache(50_000)  # each load asks for every document's, several times
def designation_key(text: str) -> str:
    """Equal for spellings of one designation: case, spaces, dashes and width do not count."""
    words = re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())
    spaced = " ".join(word for word in words if word != "part")
    return re.sub(r"(?<=\d) (?=\d)", ".", spaced).replace(" ", "")


def origin_key(designation: str) -> str:
    """The key that a standard shares with its adoptions: ISO 898-1 with BS EN ISO 898-1."""
    return designation_key(_ADOPTED.sub("", designation))


def house_body(designation: str) -> str | None:
    """The word that opens a designation of a body outside the table of publishers."""
    opener = _OPENER.match(designation)
    if opener is None or _read_published(designation, 0, opener[0]):
        return None
    return opener[0] if _read(HOUSE, designation, 0) else None


def is_issued_once(designation: str) -> bool:
    """Whether its publisher gives each revision a new number, as with RFCs."""
    return any(row.edition is None and row.pattern.fullmatch(designation) for row in PUBLISHERS)


def find_designations(text: str, house_bodies: Container[str] | None = ()) -> Iterator[Mention]:
    """The designations in a :func:`plain` text.

    One of a body outside the table counts if it is dated (``NMS 1200:2021``), if it calls itself
    a standard (``ACME-STD-12``), if it is to be obeyed ("in accordance with QS 410"), or if its
    body is among `house_bodies`. None stands for any body.
    """
    done = 0
    for opener in _OPENER.finditer(text):
        start, word = opener.start(), opener[0]
        if word == "CFR" and (title := _CFR_TITLE.search(text, max(start - 3, 0), start)):
            start = title.start()
        if start < done:
            continue
        mention = _read_published(text, start, word)
        if mention is None and word not in NO_BODIES:
            mention = _read(HOUSE, text, start)
            known = house_bodies is None or word in house_bodies
            if mention and not known and not _is_evident(text, mention):
                continue
        if mention and "©" not in text[max(start - 2, 0) : start]:
            done = mention.end
            yield mention


def _is_evident(text: str, mention: Mention) -> bool:
    if re.match(r"[-/.:]", text[mention.start - 1 : mention.start]):
        return False
    written = text[mention.start : mention.end]
    dated = re.fullmatch(rf"\D+[ -][A-Z]?\d[\d.-]+:{YEAR}", written)
    if dated and not text.startswith(":", mention.end):
        return True
    numbered = re.search(r"[ -]\d{3}", written)
    obeyed = numbered and _TO_BE_OBEYED.search(text, max(mention.start - 20, 0), mention.start)
    return bool(obeyed or _NAMES_A_STANDARD.search(written))


def _read_published(text: str, start: int, opener: str) -> Mention | None:
    for publisher in _BY_OPENER.get(opener, ()):
        if mention := _read(publisher, text, start):
            return mention
    return None


def _read(publisher: Publisher, text: str, start: int) -> Mention | None:
    found = publisher.pattern.match(text, start)
    if found is None:
        return None
    designation, end = _spell(publisher, found), found.end()
    if publisher.edition is None:
        return Mention(start, end, Citation(designation))
    revisions, end = read_revisions(text, end)
    edition = " ".join(filter(None, (_edition(found), *revisions))).replace(" +", "+") or None
    if amendment := _AMENDMENT.match(text, end):
        designation = amendment_name(designation, edition, amendment["word"], amendment["count"])
        edition, end = amendment["year"], amendment.end()
    return Mention(start, end, Citation(designation, edition))


def amendment_name(designation: str, edition: str | None, word: str, count: str) -> str:
    """The designation of an amendment, corrigendum or notice, such as ``ISO 9001:2015/Amd 1``."""
    kind = {"cor": "Cor", "not": "Notice"}.get(word[:3].lower(), "Amd")
    return f"{printed_name(designation, edition)}/{kind} {int(count)}"


def _spell(publisher: Publisher, found: re.Match[str]) -> str:
    joiner = publisher.joiner
    if publisher is HOUSE:
        joiner = "-" if "-" in found.string[found.end("series") : found.start("number")] else " "
    number = found["number"]
    if not number.isdigit():
        number = re.sub(r"-+", "-", re.sub(r"(?<!\d)\s+|\s+(?!\d)", "", number))
        number = re.sub(r"(?i):?(\(?)part", r" \1Part ", number)
    if publisher.printed:
        return publisher.printed + joiner + number
    series = re.sub(r"-+\s?", "-", re.sub(r" ?/ ?", "/", found["series"]))
    series = re.sub(r"(?<=ISO|IEC)-(?=I)", "/", series)
    series = re.sub(r"(?i) part$", "", series)
    series = re.sub(r"^(GB|JB|JT)T$", r"\1/T", series)  # as file names have it
    return joiner.join([*series.split(), number])


def _edition(found: re.Match[str]) -> str:
    part = {name: value for name, value in found.groupdict().items() if value}
    if "issue" in part:
        return f"Issue {part['issue']}"
    if "revision" in part:
        return f"Rev.{part['revision']}"
    year = full_year(part["short_year"]) if "short_year" in part else part.get("year", "")
    return year + part.get("letter", "")
