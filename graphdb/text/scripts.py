"""Characters and scripts: what is text at all, and what is Chinese."""

import re

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"

_HAN_CHARACTER = re.compile(f"[{HAN}]")
_OTHER_WORD = re.compile(f"[^\\W\\d_{HAN}]+")
_SAMPLE = 20_000  # characters: enough to judge any text by


def valid_unicode(text: str) -> str:
    """The text without the stray bytes that a terminal can pass on and Neo4j cannot take."""
    return text.encode(errors="replace").decode()


def has_chinese(text: str) -> bool:
    """Whether the text has any Chinese character."""
    return not text.isascii() and _HAN_CHARACTER.search(text) is not None


def is_chinese(text: str) -> bool:
    """Whether much of the meaning is in Chinese: a character for every two other words."""
    sample = text[:_SAMPLE]
    return has_chinese(sample) and (
        2 * len(_HAN_CHARACTER.findall(sample)) >= len(_OTHER_WORD.findall(sample))
    )
