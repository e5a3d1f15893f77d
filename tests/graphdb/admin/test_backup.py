import zipfile

import pytest

from graphdb.admin.backup import backup
from graphdb.errors import StoreError
from graphdb.records.decisions import Decision
from graphdb.store.decisions import append_decisions


def test_a_backup_is_private_and_holds_no_secret_or_unrelated_node(used, tmp_path):
    saved = backup(used, tmp_path / "b.zip")
    with zipfile.ZipFile(saved.path) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert used.graph.address.password.encode() not in content
    assert (b"P-1" in content, b"P-2" in content) == (True, False)
    assert "touch none of normgraph's" in saved.notes[0]
    assert (tmp_path / "b.zip").stat().st_mode & 0o077 == 0


def test_a_missing_original_is_reported(used, tmp_path, query):
    [(sha256,)] = query("MATCH (doc:Doc {id: 'b.txt'}) RETURN doc.sha256")
    (used.home.originals / sha256).unlink()
    assert "1 of the documents, such as b.txt" in backup(used, tmp_path / "b.zip").notes[0]


def test_a_change_during_the_backup_leaves_the_earlier_one(used, tmp_path):
    def decide(stage, *_):
        if stage == "Saving relationships":
            append_decisions(used.graph, [Decision("note", "b.txt", "meanwhile")])

    (tmp_path / "b.zip").write_bytes(b"earlier")
    with pytest.raises(StoreError, match="changed during the backup"):
        backup(used, tmp_path / "b.zip", overwrite=True, progress=decide)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"earlier"]


@pytest.mark.parametrize("action", ["backup", "restore"])
@pytest.mark.parametrize("name", ["missing/b.zip", "."])
def test_an_unusable_path_gets_one_line(kb, cli, tmp_path, action, name):
    result = cli("db", action, tmp_path / name)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert str(tmp_path / name) in result.stderr
