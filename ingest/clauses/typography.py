"""How a document sets its body text, against which a heading stands out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ingest.clauses.paragraphs import same_size
from ingest.readers.lines import Line

# This many lines, spread over the document, show its habits.
SAMPLE = 2000


@dataclass(frozen=True, slots=True)
class Typography:
    size: float
    bold: bool
    indent: float  # of plain text whose headings hang in the margin; otherwise 0
    has_headings: bool  # in markup
    is_tabular: bool  # the clauses themselves are in a table
    is_spaced: bool  # white space parts its paragraphs

    def is_larger(self, line: Line) -> bool:
        return line.size > self.size and not same_size(line.size, self.size)

    def is_smaller(self, line: Line) -> bool:
        return 0 < line.size < self.size and not same_size(line.size, self.size)

    def is_bolder(self, line: Line) -> bool:
        return line.bold and not self.bold

    def hangs(self, line: Line) -> bool:
        return line.left < self.indent

    def stands_out(self, line: Line) -> bool:
        return self.is_larger(line) or self.is_bolder(line) or self.hangs(line)


def typography(lines: Sequence[Line]) -> Typography:
    sample = lines[:: len(lines) // SAMPLE + 1]
    prose = [line for line in sample if line.role not in ("row", "code", "heading")] or sample
    fonts: Counter[tuple[float, bool]] = Counter()
    for line in prose:
        fonts[line.size, line.bold] += len(line.text)
    size, bold = max(fonts, key=fonts.__getitem__, default=(0, False))
    lefts = sorted(line.left for line in prose if line.full and not line.size)
    indent = lefts[len(lefts) // 5] if lefts else 0
    in_rows = sum(len(line.text) for line in sample if line.role == "row")
    return Typography(
        size,
        bold,
        indent=indent if any(line.left < indent for line in lines) else 0,
        has_headings=sum(line.role == "heading" for line in lines) > 1,
        is_tabular=in_rows > 0.7 * sum(len(line.text) for line in sample),
        is_spaced=sum(line.spaced for line in sample[1:]) > len(sample) / 8,
    )
