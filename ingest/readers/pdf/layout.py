"""From boxes of text on a page to lines that know the space above them and their margin."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from ingest.readers.characters import RAISED_DIGITS, plain
from ingest.readers.lines import Line
from ingest.readers.pdf.boxes import NARROWEST_COLUMN, Box
from ingest.readers.pdf.rows import with_whole_rows

# Lines of one paragraph are this many ems apart, unless the document shows otherwise.
USUAL_LEADING = 1.2
# A step this much longer than the usual one opens a paragraph.
PARAGRAPH_STEP = 1.2
# In ems: a note or a quotation ends at most this far inside the right margin.
DEEPEST_INSET = 3
# OCR guesses sizes anew on each line or page. It shows when this share of prose lines differs from
# the one above, and the guesses are then off by up to that share.
UNSTEADY, SIZE_ERROR = 0.3, 0.25
LATIN_WORD = re.compile("[!-~]{1,20}")


@dataclass(frozen=True, slots=True)
class Sheet:
    number: int
    height: float
    boxes: list[Box]


def set_lines(sheets: list[Sheet]) -> list[list[Line]]:
    """The lines of each page."""
    sheets = [replace(sheet, boxes=with_whole_rows(_mended(sheet.boxes))) for sheet in sheets]
    sheets = _steadied(sheets)
    leading = _leading(sheets)
    reaches = sorted(max(box.right for box in sheet.boxes) for sheet in sheets if sheet.boxes)
    margin = reaches[len(reaches) // 2] if reaches else 0
    return [_lines(sheet, leading, margin) for sheet in sheets]


def _mended(boxes: list[Box]) -> list[Box]:
    """Join the pieces of a line, which PDFium breaks at a superscript or a change of font."""
    mended: list[Box] = []
    for box in boxes:
        last = mended[-1] if mended else box
        em = max(last.size, box.size)
        gap = box.left - last.right
        if mended and gap > -em and abs(box.baseline - last.baseline) < 0.6 * em:
            joint = "\t" if gap > 4 * em else "" if _clings(last.text, box.text) else " "
            cell = box.last_cell or (box.left if joint == "\t" else last.last_cell)
            text = last.text + joint + box.text
            mended[-1] = replace(last, text=text, right=box.right, last_cell=cell)
        else:
            mended.append(box)
    return mended


def _clings(before: str, after: str) -> bool:
    """Whether a superscript parts two pieces that have no space between them."""
    return after[0] in f"{RAISED_DIGITS}⁻" or (
        before[-1] in RAISED_DIGITS and after[0] in "/⁄).,;:"
    )


def _steadied(sheets: list[Sheet]) -> list[Sheet]:
    sizes = [box.size for sheet in sheets for box in sheet.boxes if box.is_prose]
    if sum(one != other for one, other in pairwise(sizes)) <= max(UNSTEADY * len(sizes), 10):
        return sheets
    usual = median(sizes)

    def steady(box: Box) -> Box:
        return replace(box, size=usual) if abs(box.size - usual) < SIZE_ERROR * usual else box

    return [replace(sheet, boxes=list(map(steady, sheet.boxes))) for sheet in sheets]


def _leading(sheets: list[Sheet]) -> float:
    """The usual step, in ems, from a long line in mid-sentence to the next."""
    steps = Counter(
        round((below.baseline - above.baseline) / above.size, 1)
        for sheet in sheets
        for above, below in pairwise(sheet.boxes)
        if above.is_prose
        and above.text[-1].isalpha()
        and below.text[0].isalpha()
        and below.baseline > above.baseline
    )
    return max(USUAL_LEADING, steps.most_common(1)[0][0]) if steps else USUAL_LEADING


def _lines(sheet: Sheet, leading: float, margin: float) -> list[Line]:
    boxes = sheet.boxes
    margins = _margins(boxes, margin)
    lines = []
    for index, box in enumerate(boxes):
        text = plain(box.text).strip()
        if not text:
            continue
        step = box.baseline - boxes[index - 1].baseline if index else 0
        following = boxes[index + 1].text if index + 1 < len(boxes) else ""
        next_word = word.end() if (word := LATIN_WORD.match(following)) else 2
        lines.append(
            Line(
                text,
                sheet.number,
                box.size,
                box.bold,
                "row" if "\t" in text else "printed",
                box.left,
                box.baseline / sheet.height,
                spaced=not 0 < step <= PARAGRAPH_STEP * leading * box.size,
                full=box.right + (next_word / 2 + 2) * box.size >= margins[index],
                figures=box.figures,
            )
        )
    return lines


def _margins(boxes: list[Box], usual: float) -> list[float]:
    """The right margin of each box: how far the lines around it in its column reach."""
    rights = [box.right for box in boxes]
    second_column = sum(box.left > usual / 2 and box.is_prose for box in boxes)
    least = 0 if second_column > len(boxes) / 5 else min(usual, max(rights, default=0))
    return [
        max(
            least - DEEPEST_INSET * box.size,
            box.left + NARROWEST_COLUMN * box.size,
            *rights[max(0, index - 3) : index + 4],
        )
        for index, box in enumerate(boxes)
    ]
