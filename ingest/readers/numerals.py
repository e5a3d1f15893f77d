"""Counting in letters, Roman and Chinese numerals. The names of the systems are Word's."""

from functools import cache

ROMAN = (
    *((100, "C"), (90, "XC"), (50, "L"), (40, "XL")),
    *((10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")),
)
CHINESE_DIGITS = "零一二三四五六七八九"
# Nothing is counted further than this in anything but digits.
LARGEST = 1999


def numeral(value: int, system: str) -> str:
    if not 0 < value <= LARGEST:
        return str(value)
    if system.endswith("Letter"):
        text = chr(ord("A") + (value - 1) % 26) * ((value + 25) // 26)
    elif system.endswith("Roman"):
        text = _roman(value)
    elif system.startswith(("chinese", "japaneseCounting", "taiwanese")):
        text = _chinese(value)
    else:
        text = f"{value:02}" if system == "decimalZero" else str(value)
    return text.lower() if system.startswith("lower") else text


def value_of(text: str) -> int | None:
    """The value of a number in digits, or in Roman or Chinese numerals."""
    return int(text) if text.isdecimal() else _values().get(text)


def whole_number(value: str | None, default: int = 0) -> int:
    """A count that a file states, or the default if it is not one of a sane size."""
    return int(value) if value and value.isdecimal() and len(value) < 10 else default


@cache
def _values() -> dict[str, int]:
    return {write(n): n for write in (_roman, _chinese) for n in range(1, LARGEST + 1)}


def _roman(value: int) -> str:
    text = ""
    for worth, letters in ROMAN:
        count, value = divmod(value, worth)
        text += letters * count
    return text


def _chinese(value: int) -> str:
    places = zip(f"{value:04}", ("千", "百", "十", ""), strict=True)
    text = "".join(CHINESE_DIGITS[int(d)] + (unit if d != "0" else "") for d, unit in places)
    text = text.strip("零").replace("零零", "零")
    return text.removeprefix("一") if 10 <= value < 20 else text
