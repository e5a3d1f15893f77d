"""Bytes to text, in the encodings that people really save."""

import codecs
import re

from charset_normalizer import from_bytes

from graphdb.errors import InputError

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
SAMPLE = 65_536
# Text has a stray control character now and then; random bytes have one in ten.
MOST_CONTROLS = 0.02
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
FOREIGN_RUN = re.compile(rb"[\x80-\xff]+")
# A few rare characters beside GB 2312's common ones are still Chinese.
LEAST_COMMON_HANZI = 0.9
FOREIGN = re.compile(r"[^\x00-\x7f]")
STRAY_BYTE = re.compile("[\udc80-\udcff]")
# Read as UTF-8, text in any other encoding has far more stray bytes than this share.
MOST_STRAYS = 0.2
# Two of these side by side, as in ±½, also make one Chinese character.
WESTERN_PAIR = re.compile("[°±µ²³¼½¾×ßäöüéè]{2}".encode("cp1252"))
NOT_TEXT = "This is not a text file, or it is damaged. Save it as UTF-8 text and try again."


def decode(data: bytes) -> str:
    """The text of a file, without its byte-order mark. Line ends stay as they are."""
    if data.startswith((b"%PDF-", b"{\\rtf")):
        raise InputError("This is a PDF or RTF file under another name. Correct its ending.")
    try:
        text = _patched_utf8(data) or data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise InputError(NOT_TEXT) from None
    sample = text[:SAMPLE]
    if len(CONTROLS.findall(sample)) > MOST_CONTROLS * len(sample):
        raise InputError(NOT_TEXT)
    return text


def _patched_utf8(data: bytes) -> str | None:
    """The text of a UTF-8 file into which a few Windows-1252 characters were pasted."""
    text = data.decode("utf-8-sig", "surrogateescape")
    strays = len(STRAY_BYTE.findall(text))
    if not strays or len(FOREIGN.findall(text)) < strays / MOST_STRAYS:
        return None
    return STRAY_BYTE.sub(
        lambda stray: bytes([ord(stray[0]) & 0xFF]).decode("cp1252", "replace"), text
    )


def _encoding(data: bytes) -> str:
    """Statistics misjudge short files, so the encodings with a sure sign are ruled on first."""
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    if unmarked := _unmarked_utf16(data[:SAMPLE]):
        return unmarked
    if _decodes(data, "utf-8"):
        return "utf-8"
    if _is_chinese(data):
        return "gb18030"
    if _is_western(data):
        return "cp1252"
    guess = from_bytes(data).best()
    return guess.encoding if guess else "utf-8"


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _unmarked_utf16(sample: bytes) -> str | None:
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) <= len(sample) / 4:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_chinese(data: bytes) -> bool:
    """Read as GB 18030, Western accents make rare characters, or lone ones inside a Latin word."""
    if not _decodes(data, "gb18030") or all(map(WESTERN_PAIR.fullmatch, FOREIGN_RUN.findall(data))):
        return False
    text = data.decode("gb18030")[:SAMPLE]
    foreign = re.sub(r"[\x00-\x7f]|(?<=[a-z])[^\x00-\x7f](?![^\x00-\x7f])", "", text)
    common = len(foreign.encode("gb2312", "ignore")) // 2
    return common >= LEAST_COMMON_HANZI * len(FOREIGN.findall(text))


def _is_western(data: bytes) -> bool:
    """Western text has accents here and there; other scripts have whole words of high bytes."""
    runs = [len(run) for run in FOREIGN_RUN.findall(data)]
    return _decodes(data, "cp1252") and sum(runs) <= 2.5 * len(runs)
