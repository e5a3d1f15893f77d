"""Which of the documents held a citation means."""

import re
from collections import defaultdict
from collections.abc import Iterable

from graphdb.records.catalogue import Listing
from graphdb.text.designations import designation_key, origin_key
from graphdb.text.editions import EditionKey, edition_key, edition_matches
from graphdb.text.publishers import YEAR

_STANDING = {"draft": 0, "withdrawn": 1, "superseded": 1, "in force": 2}


class Shelf:
    """The documents that can be cited, by designation. Copies are left out."""

    def __init__(self, listings: Iterable[Listing]) -> None:
        self._by_origin: dict[str, list[Listing]] = defaultdict(list)
        for listing in listings:
            if listing.designation and listing.copy_of is None:
                self._by_origin[origin_key(listing.designation)].append(listing)

    def kin(self, designation: str) -> list[Listing]:
        """Every edition of a standard and of its national adoptions."""
        return self._by_origin.get(origin_key(designation), [])

    def editions(self, designation: str, edition: str | None) -> list[Listing]:
        """All that fit a citation. Adoptions stand in where the standard itself does not fit."""
        fitting = [held for held in self.kin(designation) if not edition or _fits(edition, held)]
        key = designation_key(designation)
        same = [held for held in fitting if designation_key(held.designation or "") == key]
        return same or fitting

    def cited(self, designation: str, edition: str | None) -> Listing | None:
        """For a dated citation that very edition, and for an undated one the edition in force."""
        fitting = self.editions(designation, edition)
        exact = [h for h in fitting if edition and edition_key(h.edition) == edition_key(edition)]
        return max(exact or fitting, key=_currency, default=None)


def _fits(edition: str, held: Listing) -> bool:
    """An edition with a letter or a number is also cited by its year. A reprint's is no guide."""
    by_year = edition == (held.date or "")[:4] and not re.match(YEAR, held.edition or "")
    return by_year or edition_matches(edition, held.edition)


def _currency(held: Listing) -> tuple[int, str, EditionKey, str]:
    return _STANDING[held.status], held.date or "", edition_key(held.edition), held.id
