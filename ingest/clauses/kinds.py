"""Whether a clause is normative, informative, a definition or front matter."""

import re

from graphdb.records.documents import Kind
from ingest.clauses.numbers import Number
from ingest.readers.characters import squeezed

# These two match whole titles, in lower case and without spaces.
FRONT_MATTER = re.compile(
    r"(?:european|national)?foreword|preface|abstract|introduction|(?:executive)?summary|notices?"
    r"|statusofth(?:is|e)(?:memo|document)|copyright(?:notice)?|iesgnote|intellectualpropertyrights"
    r"|changelog|(?:revision|document|change)history|modalverbsterminology|vorwort|前言|引言"
)
BACK_MATTER = re.compile(
    r"bibliography|(?:informative)?references|index|acknowledge?ments?|contributors?|history"
    r"|(?:author|editor|contributor)(?:['’]s|s['’])address(?:es)?|concludingmaterial"
    r"|summaryofchanges|参考文献|索引|本(?:规范|标准|规程)用词说明|引用标准名录"
)
INFORMATIVE_TITLE = re.compile(
    r"(?i)[(（\[]\s*(?:informative|non-?normative|non-?mandatory|informativ\b|资料性|提示的|参考件)"
    r"|^(?:informative|non-?normative)\b|^(?:notes?|examples?|rationale|commentary)(?: \d+)?(?:$|:)"
    r"|^(?:change (?:log|history)|revision history|changes (?:from|since))\b|^条文说明"
)
NORMATIVE_TITLE = re.compile(r"(?i)[(（\[]\s*(?:normative|mandatory|规范性|标准的|补充件)")
DISCLAIMER = re.compile(
    r"(?i)this (?:section|clause|annex|appendix|chapter)[^.]{0,100}?\b(?:is (?:purely |only )?"
    r"(?:informative|non-?normative)|not (?:normative|mandatory|a mandatory part)"
    r"|(?:does not form|is not) (?:an integral |a )?part of|for (?:guidance|information) only)"
    r"|^\((?:informative|nonmandatory information)\)"
)
DEFINITIONS = re.compile(
    r"(?i)^(?:\(\w+\):? )?(?:(?:conventions|symbols|abbreviations|acronyms|terms),? (?:and |& )?)*"
    r"(?:definitions?(?: of terms.*)?|terminology|glossary|abbreviations|abbreviated terms|acronyms"
    r"|terms|nomenclature|begriffe)(?:$|,| and | & | used | specific | from other | defined )"
    r"|^(?:术语|定义|缩略语|符号和缩略语)"
)
# A disclaimer counts within this many characters of a clause's start.
OPENING = 300


def kind_of(
    number: Number | None, title: str, text: str, inherited: Kind | None, is_ahead: bool
) -> Kind:
    """`is_ahead` says that the clause comes before the first numbered one."""
    name = squeezed(title).lower().rstrip(":.")
    if number is None and (is_ahead or (FRONT_MATTER.fullmatch(name) and name != "introduction")):
        return "front matter"
    if DEFINITIONS.search(title):
        return "definition"
    if NORMATIVE_TITLE.search(title):
        return "normative"
    is_back_matter = BACK_MATTER.fullmatch(name) and not (
        number and name in ("references", "index", "history")
    )
    # ISO numbers its introduction 0, and ASTM its nonmandatory appendixes X1, X2 and so on.
    by_number = number and (
        number.is_informative or number.path[0] == 0 or re.match(r"X\d", number.label)
    )
    if is_back_matter or by_number or INFORMATIVE_TITLE.search(title):
        return "informative"
    if DISCLAIMER.search(text[:OPENING]):
        return "informative"
    return inherited if inherited in ("informative", "definition") else "normative"
