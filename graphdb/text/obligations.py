"""The words by which a standard obliges, advises and permits, in English and Chinese."""

import re
from dataclasses import dataclass

from graphdb.records.requirements import Strength

_IS = r"(?:is|are|be)\s(?:\w+ly\s|also\s)?"
# Words, their strength and whether they forbid. Where two start alike, the longer is first.
_MODALS: tuple[tuple[str, Strength, bool], ...] = (
    (r"shall|must|required|mandatory|ha(?:s|ve)\sto", "shall", False),
    (r"prohibited|forbidden", "shall", True),
    (r"should|recommended|ought\sto", "should", False),
    (r"discouraged", "should", True),
    (r"may|optional|permitted|permissible|allowed|need(?=\snot)", "may", False),
    (r"严禁|禁止|不得(?!不)|不准(?!确)|不许", "shall", True),
    (
        r"必须|(?<!无)须(?!知)|应当|应该"
        r"|(?<![相对响适反效供感顺呼答])应(?![力用变急答]|对(?:措施|方案|策略))",
        "shall",
        False,
    ),
    (r"(?<![适便事制时])宜", "should", False),
    (
        r"可以|允许(?![偏误应的值])|(?<=无)须|(?<=不)必(?!要)"
        r"|(?<![许认尽])可(?![能靠变见行燃视信逆选疑]|[\u4e00-\u9fff]{1,2}[性度的])",
        "may",
        False,
    ),
)
_MODAL = re.compile(
    "(?i)(?<![a-z])(?:" + "|".join(f"({words})" for words, *_ in _MODALS) + ")(?<![a-z](?=[a-z]))"
)
# Every modal holds one of these, and looking for them is ten times faster than the pattern.
_STEMS = (
    *("shall", "must", "should", "may", "required", "recommended", "optional", "permi"),
    *("allowed", "mandatory", "prohibited", "forbidden", "discouraged", "need not"),
    *("has to", "have to", "ought to", *"禁得准许须应宜可必"),
)

_VERB = re.compile(r"(?i)shall|must|should|may|need|ought|ha|[^a-z]")
_PREDICATE = re.compile(rf"(?i)\b{_IS}(?:not\s)?\Z")
_CONDITION = re.compile(r"(?i)\b(?:if|when|where|unless|as|that|which)\s(?:\w+\s){0,2}\Z")
_MONTH = re.compile(r"(?<=\d )May|May,? \d")
_NEGATION = re.compile(
    r"(?i)(?<![a-z])(?:not|no(?!\.\s?\d)|never|neither|nor|none|cannot|without)(?![a-z])"
    r"|(?<=[a-z])n['’]t\b|不(?![同锈断仅但良])|[勿未]|无(?![线论损])|没有"
)
_NEGATED_AFTER = re.compile(r"(?i)\s(?:not|never)\b(?!\sonly)")
_NEGATED_BEFORE = re.compile(r"(?i)(?:\bnot\s|[不无])\Z")
_NOBODY = re.compile(
    r"(?i)\W*(?:\w{1,2}[.)]\s)?(?:(?:no|none|neither)\s(?!(?:more|less|fewer|later)\b)"
    r"|(?:in|under|at|on)\sno\s(?:case|circumstances?|event|time|point|account)\b)"
)
_KEYWORD = re.compile(r"""(?i)["“‘](?:not\s)?[a-z应宜可不必须得严禁]{1,11}(?:\snot)?[,.]?["”’]""")
_LONGEST_KEYWORD = 18  # "NOT RECOMMENDED" with its quotes
_LOOK_BACK = 40  # characters: "which the ... is explicitly not"


@dataclass(frozen=True, slots=True)
class Modal:
    """A word such as "shall" or 宜, and where it stands in a text."""

    start: int
    end: int
    strength: Strength
    forbids: bool  # by itself, as "prohibited" does
    stated: bool  # it lays something down, which "the required torque" does not


def may_oblige(text: str) -> bool:
    """A quick test that every text with a modal passes."""
    lower = text.lower()
    return any(stem in lower for stem in _STEMS)


def find_modals(text: str) -> list[Modal]:
    """The modals of a text, in order. The month of May and a quoted "SHALL" are none."""
    modals = []
    for found in _MODAL.finditer(text):
        start, end = found.span()
        if not _is_quoted(text, found) and not _MONTH.match(text, start):
            _, strength, forbids = _MODALS[(found.lastindex or 1) - 1]
            modals.append(Modal(start, end, strength, forbids, _is_stated(text, found)))
    return modals


def find_negations(text: str) -> list[tuple[int, int]]:
    """Where each word such as "not" or 不 starts and ends."""
    return [found.span() for found in _NEGATION.finditer(text) if not _is_quoted(text, found)]


def force(text: str, modal: Modal) -> tuple[Strength, bool]:
    """A modal's strength in its sentence, and whether it forbids or advises against."""
    before = _NEGATED_BEFORE.search(text, max(modal.start - 4, 0), modal.start)
    negated = bool(before or _NEGATED_AFTER.match(text, modal.end) or _NOBODY.match(text))
    word = text[modal.start : modal.end].lower()
    if not negated:
        return modal.strength, modal.forbids
    if modal.forbids or word in ("required", "mandatory", "need", "须", "必"):
        return "may", False  # an exemption
    return "shall" if modal.strength == "may" else modal.strength, True


def _is_quoted(text: str, found: re.Match[str]) -> bool:
    start = max(found.start() - _LONGEST_KEYWORD, 0)
    keywords = _KEYWORD.finditer(text, start, found.end() + _LONGEST_KEYWORD)
    return any(keyword.start() < found.start() < keyword.end() for keyword in keywords)


def _is_stated(text: str, found: re.Match[str]) -> bool:
    if found[0].isupper() and text.endswith((" from ", " to ", " of "), 0, found.start()):
        return False  # "downgraded from MUST to SHOULD" speaks of the words
    if found[0].isupper() or _VERB.match(found[0]):
        return True
    verb = _PREDICATE.search(text, max(found.start() - _LOOK_BACK, 0), found.start())
    return bool(
        verb and not _CONDITION.search(text, max(verb.start() - _LOOK_BACK, 0), verb.start())
    )
