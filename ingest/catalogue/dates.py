"""Dates as covers print them, in ISO 8601 and no more exact than they are given."""

import re

from graphdb.text.editions import full_year
from graphdb.text.publishers import YEAR

MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]

_MONTH = (
    r"(?P<name>(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?))\.?"
)
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
# 03/04/2021 is left unread: it is March in one country and April in the next.
_FORMS = [
    re.compile(rf"(?<![A-Za-z0-9]){form}(?![0-9])")
    for form in (
        rf"(?:{_DAY}[ -])?{_MONTH},?[ -](?P<year>{YEAR})",
        rf"{_MONTH} {_DAY},? (?P<year>{YEAR})",
        rf"(?P<year>{YEAR})[-一/](?P<month>[01]\d)(?:[-一/](?P<day>[0-3]\d))?",
        rf"(?P<year>{YEAR}) ?年 ?(?P<month>[01]?\d) ?月(?: ?(?P<day>[0-3]?\d) ?日)?",
        rf"(?P<day>[0-3]?\d)\.(?P<month>[01]?\d)\.(?P<year>{YEAR})",
        rf"(?<=\()(?P<month>[01]\d)/(?P<year>{YEAR}|[5-9]\d)(?=\))",
    )
]
_GERMAN = {
    "Januar": "Jan", "Februar": "Feb", "März": "Mar", "Mai": "May", "Juni": "Jun", "Juli": "Jul",
    "Oktober": "Oct", "Dezember": "Dec",
}  # fmt: skip
_GERMAN_MONTH = re.compile(rf"\b(?:{'|'.join(_GERMAN)})\b")
_CHINESE_DIGITS = str.maketrans("〇○零一二三四五六七八九", "000123456789")
_CHINESE_DATE = re.compile(r"([〇○零一二三四五六七八九]{4})年(十?[一二三四五六七八九]?)月")


def find_date(text: str) -> str | None:
    """The first date in a plain text."""
    text = _CHINESE_DATE.sub(_in_digits, text)
    text = _GERMAN_MONTH.sub(lambda month: _GERMAN[month[0]], text)
    found = sorted(filter(None, (form.search(text) for form in _FORMS)), key=re.Match.start)
    return next(filter(None, map(_iso, found)), None)


def _in_digits(found: re.Match[str]) -> str:
    month = "10" if found[2] == "十" else found[2].replace("十", "1")
    return f"{found[1]}年{month}月".translate(_CHINESE_DIGITS)


def _iso(found: re.Match[str]) -> str | None:
    part = found.groupdict()
    month = MONTHS.index(part["name"][:3].lower()) + 1 if "name" in part else int(part["month"])
    if not 1 <= month <= len(MONTHS):
        return None
    day = int(part.get("day") or 0)
    year = part["year"] if len(part["year"]) > 2 else full_year(part["year"])
    return f"{year}-{month:02}" + (f"-{day:02}" if 1 <= day <= 31 else "")
