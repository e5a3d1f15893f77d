"""Editions: how they are written after a designation, and how two of them compare."""

import re
import unicodedata

from graphdb.text.publishers import YEAR

EditionKey = tuple[tuple[str, tuple[int, ...], str], ...]

# Two-digit years from here on are in the last century: few standards in use are older than 1950.
CENTURY_PIVOT = 50

_MARK = r"(?:\d{1,3}(?:\.\d{1,3}){0,3}|[A-Z]\.?\d\d?|[A-Z]{1,2}(?<![A-Z]\w\w))(?![A-Za-z0-9]|\.\d)"
_REVISION = re.compile(
    r"[ ,_(]{0,3}(?:(?i:w/ ?|with )?(?P<word>(?i:revision|rev|issue|edition|change|version))"
    r"(?:\.? (?i:no|number|level)\b)?(?:\.? ?[:#] ?|\. ?| - | |(?=\d))"
    rf"(?P<mark>{_MARK})\)?"
    r"|[Vv](?P<version>\d{1,3}(?:\.\d{1,3}){1,3})"
    rf"|\+ ?A(?:MD)?(?P<consolidated>\d{{1,2}}(?::{YEAR})?))"
)
_PRINTED = {"rev": "Rev.", "iss": "Issue ", "edi": "Edition ", "cha": "Change ", "ver": "V"}
_NOISE = re.compile(r"(?<![a-z])(?:revision|rev|issue|edition|version|with|w/|[vr](?=\d))")


def full_year(two_digits: str) -> str:
    """The year that ``93`` or ``15`` stands for."""
    return ("19" if int(two_digits) >= CENTURY_PIVOT else "20") + two_digits


def read_revisions(text: str, start: int) -> tuple[list[str], int]:
    """The marks such as ``Rev.2`` or ``Change 1`` that follow `start`, and where they end."""
    marks = []
    while found := _REVISION.match(text, start):
        start = found.end()
        if found["version"]:
            marks.append(f"V{found['version']}")
        elif found["consolidated"]:
            marks.append(f"+A{found['consolidated']}")
        else:
            word = _PRINTED[found["word"][:3].lower()]
            lettered = word == "Rev." and found["mark"][0].isalpha()
            marks.append(found["mark"] if lettered else word + found["mark"])
    return marks, start


def edition_key(edition: str | None) -> EditionKey:
    """Equal for spellings of one edition, and in order for editions of one kind.

    Each part is its kind (year, number or letters) and its value.
    """
    words = _NOISE.sub(" ", unicodedata.normalize("NFKC", edition or "").casefold())
    parts = re.findall(r"[0-9]{1,9}(?:\.[0-9]{1,9})*|[^\W\d_]+", words)
    return tuple(_part_key(part) for part in parts)


def _part_key(part: str) -> tuple[str, tuple[int, ...], str]:
    if not "0" <= part[0] <= "9":
        return "letters", (len(part),), part  # AA follows Z
    numbers = [int(number) for number in part.split(".")]
    while len(numbers) > 1 and numbers[-1] == 0:
        numbers.pop()
    return "year" if re.fullmatch(YEAR, part) else "number", tuple(numbers), ""


def edition_matches(cited: str, held: str | None) -> bool:
    """Whether `held` is the edition `cited`, or a revision of it as ``C Rev.2`` is of ``C``."""
    wanted = edition_key(cited)
    return bool(wanted) and edition_key(held)[: len(wanted)] == wanted
