"""Input past each stated limit is refused by a process that is short of memory and time."""

import json
import os
import re
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from benchmarks.fuzz_seeds import examples, workbook, zipped
from ingest.document import LARGEST_FILE
from ingest.readers.grids import MOST_CELL_CHARACTERS
from ingest.readers.html import DEEPEST
from ingest.readers.pdf.reader import MOST_PAGES
from ingest.readers.word.package import LARGEST_UNPACKED
from ingest.readers.workbook_limits import MOST_WORKBOOK_BYTES
from ingest.sources.archives import ALWAYS_ALLOWED_BYTES, MOST_MEMBERS
from ingest.tasks.drafts import MOST_TASKS

READ_ALL = """
import json, resource, sys, time
from pathlib import Path
from graphdb.errors import InputError
from ingest.document import read_file
from ingest.readers.formats import SUFFIXES
from ingest.readers.clause_table import read_clause_table
from ingest.sources.walk import walk_or_fail
from ingest.tasks.reading import read_tasks

resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
for path in Path(sys.argv[1]).iterdir():
    start = time.process_time()
    try:
        if path.suffix in SUFFIXES:
            read_file(path)
        elif path.stem == "tasks":
            read_tasks(walk_or_fail([path], bool))
        else:
            [read_clause_table(file.name, file.data) for file in walk_or_fail([path], bool)]
    except InputError as error:
        print(json.dumps([path.name, str(error), time.process_time() - start]))
"""
REFUSALS = {
    "large.txt": "over 500 MB",
    "long.pdf": "20,000 pages",
    "unpacks.docx": "unpacks to more",
    "deep.html": "nested",
    "deep.md": "nested",
    "unpacks.xlsx": "unpacks to more",
    "stray.xlsx": "cells",
    "nearer.xlsx": "cells",
    "deep.jsonl": "nested",
    "wide.jsonl": "cells",
    "cell.csv": "characters",
    "expands.zip": "expands",
    "many.zip": "200,000 files",
    "tasks.csv": "tasks. Split",
}


def declaring(packed, size):
    """The zip, with its first entry claiming this size."""
    data = bytearray(packed)
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, size)
    return data


def repeating(count):
    """A zip whose directory lists one empty file this many times."""
    entry, directory, end = re.split(b"(?=PK\x01\x02|PK\x05\x06)", zipped({"a": b""}))
    size = struct.pack("<I", len(directory) * count)
    return entry + directory * count + end[:12] + size + end[16:]


def with_stray_cell(path, place):
    path.write_bytes(workbook(["text"], ["Bolts hold.", 1]))
    with zipfile.ZipFile(path) as book:
        return zipped({n: book.read(n).replace(b'"B2"', place) for n in book.namelist()})


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    folder, pages = tmp_path_factory.mktemp("limits"), MOST_PAGES + 1
    [word] = examples("standards/*.docx").values()
    files = {
        "large.txt": "",
        "long.pdf": "%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n2 0 obj "
        f"<</Type /Pages /Kids [{'3 0 R ' * pages}] /Count {pages}>> endobj\n"
        "3 0 obj <</Type /Page /Parent 2 0 R>> endobj\ntrailer <</Root 1 0 R>>",
        "unpacks.docx": declaring(word, LARGEST_UNPACKED + 1),
        "deep.html": "<div>" * 500 * DEEPEST + "a",
        "deep.md": ">" * 500 * DEEPEST + "a",
        "unpacks.xlsx": declaring(workbook(["text"]), MOST_WORKBOOK_BYTES + 1),
        "stray.xlsx": with_stray_cell(folder / "stray.xlsx", b'"XFD1048576"'),
        "nearer.xlsx": with_stray_cell(folder / "nearer.xlsx", b'"CA1048576"'),
        "deep.jsonl": "[" * 100_000,
        "wide.jsonl": "".join(f'{{"{n}": 1}}\n' for n in range(30_000)),
        "cell.csv": "text\n" + "a" * (MOST_CELL_CHARACTERS + 1),
        "expands.zip": declaring(zipped({"a": b""}), ALWAYS_ALLOWED_BYTES + 1),
        "many.zip": repeating(MOST_MEMBERS + 1),
        "tasks.csv": "id,name\n" + "".join(f"{n},Step {n}\n" for n in range(MOST_TASKS + 1)),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    os.truncate(folder / "large.txt", LARGEST_FILE + 1)
    command = [sys.executable, "-c", READ_ALL, folder]
    run = subprocess.run(
        command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, check=True, timeout=300
    )
    return {name: rest for name, *rest in map(json.loads, run.stdout.splitlines())}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize("name", REFUSALS)
def test_input_past_a_limit_is_refused_in_5_seconds_and_2_gib(refusals, name):
    message, seconds = refusals[name]
    assert REFUSALS[name] in message
    assert seconds < 5
