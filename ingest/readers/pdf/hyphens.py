"""Words broken at the end of a line. The document's own spelling says if the hyphen stays."""

import re
from dataclasses import replace

from ingest.readers.lines import Line

# PDFium puts this in place of a hyphen that ends a line.
BREAK = "\ufffe"
BROKEN = re.compile(rf"(?<![^\W_])([^\W_]*){BREAK}(?=([^\W_]*))")


def rejoin_words(lines: list[Line]) -> list[Line]:
    if not any(BREAK in line.text for line in lines):
        return lines
    tokens = set(" ".join(line.text for line in lines).lower().split())
    words = {token.strip(".,;:()“”\"'") for token in tokens}

    def mend(match: re.Match[str]) -> str:
        head, tail = match[1].lower(), match[2].lower()
        if head + tail in words and f"{head}-{tail}" not in words:
            return match[1]
        is_compound = f"{head}-{tail}" in words or (tail in words and len(tail) > 3 < len(head))
        return match[1] + ("-" if is_compound or not match[2].islower() else "")

    return [
        replace(line, text=BROKEN.sub(mend, line.text)) if BREAK in line.text else line
        for line in lines
    ]
