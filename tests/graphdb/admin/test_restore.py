import json
import random
import zipfile

import pytest

from benchmarks.graph_digest import differences, digest
from graphdb.admin.backup import backup
from graphdb.admin.doctor import check_graph
from graphdb.admin.restore import restore
from graphdb.errors import InputError, StoreError
from graphdb.search.hybrid import search
from graphdb.store.base import KnowledgeBase
from graphdb.store.format import update_record
from ingest.remove import remove

LOCAL_HEADER = 50  # bytes before a member's data, besides its name
MADE_TO = "MATCH (part:Part)-[:MADE_TO]->(item) RETURN part.number, part.stock, item.id"


@pytest.fixture
def file(used, tmp_path):
    backup(used, tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def test_an_empty_home_becomes_identical(used, empty, query, cli, tmp_path):
    update_record(used.graph, item_neighbours=7, unfinished=True)
    query("MATCH (part:Part {number: 'P-2'}) DELETE part")
    expected, hits = digest(used), search(used, "steel shaft")
    assert cli("db", "backup", tmp_path / "b.zip", "--json").data["files"] == 3
    empty()
    query("MATCH (part:Part) DELETE part")
    assert cli("db", "restore", tmp_path / "b.zip").exit_code == 0
    assert differences(expected, digest(used)) == []
    assert [hit.id for hit in search(used, "steel shaft")] == [hit.id for hit in hits] != []
    assert [check for check in check_graph(used) if check.status == "problem"] == []


def test_every_kind_of_property_survives(used, query, tmp_path):
    query(
        """MATCH (doc:Doc {id: 'a.txt'}) SET doc += {
            whole: 1, real: 1.0, huge: 9223372036854775807, nan: 0.0 / 0, low: [-1.0 / 0, -0.0],
            nothing: [], truths: [true], text: '\\u0000\\u2028𝔘', bytes: $bytes,
            doubles: [n IN range(1, 40) | n / 10.0], singles: [n IN range(1, 40) | n / 4.0],
            dates: [date('0001-01-01')], time: time('10:00:00.123456789-03:30'),
            local: localtime('00:00'), naive: localdatetime('2020-02-29T01:02:03.000000004'),
            offset: datetime('2020-01-01T00:00+05:45'), utc: datetime('2020-01-01T00:00Z'),
            twice: datetime('2021-10-31T02:30:00.000000001+01:00[Europe/Berlin]'),
            spans: [duration({months: -1, days: 45, seconds: -1.5})],
            flat: point({x: 1, y: 2}), high: point({latitude: 1, longitude: 2, height: 3})}""",
        bytes=b"\x00\xff",
    )
    expected = digest(used)
    backup(used, tmp_path / "b.zip")
    restore(used, tmp_path / "b.zip", replace=True)
    assert differences(expected, digest(used)) == []


def test_nothing_is_overwritten_unasked(used, file, cli):
    expected, saved = digest(used), file.read_bytes()
    remove(used, ["b.txt"])
    (used.home.models / "later.safetensors").write_bytes(b"later")
    before = digest(used)
    assert "--replace" in cli("db", "restore", file).stderr
    assert "--overwrite" in cli("db", "backup", file).stderr
    assert (digest(used), file.read_bytes()) == (before, saved)
    assert cli("db", "restore", file, "--replace").exit_code == 0
    assert differences(expected, digest(used)) == []


def test_the_users_own_nodes_are_found_again_and_never_changed(used, file, query):
    query("MATCH (part:Part {number: 'P-1'}) SET part.stock = 3")
    parts = query("MATCH (part:Part) RETURN elementId(part) AS id, properties(part) ORDER BY id")
    restore(used, file, replace=True)
    assert query("MATCH (p:Part) RETURN elementId(p) AS id, properties(p) ORDER BY id") == parts
    assert query(MADE_TO) == [("P-1", 3, "a.txt#1")]


def test_a_users_node_that_cannot_return_is_reported(used, file, query):
    query("MATCH (part:Part {number: 'P-1'}) SET part.stock = 0, part.mass = 0")
    query("CREATE CONSTRAINT test_part FOR (part:Part) REQUIRE part.number IS UNIQUE")
    try:
        [note] = restore(used, file, replace=True).notes
    finally:
        query("DROP CONSTRAINT test_part")
    assert note.startswith("Left out 1 of the relationships")
    assert query(MADE_TO) == []


def rewritten(file, change):
    with zipfile.ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(members, manifest)
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in (members | {"manifest.json": json.dumps(manifest)}).items():
            archive.writestr(name, data)
    return file.read_bytes()


def escaping(members, manifest):
    model = "models/scorer/weights.safetensors"
    members["models/../../escaped"] = members[model]
    manifest["sha256"]["models/../../escaped"] = manifest["sha256"][model]


def test_a_damaged_backup_changes_nothing(used, file):
    before, whole, chance = digest(used), file.read_bytes(), random.Random(0)
    damaged = [b"", b"not a backup", whole[: len(whole) // 2], whole[:-1]]
    with zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            start = member.header_offset + LOCAL_HEADER + len(member.filename)
            at = start + chance.randrange(member.compress_size // 2)
            damaged.append(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
    for change in (
        lambda members, _: members.update({"nodes.jsonl": members["nodes.jsonl"][:-100]}),
        lambda members, _: members.pop("relationships.jsonl"),
        lambda _, manifest: manifest.update(store=None),
        escaping,
    ):
        file.write_bytes(whole)
        damaged.append(rewritten(file, change))
    for data in damaged:
        file.write_bytes(data)
        with pytest.raises(InputError, match=r"damaged.*Nothing was changed"):
            restore(used, file, replace=True)
    assert digest(used) == before


def test_a_later_releases_backup_is_refused(used, file):
    rewritten(file, lambda _, manifest: manifest.update(format=99, novelty=True))
    with pytest.raises(StoreError, match="format 99"):
        restore(used, file, replace=True)


@pytest.mark.parametrize("stage", ["Restoring files", "Restoring nodes", "Restoring relationships"])
def test_an_interrupted_restore_is_noticed_and_can_be_repeated(used, file, cli, stage):
    def interrupt(reached, *_):
        if reached == stage:
            raise KeyboardInterrupt

    expected = digest(used)
    with pytest.raises(KeyboardInterrupt):
        restore(used, file, replace=True, progress=interrupt)
    with pytest.raises(StoreError, match="has not finished"):
        KnowledgeBase.open(used.home.path)
    assert cli("db", "restore", file).exit_code == 0
    assert differences(expected, digest(used)) == []
