"""Find the numbers in a text with their units, and compare them across units."""

import math
import re
from dataclasses import dataclass, replace
from decimal import Decimal

from graphdb.text.designations import plain
from graphdb.text.units import read_unit, scale

ROUNDING = 0.02  # 1 in is printed as 25 mm

_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_TENS = ("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_HAN_DIGITS = "一二三四五六七八九"
_SPELLED = (
    {word: number for number, word in enumerate(_WORDS.split())}
    | {word: 10 * number for number, word in enumerate(_TENS, 3)}
    | {character: number for number, character in enumerate(_HAN_DIGITS, 1)}
    | {"两": 2}
)
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_NUMBER = re.compile(
    r"(?<![A-Za-z0-9_])(?:"
    r"(?P<sign>(?:±|\+/?-) ?|(?<![^\s(\[=<>≤≥|:\u4e00-\u9fff])[-+])?(?<![\w.]\.)(?<![A-Za-z]-)"
    r"(?:(?P<grouped>[1-9]\d{0,2}(?:(?:,\d{3}){1,6}|(?: \d{3}){1,6})(?!\d)(?:\.\d{1,20})?)"
    r"|(?P<base>[1-9]\d?)(?:\^(?P<opened>\()?(?P<caret>-?\d{1,2})(?!\d)(?(opened)\))"
    r"|(?P<raised>⁻?[⁰¹²³⁴-⁹]{1,2}))"
    r"|(?:(?P<whole>\d{1,3}) )?(?P<top>\d{1,2})/(?P<bottom>[1-9]\d?)(?![\d/])"
    r"|(?P<decimal>\d{1,20}(?:[.,]\d{1,20})?|(?<![^\s(])\.\d{1,20}))(?!\d|\.\d)"
    r"(?:[eE](?P<e>[-+]?\d{1,2})(?!\w)"
    r"| ?[×x] ?10\^?(?P<power>(?<=\^)-?\d{1,2}|-\d{1,2}|[⁻⁺]?[⁰¹²³⁴-⁹]{1,2}))?"
    rf"|(?P<word>(?ai:{'|'.join(w for w in _SPELLED if w.isascii())})"
    rf"(?ai:(?<=ty)-(?:{'|'.join(_WORDS.split()[1:10])}))?(?![A-Za-z0-9_])"
    rf"|(?=[两十{_HAN_DIGITS}])(?<![第十百零月之统同每任唯{_HAN_DIGITS}])"
    rf"(?:[{_HAN_DIGITS}]?十[{_HAN_DIGITS}]?|[两{_HAN_DIGITS}])"
    r"(?=[个倍次天日年级层台根件组米秒]|小时|分钟)))"
)
_GAP = re.compile(r"\s|-(?=[a-z]{3})|")
_GLUED = re.compile(r"[A-Za-z_]")
# In "5 to 10 mm" and "10 ± 0.2 mm" the last unit serves both numbers.
_JOINT = re.compile(r"\s?(?:(?:[-~×x/至到]|to|and|or)\s?[-+]?\d|[±+])")
# Quotation marks serve as primes: 2" is a length, and 30° 15' an angle.
_PRIMES = (
    (
        re.compile(r"""(?:["”″]|''|′′)(?![A-Za-z])"""),
        re.compile(r"""(?<!\d)["“`]"""),
        "inch",
        "arcsec",
    ),
    (re.compile(r"['’′](?![A-Za-z]|\d{3})"), re.compile(r"(?<![A-Za-z\d'])['‘`]"), "ft", "arcmin"),
)
_AFTER_DEGREES = re.compile(r"° ?(?:\d+['’′] ?)?$")
LONGEST_QUOTATION = 400  # characters

AT_LEAST, AT_MOST, ABOVE, BELOW = "≥", "≤", ">", "<"
OPPOSITE = {ABOVE: AT_MOST, BELOW: AT_LEAST, AT_LEAST: BELOW, AT_MOST: ABOVE}
_BEFORE_NUMBER = r"(?=\s?[-+±]?\d)"
# Anywhere else, 以上 and 以下 mean "the above" and "the following".
_AFTER_AMOUNT = r"(?<=[\da-z%℃°²³米克吨天日月年时钟秒倍次个级度])"
_LIMITS = {
    AT_LEAST: r"at least|minimum|or (?:more|greater|higher)(?! than)|(?:greater|more) than or equal"
    rf" to|min(?=\.(?!\w))|≥|>=|大于或?等于|至少|最小|最少|最低|{_AFTER_AMOUNT}以上",
    AT_MOST: r"at most|maximum|or (?:less|fewer|lower)(?! than)|less than or equal to|≤|<="
    rf"|(?:up to|within){_BEFORE_NUMBER}|max(?=\.(?!\w))|小于或?等于|至多|最大|最多|最高"
    rf"|{_AFTER_AMOUNT}以[下内]",
    ABOVE: r"(?:more|greater|higher|larger|longer) than|exceed(?:s|ing)?|大于|高于|超过|多于"
    rf"|(?:above|over|(?<= )>){_BEFORE_NUMBER}",
    BELOW: r"(?:less|fewer|lower|smaller|shorter) than|小于|低于|少于"
    rf"|(?:below|under|(?<= )<){_BEFORE_NUMBER}",
}
_LIMIT = re.compile(
    "(?i)(?<![a-z](?!以))(?:"
    + "|".join(f"({ways})" for ways in _LIMITS.values())
    + ")(?<![a-z](?=[a-z]))"
)


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number, its unit if it has one, and where they stand in a text."""

    start: int
    end: int
    number: float
    unit: str = ""
    tolerance: bool = False  # it follows ±


@dataclass(frozen=True, slots=True)
class Limit:
    """Words such as "at least", and the relation that they state."""

    start: int
    end: int
    relation: str


def find_quantities(text: str) -> list[Quantity]:
    """Every number, in order. Digits inside a name such as M12, and 4.2.1, are none."""
    flat = plain(text)
    found: list[Quantity] = []
    end = 0
    while number := _NUMBER.search(flat, end):
        end = number.end()
        gap = _GAP.match(flat, end)
        unit, unit_end = read_unit(flat, gap.end() if gap else end)
        if not unit and not number["word"]:
            unit, unit_end = _primed_unit(flat, number.start(), end)
        if unit or not _GLUED.match(flat, end):
            end = unit_end if unit else end
            tolerance = (number["sign"] or "").strip() not in ("", "+", "-")
            found.append(Quantity(number.start(), end, _value(number), unit, tolerance))
    for place in reversed(range(len(found) - 1)):
        this, following = found[place : place + 2]
        joint = _JOINT.match(flat, this.end)
        if not this.unit and joint and following.start < joint.end():
            found[place] = replace(this, unit=following.unit)
    return found


def _primed_unit(text: str, start: int, end: int) -> tuple[str, int]:
    """The unit that a mark after a number stands for, and its end, unless it may close a quote."""
    for prime, opening, length, angle in _PRIMES:
        if mark := prime.match(text, end):
            before = text[max(start - LONGEST_QUOTATION, 0) : start]
            if not opening.search(before):
                return angle if _AFTER_DEGREES.search(before[-12:]) else length, mark.end()
            break
    return "", end


def find_limits(text: str) -> list[Limit]:
    """The words and signs that make a number a bound."""
    relations = list(_LIMITS)
    return [
        Limit(*m.span(), relations[(m.lastindex or 1) - 1]) for m in _LIMIT.finditer(plain(text))
    ]


def same_amount(one: Quantity, other: Quantity, *, rounded: bool = False) -> bool:
    """Whether two quantities are equal. ``rounded`` allows for a change of unit system."""
    if one.tolerance != other.tolerance:
        return False
    if one.unit == other.unit or not (one.unit and other.unit):
        return (one.number, one.unit) == (other.number, other.unit)
    ours, theirs = scale(one.unit), scale(other.unit)
    shift = 0 if one.tolerance else ours.offset - theirs.offset
    converted = (one.number * ours.factor + shift) / theirs.factor
    decades = math.log10(ours.factor / theirs.factor)
    decimal = math.isclose(decades, round(decades), abs_tol=1e-9) and not shift
    share = ROUNDING if rounded and not decimal and ours.dimension != "second" else 1e-9
    return ours.dimension == theirs.dimension and math.isclose(
        converted, other.number, rel_tol=share, abs_tol=1e-9 if shift else 0
    )


def _value(number: re.Match[str]) -> float:
    if number["word"]:
        tens, ten, ones = number["word"].lower().rpartition("十")
        if ten:
            return 10 * _SPELLED.get(tens, 1) + _SPELLED.get(ones, 0)
        return sum(_SPELLED[word] for word in ones.split("-"))
    if number["base"]:
        power = (number["caret"] or number["raised"]).translate(_SUPERSCRIPTS)
        digits = str(float(number["base"]) ** int(power))
    elif number["top"]:
        digits = str(int(number["whole"] or 0) + int(number["top"]) / int(number["bottom"]))
    else:
        digits = re.sub("[, ]", "", number["grouped"] or "") or number["decimal"].replace(",", ".")
    exponent = (number["e"] or number["power"] or "0").translate(_SUPERSCRIPTS)
    return float(Decimal(digits).scaleb(int(exponent))) * (-1 if number["sign"] == "-" else 1)
