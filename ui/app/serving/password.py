"""Sign in with the shared password. It guards every address: pages, uploads and downloads."""

import asyncio
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl, quote

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ui.app.serving.same_site import refusal
from ui.app.widgets.markup import render

SIGN_OUT = "/sign-out"
HEALTH = "/_stcore/health"  # says only "ok"; a container's check has no password
STAY_SECONDS = 14 * 24 * 3600
SECONDS_A_GUESS = 1.0  # for all visitors together, so that guessing in parallel gains nothing
LONGEST_FORM = 4096
LONGEST_NAME = 100


@dataclass(frozen=True, slots=True)
class _Visit:
    name: str
    until: float


class Visitors:
    """Who is signed in. Stopping the app signs everybody out."""

    def __init__(self, port: int) -> None:
        self.cookie = f"normgraph-{port}"  # browsers share cookies among a host's ports
        self._visits: dict[str, _Visit] = {}
        self.sessions: set[str] = set()  # Streamlit's, that have been shown a page

    def admit(self, name: str) -> str:
        """The token of a new visit."""
        token = secrets.token_urlsafe(32)
        self._visits[token] = _Visit(name, time.time() + STAY_SECONDS)
        return token

    def name_in(self, cookies: Mapping[str, str]) -> str | None:
        """The name that these cookies are signed in under."""
        visit = self._visits.get(cookies.get(self.cookie, ""))
        return visit.name if visit and time.time() < visit.until else None

    def dismiss(self, cookies: Mapping[str, str]) -> None:
        """End a visit."""
        self._visits.pop(cookies.get(self.cookie, ""), None)


class PasswordGate:
    """Shows the form in place of whatever is asked for, so that a shared link survives it."""

    def __init__(self, app: ASGIApp, password: str, visitors: Visitors) -> None:
        self._app = app
        self._password = password.encode(errors="surrogateescape")
        self._visitors = visitors
        self._guessing = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = await self._answer(scope, receive)
        await answer(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive) -> ASGIApp:
        if scope["type"] == "lifespan" or scope["path"] == HEALTH:
            return self._app
        cookies, posted = HTTPConnection(scope).cookies, scope.get("method") == "POST"
        if posted and scope["path"] == SIGN_OUT:
            self._visitors.dismiss(cookies)
            return RedirectResponse("/", 303)
        if self._visitors.name_in(cookies):
            return self._app
        if scope["type"] == "websocket":
            return refusal(scope, "Sign in first.")
        return await self._sign_in(Request(scope, receive)) if posted else _form()

    async def _sign_in(self, request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > LONGEST_FORM:
                return _form(problem="That is too long.")
        form = dict(parse_qsl(body.decode(errors="replace")))
        name = " ".join(form.get("name", "").split())[:LONGEST_NAME]
        if not name:
            return _form(problem="Give your name.")
        async with self._guessing:
            if not secrets.compare_digest(form.get("password", "").encode(), self._password):
                await asyncio.sleep(SECONDS_A_GUESS)
                return _form(name, "That is not the password.")
        path, query = quote(request.scope["path"].lstrip("/")), request.url.query
        response = RedirectResponse(f"/{path}?{query}" if query else f"/{path}", 303)
        response.set_cookie(
            self._visitors.cookie,
            self._visitors.admit(name),
            STAY_SECONDS,
            httponly=True,
            secure=request.headers.get("origin", "").startswith("https:"),
        )
        return response


def _form(name: str = "", problem: str = "") -> Response:
    page = render("sign_in.form", name=name, problem=problem)
    return HTMLResponse(page, 401, {"Cache-Control": "no-store"})
