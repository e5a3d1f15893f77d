"""The rules for ids. An id is given once and never changes, so these never change either."""

import hashlib
import re
from collections.abc import Container, Sequence

from graphdb.records.documents import Clause

SLUG_LENGTH = 60  # long enough to tell titles apart, short enough to type


def slug(title: str) -> str:
    """The words of a title in lower case, joined by hyphens."""
    return "-".join(re.findall(r"[^\W_]+", title.casefold()))[:SLUG_LENGTH].rstrip("-")


def item_id(doc_id: str, clause: Clause) -> str:
    """The id that a clause asks for: its own, or the document's with its number or title."""
    return clause.id or f"{doc_id}#{clause.number or slug(clause.title) or 'text'}"


def distinct_ids(wanted: Sequence[str], taken: Container[str] = ()) -> list[str]:
    """Each wanted id or, where that is taken, the first free one of ``~2``, ``~3`` and so on."""
    given: dict[str, None] = {}
    tries: dict[str, int] = {}
    for base in wanted:
        candidate = base
        while candidate in given or candidate in taken:
            tries[base] = tries.get(base, 1) + 1
            candidate = f"{base}~{tries[base]}"
        given[candidate] = None
    return list(given)


def free_id(wanted: str, taken: Container[str]) -> str:
    """:func:`distinct_ids` for one id."""
    return distinct_ids([wanted], taken)[0]


def text_hash(title: str, text: str) -> str:
    """A digest of a clause's wording that ignores its number and its layout."""
    wording = "".join(title.split()) + "\n" + "".join(text.split())
    return hashlib.sha256(wording.encode()).hexdigest()[:32]


def short_id(*parts: str) -> str:
    """An id for a row of a report, made from what the row is about and short enough to type."""
    return text_hash("", "\0".join(parts))[:10]
