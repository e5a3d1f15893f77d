"""Citations of superseded editions, of clauses that do not exist and of standards not held."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from graphdb.records.documents import Citation, Doc, Item, printed_name
from graphdb.records.findings import Finding, FindingKind
from graphdb.records.ids import short_id
from graphdb.review.audit.scope import Scope
from graphdb.review.boilerplate import is_boilerplate, is_example
from graphdb.store.audit import Doubt, doubtful_citations
from graphdb.store.base import KnowledgeBase
from graphdb.store.catalogue import read_entries
from graphdb.store.items import read_items
from graphdb.store.references import read_clause_numbers
from graphdb.text.clause_numbers import CLAUSE_WORD, NUMBER
from graphdb.text.designations import find_designations, origin_key, plain
from graphdb.text.editions import edition_key
from graphdb.text.sentences import sentences

Place = tuple[Item, str]
Key = TypeVar("Key")

# Its sentence looks into another work: "Section 5.7 of ICE, and Section 5.8".
_ELSEWHERE = re.compile(rf"(?i)(?:{CLAUSE_WORD})\s?{NUMBER} of (?!this|the present)")


def citation_findings(kb: KnowledgeBase, scope: Scope) -> list[Finding]:
    """A finding for each work not held, superseded work in a document, and missing clause."""
    doubts = doubtful_citations(kb, scope.audited, scope.current)
    replacements = _Replacements(kb, scope)
    outdated: dict[tuple[str, str, str | None, frozenset[str]], list[Place]] = defaultdict(list)
    absent: dict[str, list[Place]] = defaultdict(list)
    for doubt in doubts:
        if not doubt.citation.designation or doubt.doc in scope.current:
            continue
        name = printed_name(doubt.citation.designation, doubt.citation.edition)
        heirs = replacements.of(doubt)
        if heirs is None and doubt.doc is None:
            absent[name] += doubt.places
        elif heirs is not None and not _follows_project(doubt, scope):
            for item, quote in doubt.places:
                # An edition names its forerunners to tell its history, not to rely on them.
                if not any(item.doc in scope.editions(heir) for heir in heirs):
                    outdated[item.doc, name, doubt.doc, heirs].append((item, quote))
    return [
        *_missing_clauses(kb, doubts, scope),
        *(_superseded(scope, *key[1:], places) for key, places in _by_weight(outdated.items())),
        *(_not_held(scope, name, places) for name, places in _by_weight(absent.items())),
    ]


class _Replacements:
    """Which current documents have taken a cited edition's place, whether or not that is held."""

    def __init__(self, kb: KnowledgeBase, scope: Scope) -> None:
        self._scope = scope
        self._stated: dict[str, list[tuple[Citation, str]]] = defaultdict(list)
        self._kin: dict[str, list[str]] = defaultdict(list)
        for entry in read_entries(kb):
            doc = entry.listing
            if doc.status != "draft":
                self._kin[origin_key(doc.designation or "")].append(doc.id)
                for forerunner in entry.held.identity.supersedes:
                    self._stated[origin_key(forerunner.designation or "")].append(
                        (forerunner, doc.id)
                    )

    def of(self, doubt: Doubt) -> frozenset[str] | None:
        """None if nothing says that the cited edition is out of force."""
        scope, cited = self._scope, doubt.citation
        if doubt.doc:
            if scope.docs[doubt.doc].status == "draft":
                return None
            return scope.current & scope.editions(doubt.doc)
        origin, edition = origin_key(cited.designation or ""), edition_key(cited.edition)
        heirs = {
            doc
            for forerunner, doc in self._stated.get(origin, ())
            if edition_key(forerunner.edition) in ((), edition)
        }
        for doc in self._kin.get(origin, ()):
            held = edition_key(scope.docs[doc].edition)
            if edition and held and edition[0][0] == held[0][0] and edition < held:
                heirs.add(doc)
        return scope.current & {e for doc in heirs for e in (doc, *scope.successors(doc))} or None


