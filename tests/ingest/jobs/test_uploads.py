"""Uploads: kept where they belong, replacing only on request, and loaded whoever is watching."""

import time
from contextlib import closing, suppress

from hypothesis import given
from hypothesis import strategies as some

from graphdb.errors import InputError
from graphdb.records.progress import silent
from graphdb.store.documents import find_doc, list_docs
from graphdb.store.teams import read_teams
from ingest.jobs.background import Uploads
from ingest.jobs.records import staging_folder
from ingest.jobs.uploads import Upload, load_staged, namesakes, stage
from ingest.load import load
from ingest.people.importing import import_designers
from ingest.people.uploaded import people_folders
from tests.standards import random_standard, write_all


def spec(seed, name="spec.txt"):
    return Upload(name, random_standard(seed).encode())


@given(some.lists(some.text("ab./\\:C\0 ", max_size=12), min_size=1, max_size=4))
def test_no_name_leads_out_of_the_folder_or_onto_another_file(tmp_path_factory, names):
    top = tmp_path_factory.mktemp("top")
    folder = top / "a" / "b" / "staged"
    paths = []
    with suppress(InputError):
        paths = stage(folder, [Upload(name, str(n).encode()) for n, name in enumerate(names)])
    assert all(file.is_relative_to(folder) for file in top.rglob("*") if file.is_file())
    assert len({path.read_bytes() for path in paths}) == len(paths)


def test_different_files_of_one_name_are_both_staged(tmp_path):
    paths = stage(tmp_path, [spec(1), spec(2), spec(1), spec(3, "in/.git/spec.txt")])
    assert [path.relative_to(tmp_path).as_posix() for path in paths] == ["spec.txt", "(2)/spec.txt"]


def test_a_namesake_is_replaced_only_if_it_is_clear_which():
    held = ["/old/a/spec.txt", "/old/b.zip!/b/spec.txt", "/old/other.txt"]
    assert namesakes(["/new/b/spec.txt", "/new/other.txt"], held) == {
        "/old/b.zip!/b/spec.txt": "/new/b/spec.txt",
        "/old/other.txt": "/new/other.txt",
    }
    assert namesakes(["/new/spec.txt", "/new/1/other.txt", "/new/2/other.txt"], held) == {}


def test_an_upload_replaces_on_request_and_never_touches_the_users_folder(kb, tmp_path):
    def upload(turn, file, replacing):
        stage(tmp_path / turn, [file])
        (report,) = load_staged(kb, tmp_path / turn, replacing, silent).files
        return report.path, report.status, report.docs

    own = write_all(tmp_path / "own", {"spec.txt": random_standard(1)})
    load(kb, [own])
    assert upload("1", Upload("spec.txt", b""), True) == ("spec.txt", "failed", ())
    assert find_doc(kb, "spec.txt").source == str(own / "spec.txt")
    assert upload("2", spec(2), True) == ("spec.txt", "replaced", ("spec.txt",))
    assert (own / "spec.txt").read_text() == random_standard(1)
    assert upload("3", spec(3), False) == ("spec.txt", "loaded", ("spec.txt~2",))


def test_a_job_that_the_app_left_is_finished_by_the_next(kb):
    with closing(Uploads(kb.home)) as uploads:
        job = uploads.submit([spec(1), Upload("empty.txt", b"")], "R. Viewer")
    assert not uploads.jobs()[0].is_over
    deadline = time.monotonic() + 600
    with closing(Uploads(kb.home)) as uploads:
        while not uploads.jobs()[0].is_over and time.monotonic() < deadline:
            time.sleep(0.1)
    ended = uploads.jobs()[0]
    assert (ended.id, ended.state, ended.by) == (job.id, "done", "R. Viewer")
    assert {f.path: f.status for f in ended.files} == {"spec.txt": "loaded", "empty.txt": "failed"}
    assert [doc.id for doc in list_docs(kb)] == ["spec.txt"]
    assert not staging_folder(kb.home, job.id).exists()


def test_a_file_of_people_replaces_its_namesake_only_on_request(kb):
    def upload(team, replacing):
        with people_folders(kb, ["ties.csv"], replacing) as [folder]:
            ties = f"source,target,team\n{team}1,{team}2,{team}\n".encode()
            import_designers(kb, stage(folder, [Upload("ties.csv", ties)]))
        assert not folder.exists()
        return [team.name for team in read_teams(kb)]

    assert upload("A", False) == ["A"]
    assert upload("B", False) == ["A", "B"]
    assert upload("C", True) == ["A", "C"]
    with people_folders(kb, ["ties.csv", "new.csv"], replacing=True) as folders:
        assert [folder.name for folder in folders] == ["people-2", "people-1"]
