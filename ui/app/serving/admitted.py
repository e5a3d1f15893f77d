"""Keep uploads from those who have not signed in. Streamlit's login guards only the pages."""

from starlette.types import ASGIApp, Receive, Scope, Send

from ui.app.serving.password import Visitors
from ui.app.serving.same_site import refusal

UPLOADS = "/_stcore/upload_file/"  # then come the ids of the session and the file


class UploadGate:
    """Takes a file only for a session that has been shown a page."""

    def __init__(self, app: ASGIApp, visitors: Visitors) -> None:
        self._app, self._visitors = app, visitors

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        _, is_upload, ids = scope.get("path", "").partition(UPLOADS)
        refused = is_upload and ids.partition("/")[0] not in self._visitors.sessions
        await (refusal(scope, "Sign in first.") if refused else self._app)(scope, receive, send)
