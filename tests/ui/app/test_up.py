"""``up`` itself: what it refuses, whom it lets in, and what it leaves behind."""

import http.client
import os
import socket
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from benchmarks.browser import running_app
from graphdb.server.managed import ManagedServer
from graphdb.settings import Home, own_server
from tests.standards import random_standard, write_all
from tests.ui.app.visit import Visit
from ui.cli.main import normgraph

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Protocol": "streamlit",
}


def ask(url, path, headers=None):
    connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=120)
    connection.request("GET", path, headers=headers or {})
    answer = connection.getresponse()
    connection.close()
    return answer


def refused(home, *arguments):
    result = CliRunner().invoke(normgraph, ["--home", str(home), "up", "--no-browser", *arguments])
    assert result.exit_code == 1
    assert not (home / "neo4j").exists()  # no work was done
    (line,) = result.stderr.splitlines()
    return line


def test_a_taken_port_is_one_line_before_any_work(tmp_path, examples):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        line = refused(tmp_path, str(examples / "standards"), "--port", str(port))
    assert line == f"Error: Port {port} is taken. Choose another with --port."


@pytest.mark.parametrize("host", ["0.0.0.0", "::", ""])
@pytest.mark.parametrize("password", ["", " "])
def test_beyond_loopback_it_needs_a_sign_in(tmp_path, monkeypatch, host, password):
    monkeypatch.setenv("NORMGRAPH_APP_PASSWORD", password)
    assert "needs a sign-in" in refused(tmp_path, "--host", host)


@pytest.mark.parametrize(
    ("secrets", "cause"), [("[auth", "not valid TOML"), ("[auth]", "lacks redirect_uri")]
)
def test_a_half_made_login_is_refused(tmp_path, secrets, cause):
    (tmp_path / "secrets.toml").write_text(secrets)
    assert cause in refused(tmp_path)


def test_another_site_cannot_drive_a_local_app(first_visit):
    url, stream = first_visit.url, "/_stcore/stream"
    assert ask(url, stream, HANDSHAKE | {"Origin": url}).status == 101
    for origin in ("http://127.0.0.1:1", "null"):
        assert ask(url, stream, HANDSHAKE | {"Origin": origin}).status == 403
    rebound = {"Host": "other.invalid", "Origin": "http://other.invalid"}
    assert ask(url, stream, HANDSHAKE | rebound).status == 403
    assert ask(url, "/", {"Host": "other.invalid"}).status == 403
    assert "frame-ancestors 'none'" in ask(url, "/").getheader("Content-Security-Policy")


@pytest.mark.skipif(bool(own_server()), reason="starts a server of its own")
def test_a_first_start_with_a_password_in_a_users_folder(browser, tmp_path):
    trap = "raise SystemExit('the current folder is on sys.path')"
    folder = write_all(
        tmp_path / "work",
        {
            **{f"{name}.py": trap for name in ("ingest", "cypher", "ui", "json", "psutil")},
            ".streamlit/config.toml": "browser.gatherUsageStats = true\nserver.baseUrlPath = 'x'",
            "spec.txt": random_standard(1),
        },
    )
    home, password = tmp_path / "home", "correct hörse"
    environment = os.environ | {"NORMGRAPH_APP_PASSWORD": password}
    with running_app(home, cwd=folder, env=environment) as app:
        assert ask(app.url, "/_stcore/health").status == 200
        assert ask(app.url, "/media/any").status == 401
        assert ask(app.url, "/_stcore/stream", HANDSHAKE).status == 403

        visit = Visit(browser, app.url)
        page = visit.page
        page.goto(f"{app.url}/graph?each=3")
        page.get_by_label("Your name").fill("R. Viewer")
        page.get_by_label("Password").fill("wrong")
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_role("alert")).to_have_text("That is not the password.")
        page.get_by_label("Password").fill(password)
        page.get_by_role("button", name="Sign in").click()
        visit.sees("Begin with your standards")
        assert urlsplit(page.url).path == "/graph"

        visit.click("link", "Add documents")
        visit.sees("No documents yet")
        visit.upload(folder / "spec.txt")
        visit.click("button", "Load 1 file")
        visit.sees("1 file: 1 loaded.")
        visit.sees("R. Viewer", ".ng-section")

        (token,) = (c for c in visit.context.cookies() if c["name"].startswith("normgraph"))
        visit.click("button", "Sign out")
        expect(page.get_by_label("Password")).to_be_visible()
        assert ask(app.url, "/", {"Cookie": f"{token['name']}={token['value']}"}).status == 401
        assert visit.hosts == {urlsplit(app.url).netloc}
        assert not visit.complaints
        visit.context.close()
        assert ManagedServer(Home.at(home)).status().running
    assert app.process.returncode == 0  # after SIGTERM
    assert not ManagedServer(Home.at(home)).status().running
