"""Collections of odd shapes, made from real text. Each is written into an empty folder.

Tables under ``topics/`` are for ``topics import``, and everything under ``load/`` is loaded.
"""

import csv
import random
import shutil
import tarfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import pypdfium2 as pdfium

from benchmarks.text_sets import read_jsonl, read_judgements
from graphdb.text.sentences import sentences
from tests.standards import standard, write_all

EXAMPLES = Path(__file__).parent.parent / "examples"
PAGES, TINY_FILES, COPIES, TOPICS = 1000, 50_000, 5000, 100
LONG_PDFS = ("MIL-STD-461G", "NASA-STD-6016B", "ITU-T-T.81", "UFC-3-301-01", "ECSS-E-ST-32C-Rev1")
CHINESE = ("CCAR-27", "GBT-28181-2016", "GBT-38629-2020", "GBT-5795-2002", "GBT-5795-2006")


def example(_: Path, folder: Path) -> None:
    shutil.copytree(EXAMPLES / "standards", folder / "load")
    (folder / "topics").mkdir()
    for name in ("topics.csv", "labels.csv"):
        shutil.copy(EXAMPLES / name, folder / "topics")


def rfcs(data: Path, folder: Path) -> None:
    with tarfile.open(data / "standards" / "rfc-2600.tar.xz") as archive:
        archive.extractall(folder / "load", filter="data")


def long_pdf(data: Path, folder: Path) -> None:
    """Real standards bound into one file."""
    book = pdfium.PdfDocument.new()
    while len(book) < PAGES:
        for name in LONG_PDFS:
            part = pdfium.PdfDocument(data / "standards" / "files" / f"{name}.pdf")
            if room := PAGES - len(book):
                book.import_pages(part, list(range(min(len(part), room))))
    (folder / "load").mkdir()
    book.save(folder / "load" / "book.pdf")


def tiny_files(data: Path, folder: Path) -> None:
    """Each holds two sentences of a regulation."""
    pool, chance = _sentences(data), random.Random(0)
    texts = (" ".join(chance.sample(pool, 2)) for _ in range(TINY_FILES))
    write_all(folder / "load", {f"{n // 1000}/note-{n}.txt": text for n, text in enumerate(texts)})


def chinese(data: Path, folder: Path) -> None:
    """Five standards, and the clauses of building codes."""
    rows = read_jsonl(data / "text" / "topics" / "civilrules-zh" / "items.jsonl")
    _table(folder / "load" / "codes.csv", ["text"], ([row["text"]] for row in rows))
    for name in CHINESE:
        shutil.copy(data / "standards" / "files" / f"{name}.pdf", folder / "load")


def identical_clauses(data: Path, folder: Path) -> None:
    """A hundred documents, nearly all of whose clauses are one and the same."""
    same = "Marking", "Each part shall be marked with its number, in letters of at least 3 mm."
    own = random.Random(0).sample(_sentences(data), 100)
    texts = (
        standard(f"NMS {n}00:2020", ("Scope", text), *[same] * (COPIES // 100))
        for n, text in enumerate(own, 1)
    )
    write_all(folder / "load", {f"{n}.txt": text for n, text in enumerate(texts)})


def many_topics(data: Path, folder: Path) -> None:
    """Cranfield's abstracts. Its questions are the topics, and its judgements their labels."""
    source = data / "text" / "search" / "cranfield"
    rows = read_jsonl(source / "corpus.jsonl")
    clauses = [(r["_id"], f"volume {n // 50}", r["text"]) for n, r in enumerate(rows) if r["text"]]
    _table(folder / "load" / "abstracts.csv", ["id", "doc", "text"], clauses)
    questions, answers = read_jsonl(source / "queries.jsonl"), read_judgements(source / "qrels.tsv")
    topics = {q["_id"]: q["text"] for q in questions[:TOPICS]}
    named = ((f"Question {id_}", text) for id_, text in topics.items())
    _table(folder / "topics" / "topics.csv", ["name", "description"], named)
    held = {id_ for id_, *_ in clauses}
    labels = ((id_, f"Question {q}") for q in topics for id_ in answers[q] if id_ in held)
    _table(folder / "topics" / "labels.csv", ["target", "topic"], labels)


def _sentences(data: Path) -> list[str]:
    rows = read_jsonl(data / "text" / "search" / "obliqa" / "corpus.jsonl")
    found = (s for row in rows for s in sentences(row["text"]) if 40 < len(s) < 200)
    return sorted({" ".join(sentence.split()) for sentence in found})


def _table(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])


COLLECTIONS: dict[str, Callable[[Path, Path], None]] = {
    "example": example,
    "rfcs": rfcs,
    "long-pdf": long_pdf,
    "tiny-files": tiny_files,
    "chinese": chinese,
    "identical": identical_clauses,
    "topics": many_topics,
}
