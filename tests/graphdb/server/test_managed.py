import json
import os
import socket

import psutil
import pytest

from graphdb.errors import ServerError
from graphdb.server.configuration import PRIVACY
from graphdb.server.managed import ManagedServer
from graphdb.settings import Home, own_server


@pytest.fixture
def running(session_kb):
    if own_server():
        pytest.skip("the tests run on a server that normgraph does not manage")
    return ManagedServer(session_kb.home).status()


def test_the_server_listens_on_one_loopback_port_and_sends_nothing(running, query):
    sockets = psutil.Process(running.pid).net_connections()
    assert {each.type for each in sockets} == {socket.SOCK_STREAM}
    listening = [each.laddr for each in sockets if each.status == psutil.CONN_LISTEN]
    assert [f"bolt://{ip.removeprefix('::ffff:')}:{port}" for ip, port in listening] == [
        running.uri
    ]
    public = [name for name in PRIVACY if not name.startswith("internal.")]
    settings = dict(query("SHOW SETTINGS YIELD name, value"))
    assert {name: settings[name] for name in public} == {name: PRIVACY[name] for name in public}


def test_the_password_is_private(running, session_kb):
    password = session_kb.graph.address.password
    assert len(password) >= 32
    assert password not in " ".join(psutil.Process(running.pid).cmdline()) + repr(
        session_kb.graph.address
    )
    files = [path for path in session_kb.home.server.rglob("*") if path.is_file()]
    holders = [path for path in files if password.encode() in path.read_bytes()]
    assert [(str(path), path.stat().st_mode & 0o077) for path in holders] == [
        (running.password_file, 0)
    ]


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        with pytest.raises(ServerError, match=f"Port {port}.* is taken"):
            ManagedServer(Home(tmp_path)).start(port)


def test_a_recorded_pid_that_is_another_process_now_is_left_alone(tmp_path):
    home = Home(tmp_path)
    (home.server / "state.json").write_text(
        json.dumps({"port": 1, "pid": os.getpid(), "ready": True})
    )
    server = ManagedServer(home)
    assert not server.status().running
    assert not server.stop()


def test_no_server_is_started_on_a_full_disk(tmp_path, monkeypatch):
    monkeypatch.setattr("graphdb.server.managed.LEAST_ROOM", 2**62)
    server = ManagedServer(Home.at(tmp_path))
    with pytest.raises(ServerError, match="is full"):
        server.start()
    assert not server.status().running
