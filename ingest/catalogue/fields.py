"""Checks the values that people give to a document's fields, and spells them as we store them."""

import re
from collections.abc import Mapping
from typing import get_args

from graphdb.errors import InputError, LimitError
from graphdb.records.documents import Status
from graphdb.text.designations import house_body, plain
from graphdb.text.lookup import parse_lookup
from graphdb.text.publishers import YEAR
from ingest.catalogue.dates import find_date

FIELDS = ("title", "designation", "edition", "date", "status")
LONGEST_VALUE = 1000  # the longest titles have about 300 characters

_STATUS_WORDS: dict[Status, str] = {
    "draft": "draft|under development|草案|征求意见",
    "in force": "in ?force|current|active|valid|published|现行(有效)?|有效",
    "superseded": "super[sc]eded|replaced|被代替|被替代",
    "withdrawn": "withdrawn|cancell?ed|obsolete|inactive|已?废止|已?作废",
}


def checked_fields(given: Mapping[str, str | None]) -> dict[str, str | None]:
    """The fields as they are stored. A dated designation also gives the edition."""
    fields = {name: text and " ".join(text.split()) for name, text in given.items()}
    for name, text in fields.items():
        if name not in FIELDS:
            raise InputError(f"A document has no field {name!r}. Use {', '.join(FIELDS)}.")
        if text == "" and name in ("title", "status"):
            raise InputError(f"The {name} cannot be empty. Give one, or reset it.")
        if text and len(text) > LONGEST_VALUE:
            raise LimitError(f"The {name} has over {LONGEST_VALUE:,} characters. Shorten it.")
    if status := fields.get("status"):
        fields["status"] = _status(status)
    if date := fields.get("date"):
        fields["date"] = _date(date)
    if designation := fields.get("designation"):
        fields["designation"], edition = _designation(designation)
        if edition and not fields.get("edition"):
            fields["edition"] = edition
    return fields


def _status(text: str) -> Status:
    words = re.sub("[-_]", " ", text.lower())
    for status, spellings in _STATUS_WORDS.items():
        if re.fullmatch(spellings, words):
            return status
    raise InputError(f"{text!r} is no status. Use {', '.join(get_args(Status))}.")


def _date(text: str) -> str:
    if date := (text if re.fullmatch(YEAR, text) else find_date(plain(text))):
        return date
    raise InputError(f"The date {text!r} is unclear. Write it as 2021-03-04, 2021-03 or 2021.")


def _designation(text: str) -> tuple[str, str | None]:
    read = parse_lookup(text)
    if read is None or read.clause or not read.designation:
        return text, None
    is_words = house_body(read.designation) and not text[:2].isupper()  # such as "Manual 7"
    return (text, None) if is_words else (read.designation, read.edition)
