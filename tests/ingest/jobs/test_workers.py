import os
import sys
import time

import pytest

from graphdb.errors import InputError
from ingest.jobs import workers
from ingest.jobs.parsing import ParseJob, parse
from tests.standards import random_standard, write_all

GOOD = ParseJob("b.txt", random_standard(1).encode())


class Endless(ParseJob):
    """Keeps the worker that receives it busy, as a loop in a reader would."""

    def __reduce__(self):
        return time.sleep, (600,)


def test_a_file_that_hangs_its_reader_fails_alone(monkeypatch):
    monkeypatch.setattr(workers, "BASE_SECONDS", 1)
    monkeypatch.setattr(workers, "SECONDS_A_MEGABYTE", 1e6)  # the endless file has no size
    hung, good = workers.parse_all([Endless("a.txt", b""), GOOD])
    assert "hung" in str(hung)
    assert len(good[0].clauses) == 7


class Fatal(ParseJob):
    """Ends the worker that receives it, as a fault in a C library would."""

    def __reduce__(self):
        return os._exit, (139,)


def test_a_file_that_crashes_its_reader_fails_alone():
    crashed, *rest = workers.parse_all([Fatal("a.txt", b""), *[GOOD] * 3])
    assert "crashed" in str(crashed)
    assert [len(good[0].clauses) for good in rest] == [7, 7, 7]


def test_a_worker_serves_the_next_load_and_is_replaced_if_it_died_meanwhile(monkeypatch):
    monkeypatch.setattr(workers, "_idle", [])
    for _ in range(2):
        list(workers.parse_all([GOOD]))
    (worker,) = workers._idle
    worker.submit(os._exit, 9)
    (good,) = workers.parse_all([GOOD])
    assert len(good[0].clauses) == 7


def test_a_module_in_the_current_folder_does_not_shadow_ours(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_idle", [])
    monkeypatch.chdir(write_all(tmp_path, dict.fromkeys(["ingest.py", "loky.py"], "raise OSError")))
    (good,) = workers.parse_all([GOOD])
    assert len(good[0].clauses) == 7


def test_a_reader_that_does_not_load_is_not_blamed_on_the_file(monkeypatch):
    monkeypatch.setitem(sys.modules, "ingest.readers.text", None)
    with pytest.raises(InputError, match="Mend the installation"):
        parse(GOOD)
