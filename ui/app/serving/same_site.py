"""Keep other web sites from driving the app, and the app's pages from calling other sites."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from ui.app.serving.listening import is_loopback

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class SameSite:
    """Refuses what another origin sends.

    Streamlit's own check trusts every port of localhost, and asks a web service for this machine's
    address before it refuses the rest.
    """

    def __init__(self, app: ASGIApp, loopback_names_only: bool) -> None:
        self._app = app
        self._loopback_names_only = loopback_names_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        if scope["type"] == "lifespan" or self._is_own(Headers(scope=scope)):
            await self._app(scope, receive, send_with_headers)
        else:
            await refusal(scope, "Open normgraph at the address that it printed.")(
                scope, receive, send
            )

    def _is_own(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        # Another site can point a name of its own at 127.0.0.1, and then is the same origin.
        if self._loopback_names_only and not is_loopback(name):
            return False
        return headers.get("origin", f"http://{host}") in (f"http://{host}", f"https://{host}")


def refusal(scope: Scope, reason: str) -> ASGIApp:
    """The answer 403, to a request or to a WebSocket's handshake."""
    return PlainTextResponse(reason, 403) if scope["type"] == "http" else WebSocketClose(1008)
