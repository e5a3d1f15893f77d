"""The documents that are editions or copies of one work, and which of them is the later."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from graphdb.records.catalogue import Held
from graphdb.records.documents import Identity
from graphdb.text.designations import designation_key
from graphdb.text.editions import edition_key
from ingest.catalogue.titles import TITLE_VERSION
from ingest.catalogue.wording import resemblance, values_differ

# Shares of common phrases. Formats of one edition share about 0.96: tables and front matter differ.
SAME_EDITION = 0.8
SAME_TEXT = 0.9  # asked of copies that state no edition, since one may be a quiet revision
SAME_WORK = 0.2  # asked of editions that only a title ties together
# The copy that stands for an edition: markup gives surer clause trees than a page does.
FORMATS = (".docx", ".html", ".htm", ".xhtml", ".md", ".markdown", ".pdf")

_VOLUME = re.compile(r"\b(?i:volume|vol\.|part|book)\s(\d+|[IVX]+|[A-Z])\b")


def families(docs: Iterable[Held]) -> list[list[Held]]:
    """Groups of two or more with one designation or, where there is none, one title."""
    groups: dict[tuple[bool, str], list[Held]] = defaultdict(list)
    for doc in docs:
        identity = doc.identity
        name = identity.designation or TITLE_VERSION.sub("", identity.title)
        groups[bool(identity.designation), designation_key(name)].append(doc)
    return [group for group in groups.values() if len(group) > 1]


def find_copies(family: Sequence[Held]) -> dict[str, str]:
    """For each copy, the id of the document that stands for its edition."""
    standing: list[Held] = []
    copies = {}
    for doc in sorted(family, key=_preference):
        if original := next((other for other in standing if _is_copy(doc, other)), None):
            copies[doc.id] = original.id
        else:
            standing.append(doc)
    return copies


def successions(family: Sequence[Held]) -> set[tuple[str, str]]:
    """Pairs of ids: an edition and the one just before it. A draft follows only other drafts."""
    earlier = {new.id: {old.id for old in family if _succeeds(new, old)} for new in family}
    return {
        (new, old)
        for new, olds in earlier.items()
        for old in olds.difference(*(earlier[between] for between in olds))
    }


def is_later(new: Identity, old: Identity) -> bool:
    """Whether `new` is known to be a later edition than `old`."""
    new_key, old_key = edition_key(new.edition), edition_key(old.edition)
    later_date = is_after(new.date, old.date)
    if new_key == old_key:
        if "draft" in (new.status, old.status):
            return old.status == "draft" and (later_date or new.status != "draft")
        # Under one designation and one edition, another title is another volume.
        return later_date and bool(new.designation) and new.title == old.title
    if not new_key or not old_key or new_key[0][0] != old_key[0][0]:
        return later_date
    # Letters do not always run in order: some bodies call their first issue NC or IR.
    if new_key[0][0] == "letters" and (later_date or is_after(old.date, new.date)):
        return later_date
    return new_key > old_key


def is_after(date: str | None, other: str | None) -> bool:
    """Whether both are known, and `date` is the later as far as both are exact."""
    return bool(date and other and date[: len(other)] > other[: len(date)])


def _succeeds(new: Held, old: Held) -> bool:
    if new.identity.status == "draft" and old.identity.status != "draft":
        return False
    volumes = {found[1] for doc in (new, old) if (found := _VOLUME.search(doc.identity.title))}
    if len(volumes) > 1:
        return False
    return is_later(new.identity, old.identity) and (
        bool(new.identity.designation) or resemblance(new.wording, old.wording) >= SAME_WORK
    )


def _is_copy(one: Held, other: Held) -> bool:
    this, that = one.identity, other.identity
    if _format(one) == _format(other) or edition_key(this.edition) != edition_key(that.edition):
        return False
    if is_after(this.date, that.date) or is_after(that.date, this.date):
        return False
    if (this.status == "draft") != (that.status == "draft"):
        return False
    if values_differ(one.values, other.values):
        return False  # a working copy, or a sister document from the same template
    needed = SAME_EDITION if this.edition or this.designation else SAME_TEXT
    return resemblance(one.wording, other.wording) >= needed


def _format(doc: Held) -> str:
    return PurePath(doc.source).suffix.lower()


def _preference(doc: Held) -> tuple[int, str]:
    suffix = _format(doc)
    return (FORMATS.index(suffix) if suffix in FORMATS else len(FORMATS)), doc.id
