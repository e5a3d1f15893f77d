"""The words around a number that show it to be a clause, and whose clause it is."""

import re

from graphdb.text.clause_numbers import TITLE

_PAUSE = rf"{TITLE}(?:[),]|\.(?= of ))?\s{{1,2}}"
_NAME_WORD = r"(?!this\b|(?:and|or|is|are)\s[a-z])[\w/'()-]+(?:\.\d+)?,?\s"

# "Section 3 of [A]", "Section 3 of the TLS 1.3 specification [A]", "Section 3 in [A]"
WORK_FOLLOWS = re.compile(
    rf"{_PAUSE}(?:of\s{{1,2}}(?:{_NAME_WORD}){{0,7}}"
    r"|(?:in|from)\s{1,2}(?:(?:the|reference|[A-Z][\w/.-]*)\s){0,4})"
    r"""(?:["“][^"”]{1,200}["”],?\s)?\(?"""
)
# "Section 3 [A]"
LABEL_FOLLOWS = re.compile(r",?\s?")
# "[A], Section 3", "ISO 898-1:2013, 9.2", "GB/T 1.1-2009中4.2"
WORK_PRECEDES = re.compile(
    r"(?:\s?《[^》]{1,80}》)?(?:'s|\)?[,:]|\s?(?:中的|[中的]))?\s{0,2}(?:\(|-\s)?(?:in\s)?"
)
SAME_WORK_AGAIN = re.compile(r"(?i)\b(?:there\s?in|ibid\.,?|its)\s\Z")
THIS_DOCUMENT = re.compile(
    rf"{_PAUSE}(?:of|in|from)\s{{1,2}}(?i:this|the\spresent)\s|\s(?:above|below)\b"
)
ANOTHER_DOCUMENT = re.compile(
    rf"{TITLE}\s{{1,2}}(?:of\s{{1,2}}(?!(?:Annex|Appendix|Section|Clause)\b)|in\s(?:that\s|\[))"
)
# What leads to a bare number, from the surest sign that it is a clause to the weakest.
CITING = re.compile(
    r"(?i)(?:\b(?:see(?:\salso)?|cf\.|according\sto|accordance\swith|refer(?:s|red)?\sto|pursuant\sto"
    r"|(?:specified|defined|described|given|listed|stated|required|discussed)\s(?:in|by|under))"
    r"|见|参[阅照考]|按照?|符合|依据|根据|遵[循守照])[\s:\[]{0,2}\Z"
)
LEADING_TO = re.compile(
    r"(?i)(?:\b(?:in|per|under|(?:requirements?|provisions?|conditions?|criteria|methods?)(?:\sof)?"
    r"|(?:compl(?:y|ies|iance)|conformance|conformity)\swith|conform(?:s|ing)?\sto|meets?)"
    r"|[同在如用照由足过])\s{0,2}\Z"
)
PREPOSITION = re.compile(
    r"(?i)(?:\b(?:of|to|by|with|from|and|or|for)\s|(?![表图式])[(\u4e00-\u9fff]\s?)\Z"
)
UNIT = re.compile(
    r"\s?(?:[%°×倍米秒]|(?:[kMGmµμnc]?(?:m|g|s|Pa|N|V|W|Hz|B|bps)|dB\w*|percent|per\scent|times"
    r"|inch(?:es)?|feet|ft|met(?:er|re)s?|(?:milli)?seconds?|minutes?|hours?|degrees?|x)(?![A-Za-z]))"
)
_LOOK_BACK = 32  # the longest phrase that leads to a number


def leads_to(text: str, start: int, *phrases: re.Pattern[str]) -> bool:
    """Whether one of the phrases ends just before `start`."""
    return any(phrase.search(text, max(start - _LOOK_BACK, 0), start) for phrase in phrases)
