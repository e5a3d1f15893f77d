"""Text that demands nothing: what publishers put into every document, and examples."""

import re

from graphdb.records.documents import Item

_TITLE = re.compile(
    r"(?i)\b(?:references|bibliography|acknowledge?ments?|contributors?"
    r"|(?:author|editor)(?:['’]s|s['’]) address|copyright|disclaimer|foreword|index$"
    r"|(?:applicable|referenced?|government) documents|order of precedence|change (?:log|history))"
    r"|引用文件|引用标准|参考文献|前言"
)
_FORMULA = re.compile(
    r"(?i)key ?words?\b.{0,40}\W(?:must|shall)\W|are to be interpreted as described in"
    r"|for (?:un)?dated references|all rights reserved|subject to the license terms"
    r"|event shall the (?:copyright|author)"
    r"|注日期的引用文件|下列术语和定义适用于"
)
_EXAMPLE = re.compile(r"(?i)for (?:example|instance)|e\.g\.|例如")
SHORT = 1000  # characters; a longer clause says more than its formula


def is_formula(text: str) -> bool:
    """Whether a sentence is one that a publisher puts into every document."""
    return _FORMULA.search(text) is not None


def is_example(sentence: str) -> bool:
    """Whether a sentence only shows how something might be put."""
    return _EXAMPLE.match(sentence) is not None


def is_boilerplate(item: Item) -> bool:
    """Whether a clause is front matter, a list of references or people, or a set formula."""
    return (
        item.kind == "front matter"
        or _TITLE.search(item.title) is not None
        or (len(item.text) < SHORT and is_formula(item.text))
    )
