import re

import pytest

from benchmarks.fuzz import PARSERS, fuzz
from graphdb.errors import InputError


@pytest.mark.parametrize("name", PARSERS)
def test_a_damaged_file_gives_a_result_or_our_own_error(name):
    parse, seeds = PARSERS[name]
    files = seeds()
    for file in files.items():
        assert parse(*file)
    tried, read = fuzz(parse, files, batch=0)
    assert 0 < read <= tried


def test_the_fuzzer_finds_a_fault():
    with pytest.raises(ValueError, match="int"):
        fuzz(lambda name, data: int(data), {"a": b"12"}, batch=0)


def test_a_long_run_of_blank_lines_is_no_hang():
    parse, _ = PARSERS["tasks"]
    with pytest.raises(InputError, match="no header row"):  # its square took three minutes
        parse("edges.csv", b"\n" * 400_000 + b"nothing")


@pytest.mark.parametrize("size", [b"10" * 300, b"10" * 300 + b".0"], ids=["whole", "decimal"])
def test_text_at_no_finite_place_is_still_read(size):
    parse, seeds = PARSERS["documents"]
    damaged = re.sub(rb"/R \d+ Tf", b"/R " + size + b" Tf", seeds()["plain.pdf"])
    assert size in damaged
    assert parse("plain.pdf", damaged).clauses


def test_a_workbook_whose_parts_lie_before_its_start_is_damaged():
    parse, seeds = PARSERS["tables"]
    book = seeds()["a.xlsx"]
    with pytest.raises(InputError, match="damaged"):
        parse("a.xlsx", book[:-6] + (2**24).to_bytes(4, "little") + book[-2:])
