"""Words broken at the end of a line. The document's own spelling says if the hyphen stays."""

import re
from dataclasses import replace

from ingest.readers.lines import Line

# PDFium puts this in place of a hyphen that ends a line.
BREAK = "\ufffe"
LAST_WORD = re.compile(r"[^\W_]{0,40}$")
FIRST_WORD = re.compile(r"[^\W_]*")


def rejoin_words(lines: list[Line]) -> list[Line]:
    if not any(BREAK in line.text for line in lines):
        return lines
    tokens = set(" ".join(line.text for line in lines).lower().split())
    words = {token.strip(".,;:()“”\"'") for token in tokens}
    joined: list[Line] = []
    for line in lines:
        above = joined[-1] if joined else line
        if joined and above.text.endswith(BREAK) and line.text[0].islower():
            joined[-1] = replace(above, text=above.text + line.text, full=line.full)
        else:
            joined.append(line)
    return [
        replace(line, text=_mended(line.text, words)) if BREAK in line.text else line
        for line in joined
    ]


def _mended(text: str, words: set[str]) -> str:
    mended, *ends = text.split(BREAK)
    for end in ends:
        is_broken = end[:1].islower() and not _is_compound(mended, end, words)
        mended += end if is_broken else f"-{end}"
    return mended


def _is_compound(start: str, end: str, words: set[str]) -> bool:
    head, tail = LAST_WORD.findall(start[-40:])[0].lower(), FIRST_WORD.findall(end)[0]
    if f"{head}-{tail}" in words or not head.isalpha():
        return True
    return head + tail not in words and tail in words and min(len(head), len(tail)) > 3
