"""Tell the pages whose text layer is missing or garbage."""

import re

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ingest.readers.characters import HANZI, squeezed
from ingest.readers.pdf.pictures import images

# A scan may carry a stamp or a page number as text, but no more characters or lines than this.
LONGEST_STAMP, MOST_STAMP_LINES = 160, 3
# A picture over this share of a page is the page; where there is no text, a smaller one will do.
SCANNED_AREA, LOGO_AREA = 0.6, 0.1
# Letters turned into outlines leave no text and at least this many shapes.
OUTLINED_SHAPES = 200
# Fonts without a Unicode table give control codes, private characters and Latin-1 soup.
UNREADABLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x9f\xa1-\xb6\xb8-\xff\u0180-\u036f\ue000-\uefff\ufffd]"
)
MOST_UNREADABLE = 0.3
# Or they give the wrong characters: punctuation, or rare letters and hanzi. Eight letters make
# over half of any text in a Western language.
PUNCTUATION = re.compile(r"[!\"#$%&'()*+/;<=>?@\[\\\]^`{}~]")
MOST_PUNCTUATION, FEWEST_COMMON_LETTERS, FEWEST_COMMON_HANZI = 0.45, 0.42, 0.5
# The characters to judge by, and the fewest that will do.
SAMPLE, SHORTEST_SAMPLE = 600, 100


def is_scan(page: pdfium.PdfPage, text: str) -> bool:
    text = text.strip()
    if len(text) > LONGEST_STAMP or text.count("\n") >= MOST_STAMP_LINES:
        return False
    width, height = page.get_size()
    bounds = (image.get_bounds() for image in images(page))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    if area > (SCANNED_AREA if text else LOGO_AREA) * width * height:
        return True
    return not text and bool(raw.FPDFPage_CountObjects(page) > OUTLINED_SHAPES)


def garbled_pages(texts: list[str]) -> set[int]:
    """The numbers of the pages whose text is garbage.

    A page of code or keys looks scrambled too, so that counts only if most pages do.
    """
    samples = {n: squeezed(text[len(text) // 4 :][:SAMPLE]) for n, text in enumerate(texts, 1)}
    unreadable = {
        n for n, sample in samples.items() if _share(UNREADABLE, sample) > MOST_UNREADABLE
    }
    long = {n: sample for n, sample in samples.items() if len(sample) >= SHORTEST_SAMPLE}
    scrambled = {n for n, sample in long.items() if _is_scrambled(sample)}
    if 2 * len(scrambled | (unreadable & long.keys())) > len(long):
        return {n for n, sample in samples.items() if sample}
    return unreadable


def _share(pattern: re.Pattern[str], sample: str) -> float:
    return len(pattern.findall(sample)) / max(1, len(sample))


def _is_scrambled(sample: str) -> bool:
    letters = "".join(re.findall("[a-z]+", sample.lower()))
    hanzi = "".join(re.findall(f"[{HANZI}]+", sample))
    if 2 * len(letters) > len(sample):
        return sum(map(letters.count, "etaoinsr")) < FEWEST_COMMON_LETTERS * len(letters)
    if 2 * len(hanzi) > len(sample):
        return len(hanzi.encode("gb2312", "ignore")) / 2 < FEWEST_COMMON_HANZI * len(hanzi)
    return _share(PUNCTUATION, sample) > MOST_PUNCTUATION
