import gzip
import io
import os
import tarfile
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.sources import archives
from ingest.sources.files import MOST_FILE_BYTES, SourceFile, Unreadable
from ingest.sources.walk import MOST_NESTING, walk


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def tarred(files, compression="", **options):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode=f"w:{compression}", **options) as tar:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


def walked(folder, files, **options):
    """Each path under the folder, with its bytes or its message."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return [
        (s.path.removeprefix(f"{folder}/"), s.data if isinstance(s, SourceFile) else s.message)
        for s in walk([folder], **options)
    ]


def test_folders_are_walked_in_order_without_clutter_or_loops(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/loop").symlink_to(tmp_path)
    clutter = dict.fromkeys((".git/x", "~$b.docx", "__MACOSX/b", "a/Thumbs.db"), b"")
    found = walked(tmp_path, {"b.txt": b"2", "a/z.txt": b"1", **clutter})
    assert found == [("a/z.txt", b"1"), ("b.txt", b"2")]


def test_a_named_file_comes_once_and_says_that_it_was_named(tmp_path):
    (file := tmp_path / "a.txt").write_bytes(b"1")
    assert list(walk([tmp_path, file])) == [SourceFile(str(file), "a.txt", b"1", named=True)]


def test_paths_that_give_nothing_say_why_and_stop_nothing(tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "good").write_bytes(b"1")
    os.mkfifo(tmp_path / "pipe")
    with (tmp_path / "huge").open("wb") as sparse:
        sparse.truncate(MOST_FILE_BYTES + 1)
    *bad, good = walk([tmp_path / name for name in ("gone", "empty", "pipe", "huge", "good")])
    for found, words in zip(bad, ("no such", "no files", "not a regular", "limit"), strict=True):
        assert words in found.message
    assert good.data == b"1"


@pytest.mark.parametrize("compression", ["", "gz", "bz2", "xz"])
def test_archives_nest(tmp_path, compression):
    inner = zipped({"d/b.txt": b"2", "__MACOSX/._b": b"", "../a.txt": b"1"})
    packed = tarred({"./in.zip": inner, "c.txt.gz": gzip.compress(b"3")}, compression)
    name = f"o.tar.{compression}".rstrip(".")
    assert walked(tmp_path, {name: packed}) == [
        (f"{name}!/in.zip!/a.txt", b"1"),
        (f"{name}!/in.zip!/d/b.txt", b"2"),
        (f"{name}!/c.txt.gz!/c.txt", b"3"),
    ]


def test_unwanted_files_come_unread(tmp_path):
    files = {"a.bin": b"1", "b.zip": zipped({"c.bin": b"2", "d.txt": b"3"})}
    found = walked(tmp_path, files, wanted=lambda name: name.endswith(".txt"))
    assert found == [("a.bin", b""), ("b.zip!/c.bin", b""), ("b.zip!/d.txt", b"3")]


@pytest.mark.parametrize(
    ("name", "encoding"), [("曲轴标准.txt", "gbk"), ("曲轴.txt", "utf-8"), ("Prüfung.txt", "cp437")]
)
def test_names_in_legacy_zips(tmp_path, name, encoding):
    placeholder = "Q" * len(raw := name.encode(encoding))
    packed = zipped({placeholder: b"1"}).replace(placeholder.encode(), raw)
    assert walked(tmp_path, {"a.zip": packed}) == [(f"a.zip!/{name}", b"1")]


@pytest.mark.parametrize(
    ("form", "encoding"),
    [(tarfile.GNU_FORMAT, "gbk"), (tarfile.GNU_FORMAT, "utf-8"), (tarfile.PAX_FORMAT, "utf-8")],
)
def test_chinese_names_in_tars(tmp_path, form, encoding):
    packed = tarred({"曲轴标准.txt": b"1"}, format=form, encoding=encoding)
    assert walked(tmp_path, {"a.tar": packed}) == [("a.tar!/曲轴标准.txt", b"1")]


def test_an_encrypted_zip_is_one_message(tmp_path):
    packed = bytearray(zipped({"a.txt": b"1"}))
    packed[packed.index(b"PK\x01\x02") + 8] |= archives.ENCRYPTED
    [(path, message)] = walked(tmp_path, {"a.zip": packed})
    assert (path, "password" in message) == ("a.zip", True)


def test_a_tar_cut_between_members_is_not_taken_for_whole(tmp_path):
    first, (path, message) = walked(tmp_path, {"a.tar": tarred({"a": b"1", "b": b"2"})[:1024]})
    assert (first, path, "damaged" in message) == (("a.tar!/a", b"1"), "a.tar", True)


def test_nesting_is_limited(tmp_path):
    packed = b"1"
    for _ in range(MOST_NESTING + 1):
        packed = zipped({"a.zip": packed})
    [(_, message)] = walked(tmp_path, {"a.zip": packed})
    assert f"{MOST_NESTING} deep" in message


@pytest.mark.parametrize("name", ["a.zip", "a.tgz", "a.gz"])
def test_a_bomb_is_refused_unread(tmp_path, monkeypatch, name):
    monkeypatch.setattr(archives, "ALWAYS_ALLOWED_BYTES", 1000)
    zeros = {"z": bytes(3_000_000)}
    bombs = {
        "a.zip": zipped(zeros),
        "a.tgz": tarred(zeros, "gz"),
        "a.gz": gzip.compress(zeros["z"]),
    }
    (path, message), after = walked(tmp_path, {name: bombs[name], "b.txt": b"1"})
    assert (path, "expands" in message, after) == (name, True, ("b.txt", b"1"))


def test_members_are_limited_across_nested_archives(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MOST_MEMBERS", 5)
    inner = zipped({"a": b"", "b": b""})
    *_, (path, message) = walked(tmp_path, {"o.zip": zipped({"1.zip": inner, "2.zip": inner})})
    assert (path, "more than 5 files" in message) == ("o.zip", True)


FILES = {"a.txt": b"first " * 20, "b.txt": b"second " * 20}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(["a.zip", "a.tar.gz", "a.tar.xz"]), st.floats(0, 0.999), st.booleans())
def test_damage_never_raises_and_never_passes_for_content(tmp_path_factory, name, where, cut):
    packed = bytearray(zipped(FILES) if name == "a.zip" else tarred(FILES, name[-2:]))
    position = int(where * len(packed))
    packed[position] ^= 0x55
    (path := tmp_path_factory.getbasetemp() / name).write_bytes(
        packed[:position] if cut else packed
    )
    found = list(walk([path]))
    reported = any(isinstance(source, Unreadable) for source in found)
    assert reported or [source.data for source in found] == list(FILES.values())


def test_a_zip_entry_without_a_name_does_not_stop_the_walk(tmp_path):
    packed = zipped({"QQ": b"1", "b.txt": b"2"}).replace(b"QQ", b"\0Q")
    assert walked(tmp_path, {"a.zip": packed}) == [("a.zip!/b.txt", b"2")]
