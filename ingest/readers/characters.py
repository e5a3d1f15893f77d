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
SUPERSCRIPTS = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")


def plain(text: str) -> str:
    """The text as one would type it."""
    return TYPESET.sub(_typed, text) if UNUSUAL.search(text) else text


def squeezed(text: str) -> str:
    """The text without any white space, for comparing."""
    return "".join(text.split())


def raised(text: str) -> str:
    """Superscript text, so that 10³ does not become 103."""
    return text.translate(SUPERSCRIPTS) if re.fullmatch(r"[-+−\d ]+", text) else text


def _typed(match: re.Match[str]) -> str:
    compatible, space, symbol = match.groups()
    if compatible:
        return unicodedata.normalize("NFKC", compatible)
    if symbol:
        return SYMBOL_FONT.get(chr(ord(symbol) - 0xF000), "•")
    return " " if space else ""
