"""Chinese typesetting declares Latin letters a full em wide, so PDFium sees no gap after a word."""

import re
from collections.abc import Callable
from itertools import pairwise

import pypdfium2 as pdfium

from ingest.readers.characters import HANZI

CHINESE = re.compile(f"[{HANZI}]")
LATIN_RUN = re.compile(r"[A-Za-z][!-~]{5,}")
WORD_JOINT = re.compile(r"[A-Za-z][A-Za-z\d]|[\d,.:;][A-Za-z]")
# In ems: no real Latin letter is just this wide, and ink this far apart is two words.
FULL_WIDTH, WORD_GAP = 0.98, 0.3


def word_starts(text: str, page: pdfium.PdfTextPage, size: Callable[[int], float]) -> set[int]:
    """The index of each character that lacks the space before it."""
    starts: set[int] = set()
    for run in LATIN_RUN.finditer(text) if CHINESE.search(text) else ():
        left, _, right, _ = page.get_charbox(run.start() + 1, loose=True)
        em = size(run.start() + 1)
        if not FULL_WIDTH * em < right - left < em / FULL_WIDTH:
            continue
        inks = [page.get_charbox(index) for index in range(*run.span())]
        starts.update(
            index
            for index, (before, ink) in enumerate(pairwise(inks), run.start() + 1)
            if ink[0] - before[2] > WORD_GAP * em and WORD_JOINT.match(text, index - 1)
        )
    return starts
