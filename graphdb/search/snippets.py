"""Pick the passage of a clause that shows why it was found."""

import re
from collections.abc import Collection

from graphdb.text.scripts import has_chinese
from graphdb.text.terms import stems
from graphdb.text.tokens import TOKEN, folded

LENGTH = 240  # characters: about three lines
LEAD_IN = 50  # shown before the first match
MOST_MATCHES = 200  # looked at, in a clause that is a whole chapter

Span = tuple[int, int]


class Snippets:
    """Makes snippets for one query."""

    def __init__(self, terms: Collection[str]) -> None:
        self._terms = frozenset(terms)
        # A stem's last letter may be changed (assembly, assembli); what is before it is not.
        starts = sorted({re.escape(term[:-1] if len(term) > 3 else term) for term in self._terms})
        self._maybe = re.compile("|".join(starts) or "(?!)")

    def of(self, text: str) -> tuple[str, tuple[Span, ...]]:
        """The passage with the most distinct terms, on one line, and where they stand in it."""
        text = " ".join(text.split())
        matches = self._matches(text)
        length = LENGTH // 2 if has_chinese(text[:LENGTH]) else LENGTH
        lead_in = LEAD_IN * length // LENGTH

        def distinct_from(start: int) -> int:
            return len({term for (at, _), term in matches if 0 <= at - start < length - lead_in})

        best = max((start for (start, _), _ in matches), key=distinct_from, default=0)
        start = max(min(best - lead_in, len(text) - length), 0)
        if start and (space := text.find(" ", start, best)) >= 0:
            start = space + 1
        end = start + length
        if end < len(text) and (space := text.rfind(" ", end - lead_in, end)) >= 0:
            end = space
        before, after = "…" * (start > 0), "…" * (end < len(text))
        shift = len(before) - start
        spans = [(a + shift, b + shift) for (a, b), _ in matches if start <= a and b <= end]
        return before + text[start:end] + after, _joined(spans)

    def _matches(self, text: str) -> list[tuple[Span, str]]:
        lowered = text.replace("İ", "I").lower()  # the one letter whose lower case is longer
        found: list[tuple[Span, str]] = []
        for maybe in self._maybe.finditer(lowered):
            start = maybe.start()
            word = TOKEN.match(lowered, start)
            inside_a_word = start > 0 and TOKEN.fullmatch(lowered, start - 1, start + 1)
            if word and not inside_a_word and (term := stems([folded(word[0])])[0]) in self._terms:
                found.append((word.span(), term))
                if len(found) == MOST_MATCHES:
                    break
        return found


def _joined(spans: list[Span]) -> tuple[Span, ...]:
    """Chinese matches a character at a time; a word should be marked as one."""
    joined: list[Span] = []
    for start, end in spans:
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    return tuple(joined)
