"""Split text into words."""

import re
import unicodedata
from functools import cache
from typing import Any

from graphdb.settings import download_cache
from graphdb.text.scripts import HAN, has_chinese

LONGEST_TOKEN = 64  # Lucene cuts at 255; anything near that is a key or a hex dump

_LETTERS = f"[^\\W_{HAN}]"
# A Chinese character, a dotted number (4.2.1, 0.05) or a run of letters and digits.
TOKEN = re.compile(f"[{HAN}]|\\d+(?:\\.\\d+){{1,9}}|{_LETTERS}{{1,{LONGEST_TOKEN}}}")
_CHINESE_RUN = re.compile(f"[{HAN}]{{1,1000}}")


def folded(text: str) -> str:
    """The text in one case and one width, without ligatures. For matching, never for showing."""
    return unicodedata.normalize("NFKC", text).casefold()


def tokens(text: str) -> list[str]:
    """Folded words and numbers. Chinese comes a character at a time."""
    return TOKEN.findall(folded(text))


def words(text: str) -> list[str]:
    """Like :func:`tokens`, but Chinese is segmented into words."""
    if not has_chinese(text):
        return tokens(text)
    found: list[str] = []
    end = 0
    for run in _CHINESE_RUN.finditer(text):
        found += tokens(text[end : run.start()])
        found += _segmenter().lcut(run[0])
        end = run.end()
    return found + tokens(text[end:])


@cache
def _segmenter() -> Any:
    import logging

    import jieba

    jieba.setLogLevel(logging.ERROR)
    # It would keep its dictionary in /tmp, where any user of the machine could replace it.
    download_cache().mkdir(parents=True, exist_ok=True)
    jieba.dt.tmp_dir = str(download_cache())
    return jieba.dt