def _follows_project(doubt: Doubt, scope: Scope) -> str | None:
    """The edition that a project binds in place of the one that an undated citation leads to."""
    if doubt.doc is None or doubt.citation.edition or not doubt.citation.designation:
        return None
    designation = scope.docs[doubt.doc].designation
    bound = scope.current & scope.editions(doubt.doc)
    return min((doc for doc in bound if scope.docs[doc].designation == designation), default=None)


def _by_weight(groups: Iterable[tuple[Key, list[Place]]]) -> list[tuple[Key, list[Place]]]:
    """Those with the most citations in normative clauses first."""

    def weight(places: list[Place]) -> int:
        return len({item.id for item, _ in places if item.kind == "normative"})

    return sorted(groups, key=lambda group: (-weight(group[1]), group[1][0][0].id))


def _missing_clauses(kb: KnowledgeBase, doubts: Sequence[Doubt], scope: Scope) -> Iterator[Finding]:
    cited = [(d, _follows_project(d, scope) or d.doc) for d in doubts if d.citation.clause]
    suspects = [(d, doc) for d, doc in cited if doc and (doc != d.doc or not d.found)]
    numbers = read_clause_numbers(kb, {doc for _, doc in suspects})
    # A citation that names its document leaves no doubt about where to look.
    missing = [
        (doubt, doc)
        for doubt, doc in sorted(suspects, key=lambda suspect: not suspect[0].citation.designation)
        if numbers[doc] and doubt.citation.clause not in numbers[doc]
    ]
    whole = read_items(kb, {item.id for doubt, _ in missing for item, _ in doubt.places})
    for doubt, doc in missing:
        message = f"{scope.docs[doc].label} has no clause {doubt.citation.clause}."
        for item, quote in doubt.places:
            text = whole.get(item.id, item).text
            if not _meant_otherwise(doubt.citation, quote, text, scope.docs[item.doc]):
                yield _finding(scope, "missing clause", message, [(item, quote)], doc, item.id)


def _meant_otherwise(cited: Citation, quote: str, text: str, citing: Doc) -> bool:
    """Whether a number that leads nowhere is probably not a clause of the cited document at all."""
    words = re.findall(CLAUSE_WORD, quote, re.IGNORECASE)
    if not words and (cited.designation or citing.designation or "").startswith("RFC "):
        return True  # RFCs always write "Section"
    if cited.designation:  # in "Section 3 or Section 4 of [A]", the first may be one's own
        return len(words) > 1 and quote.split()[1].rstrip(",") == cited.clause
    # "Errata for RFC 4960" quotes that document's numbers, and paragraph 9 is no clause 9.
    subjects = {m.citation.designation for m in find_designations(plain(citing.title))}
    counted = "paragraph" in quote.lower() and (cited.clause or "").isdigit()
    if counted or subjects - {citing.designation}:
        return True
    lead_ups = (sentence.partition(quote)[0] for sentence in sentences(text) if quote in sentence)
    return any(is_example(lead_up) or _ELSEWHERE.search(lead_up) for lead_up in lead_ups)


def _superseded(
    scope: Scope, name: str, doc: str | None, heirs: frozenset[str], places: list[Place]
) -> Finding:
    if not heirs:
        message = f"{name} is {scope.docs[doc or ''].status}."
    elif doc and not heirs <= scope.successors(doc):
        message = f"The project applies {scope.labels(heirs)}, not {name}."
    else:
        message = f"{name} is superseded by {scope.labels(heirs)}."
    return _finding(scope, "superseded", message, places, doc, places[0][0].doc)


def _not_held(scope: Scope, name: str, places: list[Place]) -> Finding:
    return _finding(scope, "not held", f"{name} is not held.", places, None, "")


def _finding(
    scope: Scope, kind: FindingKind, message: str, places: list[Place], doc: str | None, holder: str
) -> Finding:
    ordered = sorted(places, key=lambda place: (place[0].doc, place[0].position))
    item, quote = min(ordered, key=lambda place: is_boilerplate(place[0]))
    return Finding(
        short_id(kind, message, holder),
        kind,
        message,
        item.id,
        scope.where(item),
        quote,
        other=doc,
        other_where=scope.docs[doc].label if doc else None,
        clauses=tuple(dict.fromkeys(item.id for item, _ in ordered)),
    )
