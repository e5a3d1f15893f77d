"""Clause trees of real standards: accuracy, conservation of text, and speed.

python -m benchmarks.outlines --data DIR [--only accuracy|conservation|speed]
"""

import json
import re
import tarfile
import time
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

import pypdfium2 as pdfium

from benchmarks.parts import run_parts
from graphdb.records.documents import Clause
from ingest.clauses.numbers import FIRST_ANNEX, parse_number
from ingest.clauses.tree import body_lines, split_clauses
from ingest.document import read_document, read_lines
from ingest.readers.characters import plain
from ingest.readers.lines import Line
from ingest.readers.pdf.layer import TextLayer
from ingest.readers.pdf.scans import is_scan

PAPER_HEADING = re.compile(r"(?:Appendix )?((?:\d+|[A-Z](?=\.))(?:\.\d+)*)\.?\s+\S")


def paper_numbers(lines: Iterable[Line]) -> list[str]:
    """The paper's rule: after 2.2 only 2.2.1, 2.3 or 3 is a heading. Annex A may follow any."""
    numbers, last = [], [0]
    for line in lines:
        is_indented_text = line.left and not line.size
        if not is_indented_text and (match := PAPER_HEADING.match(line.text)):
            parts = match[1].split(".")
            path = [int(part) if part.isdecimal() else FIRST_ANNEX + ord(part) for part in parts]
            successors = [[*last, 1], *([*last[:i], n + 1] for i, n in enumerate(last))]
            if path in successors or (parts == ["A"] and 0 < last[0] < FIRST_ANNEX):
                numbers.append(match[1])
                last = path
    return numbers


def compare(outline: dict[str, Any], numbers: Iterable[str | None]) -> tuple[float, str]:
    """F1 of the set of numbers, down to the depth to which the outline is complete."""

    def scored(labels: Iterable[str | None]) -> set[str]:
        return {
            label
            for label in filter(None, labels)
            if len(re.split("[.-]", label))
            <= outline["depth" if label[0].isdigit() else "annex_depth"]
        }

    true, found = scored(clause["number"] for clause in outline["clauses"]), scored(numbers)
    differences = f"missed {sorted(true - found)}, added {sorted(found - true)}"
    return 2 * len(true & found) / (len(true) + len(found)), differences


def letters(texts: Iterable[str]) -> str:
    return re.sub(r"[\W_]+", "", "".join(texts))


def flat_letters(texts: Iterable[str]) -> Counter[str]:
    """How often each letter occurs, raised or not."""
    return Counter(letters(unicodedata.normalize("NFKC", text) for text in texts))


def is_conserved(lines: Sequence[Line], clauses: Sequence[Clause]) -> bool:
    """Whether the clauses hold every letter and digit of the body once, in order."""
    flat, position = letters(line.text for line in body_lines(lines)), 0
    # "Annex A" is printed, and "A" is kept.
    prefixes = {
        (number.label, letters([line.text.removesuffix(number.rest)]))
        for line in lines
        if (number := parse_number(line.text))
    }
    spellings: dict[str | None, list[str]] = {None: [""]}
    for label, prefix in sorted(prefixes):
        spellings.setdefault(label, []).append(prefix)
    for clause in clauses:
        text = letters([clause.title, clause.text])
        fitting = [p for p in spellings[clause.number] if flat.startswith(p + text, position)]
        if not fitting:
            return False
        position += len(max(fitting, key=len) + text)
    return position == len(flat)


def unexplained(lines: Sequence[Line]) -> list[Line]:
    """Dropped lines that could be body text: over three words, which occur nowhere else."""
    body = body_lines(lines)
    kept = set(map(id, body))
    dropped = [line for line in lines if id(line) not in kept and line.role != "margin"]

    def wording(line: Line) -> str:
        return re.sub(r"[\W\d_]+", "", line.text).lower()

    elsewhere = "".join(map(wording, body))
    repeats = Counter(map(wording, dropped))
    return [
        line
        for line in dropped
        if line.role != "contents"
        and len(re.findall(r"[^\W\d]{2,}", line.text)) > 3
        and not re.search(r"\d$|\.{4}|(\. ){3}", line.text)
        and repeats[wording(line)] == 1
        and wording(line) not in elsewhere
    ]


def rfcs(folder: Path) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(folder / "rfc-2600.tar.xz") as archive:
        for member in archive:
            if file := archive.extractfile(member):
                yield Path(member.name).name, file.read()


def text_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    """The files without scanned pages, whose reading does not depend on OCR."""
    for path in sorted((folder / "files").iterdir()):
        pages = pdfium.PdfDocument(path) if path.suffix == ".pdf" else ()
        if not any(is_scan(page, TextLayer(page).text) for page in pages):
            yield path.name, path.read_bytes()


def bare_text(data: bytes) -> list[str]:
    return [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(data)]


def accuracy(folder: Path) -> None:
    rows = (folder / "outlines.jsonl").read_text(encoding="utf-8").splitlines()
    outlines = {outline["file"]: outline for outline in map(json.loads, rows)}
    others = ((path.name, path.read_bytes()) for path in sorted((folder / "files").iterdir()))
    for group, files in (("RFCs", rfcs(folder)), ("others", others)):
        ours, papers = [], []
        for name, data in files:
            if name in outlines:
                lines = read_lines(name, data).lines
                f1, differences = compare(
                    outlines[name], (c.number for c in split_clauses(lines)[0])
                )
                ours.append(f1)
                papers.append(compare(outlines[name], paper_numbers(body_lines(lines)))[0])
                if f1 < 1:
                    print(f"  {name}: F1 {f1:.3f}, {differences}")
        for method, scores in (("best chain", ours), ("paper's rule", papers)):
            right = f"{scores.count(1)} of {len(scores)} fully right"
            print(f"{group}, {method}: {right}, mean F1 {mean(scores):.4f}")


def conservation(folder: Path) -> None:
    for group, files in (("others", text_files(folder)), ("RFCs", rfcs(folder))):
        tally: Counter[str] = Counter()
        for name, data in files:
            lines = read_lines(name, data).lines
            tally["files"] += 1
            tally["conserved"] += is_conserved(lines, split_clauses(lines)[0])
            if name.endswith(".pdf"):
                bare = flat_letters(map(plain, bare_text(data)))
                read = flat_letters(line.text for line in lines)
                tally["letters unlike PDFium's"] += ((bare - read) + (read - bare)).total()
            for line in unexplained(lines):
                tally["dropped lines to check"] += 1
                print(f"  {name}, page {line.page}: {line.text[:80]!r}")
        print(f"{group}: {dict(tally)}")


def speed(folder: Path) -> None:
    pages, bare, ours = 0, 0.0, 0.0
    for name, data in text_files(folder):
        if name.endswith(".pdf"):
            start = time.process_time()
            pages += len(bare_text(data))
            middle = time.process_time()
            read_document(name, data)
            bare, ours = bare + middle - start, ours + time.process_time() - middle
    print(f"PDF: {pages} pages, {pages / ours:.0f} a CPU second; bare pypdfium2 {pages / bare:.0f}")
    print(f"PDF: {ours / bare:.2f} times the bare extraction")
    files = list(rfcs(folder))
    start = time.process_time()
    clauses = sum(len(read_document(name, data).clauses) for name, data in files)
    print(f"RFCs: {len(files)} files, {clauses} clauses, {time.process_time() - start:.1f} CPU s")


if __name__ == "__main__":
    run_parts(__doc__, {part.__name__: part for part in (accuracy, conservation, speed)})
