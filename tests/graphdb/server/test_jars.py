import hashlib
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from graphdb.errors import ServerError
from graphdb.server.jars import class_path
from tests.loopback import serving
from tests.standards import write_all

JAR = "org/example/a/1/a-1.jar"


@pytest.fixture
def listing(tmp_path):
    return write_all(tmp_path, {"jars": f"{hashlib.sha256(b'true').hexdigest()}  {JAR}\n"}) / "jars"


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A repository on loopback that serves the folder ``mirror``."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "mirror")
    with serving(handler) as server:
        monkeypatch.setenv("NORMGRAPH_MAVEN_MIRROR", server.url)
        monkeypatch.setenv("NORMGRAPH_CACHE", str(tmp_path / "cache"))
        yield server


def go_offline(mirror):
    mirror.shutdown()
    mirror.server_close()


def test_a_jar_is_fetched_once_and_then_needs_no_network(listing, mirror, tmp_path):
    write_all(tmp_path / "mirror", {JAR: "true"})
    class_path(listing)
    go_offline(mirror)
    assert [jar.read_text() for jar in class_path(listing)] == ["true"]


def test_a_jar_with_the_wrong_checksum_is_not_kept(listing, mirror, tmp_path):
    write_all(tmp_path / "mirror", {JAR: "forged"})
    with pytest.raises(ServerError, match="wrong checksum"):
        class_path(listing)
    assert not [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]


def test_a_first_start_without_a_network_says_what_it_needs(listing, mirror):
    go_offline(mirror)
    with pytest.raises(ServerError, match="The first start needs a network"):
        class_path(listing)
