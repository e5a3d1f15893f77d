"""Streamlit's own login, against a small provider on this machine."""

import json
import signal
import time
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from benchmarks.browser import running_app
from graphdb.errors import InputError
from graphdb.server.ports import unused_port
from graphdb.settings import Home
from tests.loopback import serving
from tests.ui.app.visit import Visit
from ui.app.serving.access import Access, access_for, secrets_file

pytest.importorskip("authlib", reason="needs the oidc extra")
jwk, jwt = pytest.importorskip("joserfc.jwk"), pytest.importorskip("joserfc.jwt")


class Provider(BaseHTTPRequestHandler):
    """Signs in, without asking, whoever ``server.account`` describes."""

    def do_GET(self):
        url, server = urlsplit(self.path), self.server
        if url.path == "/authorize":
            asked = dict(parse_qsl(url.query))
            server.nonce = asked["nonce"]
            self.send_response(302)
            back = urlencode({"code": "code", "state": asked["state"]})
            self.send_header("Location", f"{asked['redirect_uri']}?{back}")
            self.end_headers()
        elif url.path == "/keys":
            self.answer({"keys": [server.key.as_dict(private=False)]})
        else:
            ends = {
                "authorization_endpoint": "authorize",
                "token_endpoint": "token",
                "jwks_uri": "keys",
            }
            self.answer({"issuer": server.url} | {k: f"{server.url}/{v}" for k, v in ends.items()})

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        server, now = self.server, int(time.time())
        claims = {"iss": server.url, "aud": "app", "sub": "1", "iat": now, "exp": now + 3600}
        claims |= {"nonce": server.nonce, **server.account}
        token = jwt.encode({"alg": "RS256", "kid": "1"}, claims, server.key)
        self.answer({"access_token": "token", "token_type": "Bearer", "id_token": token})

    def answer(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


@pytest.fixture
def provider():
    with serving(Provider) as server:
        server.key = jwk.RSAKey.generate_key(2048, {"kid": "1"})
        yield server


def login_section(port, provider_url):
    return f"""
        [auth]
        redirect_uri = "http://127.0.0.1:{port}/oauth2callback"
        cookie_secret = "{"s" * 40}"
        client_id = "app"
        client_secret = "secret"
        server_metadata_url = "{provider_url}/metadata"
    """


def test_only_listed_accounts_enter(browser, example, examples, provider, request):
    port, secrets = unused_port(), secrets_file(example.home)
    request.addfinalizer(secrets.unlink)
    secrets.write_text('allow = ["@example.com"]' + login_section(port, provider.url))
    with running_app(example.home.path, "--port", str(port)) as app:
        visit = Visit(browser, app.url)
        page = visit.page
        page.goto(f"{app.url}/library")
        provider.account = {"email": "stranger@example.org"}
        page.get_by_role("button", name="Sign in").click()
        visit.sees("This account may not use the app.")
        assert "documents" not in page.locator(".stMain").inner_text()
        upload = visit.context.request.put(f"{app.url}/_stcore/upload_file/session/file")
        assert (upload.status, upload.text()) == (403, "Sign in first.")
        page.get_by_role("button", name="Sign out").click()

        provider.account = {"email": "R@Example.com", "name": "R. Viewer"}
        page.get_by_role("button", name="Sign in").click()
        visit.sees("Signed in as R. Viewer")
        visit.click("link", "Library")
        visit.sees("Add documents")
        with page.expect_response(lambda response: "upload_file" in response.url) as sent:
            visit.upload(examples / "topics.csv")
        assert sent.value.ok
        visit.context.close()
        app.process.send_signal(signal.SIGINT)
        assert app.process.wait() == 0
    assert example.recipe  # a server that ran before the app still does


def test_a_login_that_lists_nobody_is_refused(tmp_path):
    secrets_file(Home.at(tmp_path)).write_text(login_section(1, "http://127.0.0.1:1"))
    with pytest.raises(InputError, match="who may enter"):
        access_for(Home.at(tmp_path), "0.0.0.0")


@pytest.mark.parametrize(
    ("email", "admitted"),
    [("a@example.com", True), ("b@example.org", True), ("a@notexample.com", False), ("", False)],
)
def test_accounts_are_listed_by_domain_or_address(email, admitted):
    assert Access(accounts=("@example.com", "b@example.org")).admits(email) == admitted
