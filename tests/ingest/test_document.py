import json
import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.outlines import compare, is_conserved
from graphdb.errors import InputError, LimitError
from ingest import document
from ingest.clauses.tree import split_clauses
from ingest.document import read_document, read_lines
from ingest.readers.formats import SUFFIXES

WORDS = ["bolt", "shall", "hold", "4.2", "12", "mm", "the", "Annex", "B", "load", "(see", "3)"]
sentences = st.lists(st.sampled_from(WORDS), max_size=40).map(lambda w: f"The {' '.join(w)} ends.")


@st.composite
def standards(draw):
    """Clauses as (number, title, text), numbered without gaps."""
    path, clauses = [0], []
    for depth in draw(st.lists(st.integers(1, 3), min_size=1, max_size=10)):
        path = [*path, 0][: min(depth, len(path) + 1) if clauses else 1]
        path[-1] += 1
        title = draw(st.sampled_from(["Scope", "Proof load", "Größe", "Tests of M12 bolts"]))
        text = "\n".join(draw(st.lists(sentences, min_size=1, max_size=3)))
        clauses.append((".".join(map(str, path)), title, text))
    return clauses


def written(clauses, suffix):
    heading, paragraph = {
        ".txt": ("{}", lambda text: textwrap.fill(text, 72)),
        ".md": ("## {}", str),
        ".html": ("<h2>{}</h2>", "<p>{}</p>".format),
    }[suffix]
    return "\n\n".join(
        block
        for number, title, text in clauses
        for block in (heading.format(f"{number} {title}"), *map(paragraph, text.split("\n")))
    )


@given(
    standards(),
    st.sampled_from([".txt", ".md", ".html"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_a_standard_is_read_back_however_it_was_saved(clauses, suffix, encoding, line_end):
    data = written(clauses, suffix).replace("\n", line_end).encode(encoding)
    found = read_document(f"A{suffix.upper()}", data).clauses
    assert [(c.number, c.title, " ".join(c.text.split())) for c in found] == [
        (number, title, " ".join(text.split())) for number, title, text in clauses
    ]


STARTS = [
    "",
    "",
    "1",
    "2.",
    "2.1",
    "1.1.1",
    "Annex A",
    "A.1",
    "§ 3",
    "第一条",
    "#",
    "- ",
    "|",
    "   ",
]
ENDS = [
    "",
    "Scope",
    "General. It shall hold.",
    "(informative)",
    "范围",
    "x " * 40,
    "a\tb\tc",
    "NOTE",
]
rows = st.builds("{} {}".format, st.sampled_from(STARTS), st.sampled_from(ENDS))


@given(st.lists(rows, max_size=30), st.sampled_from(["a.txt", "a.md"]))
def test_no_text_is_lost_or_repeated_in_any_jumble(lines, name):
    read = read_lines(name, "\n".join([*lines, "End."]).encode()).lines
    clauses, _ = split_clauses(read)
    assert is_conserved(read, clauses)
    assert all(c.parent is None or c.parent < place for place, c in enumerate(clauses))


def test_the_conservation_check_sees_a_lost_and_a_repeated_clause():
    lines = read_lines("a.txt", b"1 Scope\n\nBolts.\n\n2 Loads\n\nHigh.").lines
    clauses, _ = split_clauses(lines)
    assert not is_conserved(lines, clauses[:1])
    assert not is_conserved(lines, clauses + clauses[1:])


@given(st.one_of(st.binary(), st.text().map(str.encode)), st.sampled_from(sorted(SUFFIXES)))
def test_any_bytes_give_clauses_or_one_line(data, suffix):
    try:
        assert read_document(f"a{suffix}", data).clauses
    except InputError as error:
        assert re.fullmatch(r"[^\n]+\.", str(error))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", b" \n\n", "no text"),
        ("a.html", b"<script>go()</script>", "no text"),
        ("a.txt", bytes(range(256)), "not a text file"),
        ("a.txt", b"%PDF-1.4\n1 0 obj", "is a PDF"),
        ("a.pdf", b"%PDF-1.4 cut short", "damaged"),
        ("a.docx", b"PK\x03\x04 cut short", "damaged"),
        ("a.docx", b"\xd0\xcf\x11\xe0 compound file", "encrypted"),
        ("a.dwg", b"drawing", "not supported"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(name, data, cause):
    with pytest.raises(InputError, match=cause):
        read_document(name, data)


def test_a_file_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(document, "LARGEST_FILE", 5)
    with pytest.raises(LimitError):
        read_document("a.txt", b"1 Scope")


@pytest.mark.parametrize(
    "name",
    [
        *("ECSS-Q-ST-70-36C.pdf", "UFC-3-130-04.pdf", "JTT-1078-2016.pdf", "CCAR-27.pdf"),
        *("FHS-3.0.txt", "FHS-3.0.html", "3MF-Core-1.2.docx", "OASIS-OpenC2-1.0.md"),
    ],
)
def test_real_standards_match_their_outlines(shared, name):
    folder = shared / "standards"
    outlines = map(json.loads, (folder / "outlines.jsonl").read_text("utf-8").splitlines())
    lines = read_lines(name, (folder / "files" / name).read_bytes()).lines
    clauses, _ = split_clauses(lines)
    outline = next(outline for outline in outlines if outline["file"] == name)
    assert compare(outline, [clause.number for clause in clauses]) == (1, "missed [], added []")
    assert is_conserved(lines, clauses)
