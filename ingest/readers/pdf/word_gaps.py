"""Chinese typesetting declares Latin letters a full em wide, so PDFium sees no gap after a word."""

import re
from itertools import pairwise

from ingest.readers.characters import HANZI
from ingest.readers.pdf.glyphs import Glyphs

CHINESE = re.compile(f"[{HANZI}]")
LATIN_RUN = re.compile(r"[A-Za-z][!-~]{5,}")
WORD_JOINT = re.compile(r"[A-Za-z][A-Za-z\d]|[\d,.:;][A-Za-z]")
# In ems: no real Latin letter is just this wide, and ink this far apart is two words.
FULL_WIDTH, WORD_GAP = 0.98, 0.3


def word_starts(text: str, glyphs: Glyphs) -> set[int]:
    """The index of each character that lacks the space before it."""
    starts: set[int] = set()
    for run in LATIN_RUN.finditer(text) if not text.isascii() and CHINESE.search(text) else ():
        em = glyphs.size(run.start() + 1)
        if not FULL_WIDTH * em < glyphs.width(run.start() + 1) < em / FULL_WIDTH:
            continue
        inks = map(glyphs.ink, range(*run.span()))
        starts.update(
            index
            for index, (before, ink) in enumerate(pairwise(inks), run.start() + 1)
            if ink[0] - before[1] > WORD_GAP * em and WORD_JOINT.match(text, index - 1)
        )
    return starts
