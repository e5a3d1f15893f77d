"""Undo typesetting in text. Blanket NFKC would go too far: it turns m² into m2."""

import re
import unicodedata

HANZI = "\u3400-\u9fff"
# Ligatures, full-width and mathematical letters, and radicals that PDFs give for whole hanzi.
COMPATIBLE = "\ufb00-\ufb06０-９Ａ-Ｚａ-ｚ\u2f00-\u2fd5\U0001d400-\U0001d7ff"
INVISIBLE = "\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff\ud800-\udfff"
SPACES = "\xa0\u2000-\u200a\u202f\u3000"
COLOUR = r"\x1b\[[\d;]{0,20}m"  # left in text that was copied from a terminal
TYPESET = re.compile(f"([{COMPATIBLE}])|([{SPACES}])|([\uf020-\uf0ff])|{COLOUR}|[{INVISIBLE}]")
UNUSUAL = re.compile("[^ -~\t-\r]")  # a quicker test, which most text fails
# Word writes its Symbol font at U+F000. These are the signs that change what a value means.
SYMBOL_FONT = dict(
    zip(
        " %()+,-./0123456789<=>DFSWabdefghlmnpqrstw\xa3\xa5\xb0\xb1\xb3\xb4\xb9\xbb\xd6",
        " %()+,−./0123456789<=>ΔΦΣΩαβδεφγηλμνπθρστω≤∞°±≥×≠≈√",
        strict=True,
    )
)
SIGNS = "-+−–‐‑"
# A raised o is how people type a degree sign.
SUPERSCRIPTS = str.maketrans(
    f"0123456789./{SIGNS}abcdefghijkmnopxyABDEGHIJKLMNP",
    "⁰¹²³⁴⁵⁶⁷⁸⁹·⁄⁻⁺⁻⁻⁻⁻ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏᵐⁿ°ᵖˣʸᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴾ",
)
RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
# An exponent or the mark of a note. Words, such as the "th" of 4th, read better left as they are.
EXPONENT = re.compile(rf"[{SIGNS}\d ,]*(?:[./]\d+|[a-zA-Z][{SIGNS}\d ]*)?")
# Typesetters raise the top of a fraction too. Neither m³/10 nor 10³/2 is one.
FRACTION = re.compile(rf"(?<![^\s(])(?!10./)(\d{{0,3}})([{RAISED_DIGITS}]{{1,2}})[⁄/](?=\d)")


def plain(text: str) -> str:
    """The text as one would type it."""
    if not UNUSUAL.search(text):
        return text
    text = TYPESET.sub(_typed, text)
    return FRACTION.sub(_fraction, text) if "/" in text or "⁄" in text else text


def squeezed(text: str) -> str:
    """The text without any white space, for comparing."""
    return "".join(text.split())


def raised(text: str) -> str:
    """Superscript text, so that 10³ does not become 103."""
    return text.translate(SUPERSCRIPTS) if EXPONENT.fullmatch(text) else text


def in_symbol_font(text: str) -> str:
    """What these letters show as in the Symbol font, where "m" is μ."""
    return "".join(SYMBOL_FONT.get(character, character) for character in text)


def _fraction(match: re.Match[str]) -> str:
    whole, top = match[1], unicodedata.normalize("NFKC", match[2])
    return f"{whole} {top}/".lstrip()


def _typed(match: re.Match[str]) -> str:
    compatible, space, symbol = match.groups()
    if compatible:
        return unicodedata.normalize("NFKC", compatible)
    if symbol:
        return SYMBOL_FONT.get(chr(ord(symbol) - 0xF000), "•")
    return " " if space else ""
