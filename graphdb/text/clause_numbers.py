"""Finds what may be clause numbers in running text: "Sections 4.2 and 4.3", "第6章", "4.3.2"."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

_DOTTED = r"(?:[A-Z]\d{0,2}|\d{1,4})(?:\.\d{1,4}){1,8}"
_DASHED = r"[A-Z]?\d{1,2}-\d{1,2}|[A-Z]-\d{1,2}(?:\.\d{1,2}){0,5}"
NUMBER = rf"(?:(?:\d{{1,2}}-)?{_DOTTED}|{_DASHED}|\d{{1,3}}|[A-Z])"
CLAUSE_WORD = (
    r"(?:(?:sub-?)?(?:sections?|clauses?|paragraphs?)|annex(?:es)?|appendi(?:x|ces)|chapters?"
    r"|articles?|(?:sect?|para|cl)\.|§§?)"
)
# The title that may follow a number, in brackets, quotation marks or both.
TITLE = r"""(?:,?\s\((?:"[^"]{1,90}"|[^()]{1,90})\)|,?\s["“][^"”]{1,90}["”])?"""
# A list item or sub-paragraph, as in 4.2a or 25.301(b)(1), is cited through its clause.
_END = (
    r"(?:\.?[a-z](?![A-Za-z])\.?\d{0,2}|(?<=\.\d)-\d[a-z]?|(?<=\.\d\d)-\d[a-z]?)?"
    r"(?:\([a-z0-9]{1,3}\)){0,4}(?<!\.)(?![A-Za-z0-9_]|[.-]\d)"
)

# Searching for the number and then looking back for its word is five times faster than the reverse.
_FIRST = re.compile(rf"(?=[0-9A-Z](?![A-Za-z]))(?<![A-Za-z0-9_])(?<![0-9A-Z]\.)({NUMBER}){_END}")
_WORD_BEFORE = re.compile(
    rf"(?i:(?<![a-z]){CLAUSE_WORD}|requirements?|附录|第|条款|章节)\s{{0,3}}\Z"
)
_WORD_ENDINGS = frozenset("nsehxrt.§NSEHXRT录第款节")
_NEXT = re.compile(
    rf"{TITLE}"
    r"(?:\s?[,、]\s?(?:and\s|or\s)?|\s(?:and/or|and|or|to|through|&)\s|\s?[和及或与至~]\s?|\s-\s)"
    rf"(?P<word>(?i:{CLAUSE_WORD})\s?|附录\s?)?(?P<number>{NUMBER}){_END}"
)
# Chinese typesetting puts a space after each dot.
_SPACED = re.compile(
    r"(?:(?<=[\u4e00-\u9fff])|(?<=[\u4e00-\u9fff] ))\d{1,2}(?:\. \d{1,2}){1,5}(?!\d)"
)
_CHINESE_UNIT = re.compile(r"\s?[章条节]")
_LONGEST_WORD = 18  # "sub-paragraphs" and the space after it
_LONGEST_LIST = 30  # real lists have a dozen numbers; a longer one is a table


@dataclass(frozen=True, slots=True)
class NumberList:
    """Numbers in a row, which all belong to one document."""

    start: int
    end: int
    numbers: tuple[str, ...]
    word: str  # such as "section"; empty where the numbers stand bare


def find_number_lists(text: str, taken: Container[int] = ()) -> Iterator[NumberList]:
    """Each list of numbers in a plain text that follows a word for a clause or has dots.

    No list starts at a place that is `taken`, such as the B31.3 of a designation.
    """
    done = 0
    for first in _FIRST.finditer(text):
        start, end, number = first.start(), first.end(), first[1]
        if start < done or start in taken:
            continue
        if spaced := _SPACED.match(text, start):
            end, number = spaced.end(), spaced[0].replace(" ", "")
        word, end = _word(text, start, end, number)
        if word is None and "." not in number:
            continue
        name = word[0].strip().lower() if word else ""
        numbers, done = _continue(text, end, number, name)
        yield NumberList(word.start() if word else start, done, numbers, name)


def _word(text: str, start: int, end: int, number: str) -> tuple[re.Match[str] | None, int]:
    """The word that makes a number a clause, and where the two end: 第6章 ends after its number."""
    if text[max(start - 4, 0) : start].rstrip()[-1:] not in _WORD_ENDINGS:
        return None, end
    word = _WORD_BEFORE.search(text, max(start - _LONGEST_WORD, 0), start)
    name = word[0].lower() if word else ""
    if name.startswith("第"):
        unit = _CHINESE_UNIT.match(text, end)
        return (word, unit.end()) if unit else (None, end)
    # "Requirement 3" is one of a list, and "§B" is the text of a garbled figure.
    listed = name.startswith("requirement") and number.count(".") < 2
    garbled = name.startswith("§") and number.isalpha()
    return None if listed or garbled else word, end


def _continue(text: str, end: int, first: str, word: str) -> tuple[tuple[str, ...], int]:
    numbers = [first]
    plural = word.endswith(("s", "§§"))
    while len(numbers) < _LONGEST_LIST and (following := _NEXT.match(text, end)):
        # "Section 3, 20 octets" is no list, and "Sections 3, 20" is.
        spaced = _SPACED.match(text, following.start("number"))
        number = spaced[0].replace(" ", "") if spaced else following["number"]
        counted = plural or ("," not in following[0] and "." not in first and bool(word))
        alike = counted and number.isdigit() == first[0].isdigit()
        if not (following["word"] or "." in number or alike):
            break
        if following["word"] and "," in following[0] and text.startswith(" of ", following.end()):
            break  # in "[A], Section 2, and Section 3 of [B]" a new citation starts here
        within = following["word"] and following["word"].lower().startswith("para")
        if not within or word.startswith("para"):  # "Section 4, Paragraph 2" is one place
            numbers.append(number)
        end = (spaced or following).end()
    return tuple(numbers), end
