"""Reads what a user typed to name a document or a clause."""

import re
from dataclasses import replace

from graphdb.records.documents import Citation
from graphdb.text.clause_numbers import CLAUSE_WORD, NUMBER
from graphdb.text.designations import find_designations, plain
from graphdb.text.editions import read_revisions
from graphdb.text.publishers import YEAR

LONGEST_LOOKUP = 120  # twice the longest designation with its edition and a clause

_CLAUSE = rf"(?:(?i:{CLAUSE_WORD})|附录|第)? ?(?P<clause>{NUMBER})(?: ?[章条节]|\.)?"
_CLAUSE_FIRST = re.compile(rf"{_CLAUSE} (?:OF|IN) (?P<rest>.+)")
_CLAUSE_LAST = re.compile(rf"\]?[ ,:#中的]{{0,4}}(?:{_CLAUSE})?")
_EDITION_APART = re.compile(rf" ({YEAR}|[A-Z](?= (?:REV|CHANGE)))(?![.\w])")


def parse_lookup(text: str) -> Citation | None:
    """The citation that the whole of `text` is, in any letter case, or None.

    Any word before a number may be a company's series, so "grade 8" and "steel 304" can be told
    from "NMS 1200" only by asking the store whether it holds such a document.
    """
    typed = " ".join(plain(text).split()).upper()
    if len(typed) > LONGEST_LOOKUP:
        return None
    leading = _CLAUSE_FIRST.fullmatch(typed)
    name = (leading["rest"] if leading else typed).removeprefix("[")
    mention = next(find_designations(name, house_bodies=None), None)
    if mention is None or mention.start:
        return None
    citation, end = mention.citation, mention.end
    if citation.edition is None and (apart := _EDITION_APART.match(name, end)):
        revisions, end = read_revisions(name, apart.end())
        citation = replace(citation, edition=" ".join([apart[1], *revisions]))
    trailing = _CLAUSE_LAST.fullmatch(name, end)
    if trailing is None or (leading and trailing["clause"]):
        return None
    return replace(citation, clause=(leading or trailing)["clause"], quote=text.strip())
