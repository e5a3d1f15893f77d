"""Feed damaged files to each parser. It must give a result or one of our own errors.

python -m benchmarks.fuzz [PARSER ...] [--seconds 600] [--seed 0]
"""

import argparse
import io
import re
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count, pairwise
from pathlib import Path

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from benchmarks import fuzz_seeds
from graphdb.errors import NormgraphError
from graphdb.text.citations import Context, find_citations
from graphdb.text.lookup import parse_lookup
from graphdb.text.quantities import find_limits, find_quantities, same_amount
from ingest.document import read_document
from ingest.people.findings import Inclusions
from ingest.people.reading import is_people_file, read_people
from ingest.readers.clause_table import read_clause_table
from ingest.sources.files import SourceFile
from ingest.sources.walk import walk_or_fail
from ingest.tasks.reading import read_tasks

BATCH = 100
# The seeds take milliseconds, so an input that takes this many CPU seconds has found a hang.
SLOWEST = 5
SLOWEST_PDF = 60  # a page whose text is damaged goes to OCR
TOKEN = re.compile(rb'"[^"\n]{0,40}"|\d+|[A-Za-z]+|[\xc0-\xff][\x80-\xbf]*|.', re.DOTALL)
# What parsers trip over: syntax, digits that are not ASCII, and numbers and types out of range.
HAZARDS = (
    *"\0\t\n\r\f \"',;|.-/<>&[]{}()#*\\²½٣〇ǅİ\u2028\ufeff\ufffe𝐴第、",
    *("", "0", "-1", "1e999", "nan", "inf", "9" * 20, "9" * 400, "9" * 5000, "0.0", "1/0"),
    *("(" * 2000, "[" * 2000, "1e308"),
    *("null", "true", "[]", "{}", '""', '"\\ud800"', "&#0;", "=?x?b?=?=", "Annex A", "\n1.1 "),
)
HAZARD_BYTES = (*(text.encode() for text in HAZARDS), b"\xff", b"\xff" * 4, b"\0" * 4)


@contextmanager
def on_disk(name: str, data: bytes) -> Iterator[list[Path]]:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(data)
        yield [path]


def archives(name: str, data: bytes) -> object:
    with on_disk(name, data) as paths:
        return list(walk_or_fail(paths, lambda _: True))


def tasks(name: str, data: bytes) -> object:
    return read_tasks([SourceFile(name, name, data, named=True)])


def people(name: str, data: bytes) -> object:
    with on_disk(name, data) as paths:
        return list(read_people(walk_or_fail(paths, is_people_file), Inclusions()))


def citations(_: str, data: bytes) -> object:
    text = data.decode(errors="replace")
    return find_citations(text, Context(frozenset({"4.3.2", "B"}))), parse_lookup(text)


def quantities(_: str, data: bytes) -> object:
    text = data.decode(errors="replace")
    return find_limits(text), [same_amount(*pair) for pair in pairwise(find_quantities(text))]


Parser = Callable[[str, bytes], object]
PARSERS: dict[str, tuple[Parser, Callable[[], fuzz_seeds.Files]]] = {
    "documents": (read_document, fuzz_seeds.documents),
    "tables": (read_clause_table, fuzz_seeds.tables),
    "archives": (archives, fuzz_seeds.archives),
    "tasks": (tasks, fuzz_seeds.tasks),
    "people": (people, fuzz_seeds.people),
    "citations": (citations, fuzz_seeds.citations),
    "quantities": (quantities, fuzz_seeds.quantities),
}


@st.composite
def edited(draw: st.DrawFn, data: bytes) -> bytes:
    """The data with a few of its words, numbers or bytes replaced, moved, repeated or cut."""
    tokens = TOKEN.findall(data) or [b""]
    places = st.sampled_from(range(len(tokens)))  # unlike `integers`, evenly spread
    for _ in range(draw(st.integers(1, 5))):
        at, new = draw(places), draw(st.sampled_from(HAZARD_BYTES) | st.binary(max_size=2))
        old = tokens[at]
        overwritten = new[: len(old)] + old[len(new) :]  # keeps a binary format's offsets
        choices = (new, new + old, overwritten, tokens[draw(places)], old[:300] * 300)
        tokens[at] = draw(st.sampled_from(choices))
    return b"".join(tokens[: draw(places) if draw(st.integers(0, 9)) == 9 else None])


@st.composite
def damaged(draw: st.DrawFn, files: fuzz_seeds.Files) -> tuple[str, bytes]:
    """One of the files, edited. A checksum stops most edits to a zip, so its parts get some."""
    name = draw(st.sampled_from(sorted(files)))
    if not files[name].startswith(b"PK") or draw(st.integers(0, 2)) == 0:
        return name, draw(edited(files[name]))
    with zipfile.ZipFile(io.BytesIO(files[name])) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    part = draw(st.sampled_from([part for part in parts if len(parts[part]) < 50_000]))
    return name, fuzz_seeds.zipped(parts | {part: draw(edited(parts[part]))})


def fuzz(parse: Parser, files: fuzz_seeds.Files, batch: int) -> tuple[int, int]:
    """How many inputs one batch tried, and how many of them gave a result. A fault is raised."""
    tried = read = 0

    @seed(batch)
    @settings(
        max_examples=BATCH, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    @given(damaged(files))
    def survives(file: tuple[str, bytes]) -> None:
        nonlocal tried, read
        tried, start = tried + 1, time.thread_time()
        with suppress(NormgraphError):
            parse(*file)
            read += 1
        took = time.thread_time() - start
        if took > (SLOWEST_PDF if file[0].endswith(".pdf") else SLOWEST):
            raise TimeoutError(f"It took {took:.0f} s.")

    survives()
    return tried, read


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parsers", nargs="*", metavar="PARSER", help=", ".join(PARSERS))
    parser.add_argument("--seconds", type=float, default=600, help="CPU time for each parser")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if unknown := set(arguments.parsers) - set(PARSERS):
        parser.error(f"no such parser: {', '.join(sorted(unknown))}")
    for name in arguments.parsers or PARSERS:
        parse, seeds = PARSERS[name]
        files, batches, tallies = seeds(), count(arguments.seed), []
        end = time.process_time() + arguments.seconds
        while not tallies or time.process_time() < end:
            tallies.append(fuzz(parse, files, next(batches)))
        tried, read = map(sum, zip(*tallies, strict=True))
        print(f"{name}: {tried} inputs, {read} read, {tried - read} refused, no fault", flush=True)


if __name__ == "__main__":
    main()
