"""Serve the pages until a signal comes."""

import socket
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, closing
from functools import partial

import streamlit as st
import uvicorn
from starlette.middleware import Middleware

from graphdb.store.base import KnowledgeBase
from ingest.jobs.background import Uploads
from ui.app.main import main
from ui.app.serving.access import Access
from ui.app.serving.admitted import UploadGate
from ui.app.serving.configuration import configure
from ui.app.serving.password import PasswordGate, Visitors
from ui.app.serving.same_site import SameSite
from ui.app.serving.warming import warm_up
from ui.app.widgets.feedback import explain

GRACE_SECONDS = 3  # for downloads that are under way


def serve(
    kb: KnowledgeBase, listener: socket.socket, access: Access, ready: Callable[[], None]
) -> None:
    """Answer on a listening socket. ``ready`` is called once the app does."""
    port = listener.getsockname()[1]
    configure(kb.home, port)
    visitors, stopping = Visitors(port), threading.Event()
    guards = [Middleware(SameSite, loopback_names_only=access.is_local)]
    if access.password:
        guards.append(Middleware(PasswordGate, access.password, visitors))
    if access.accounts:
        guards.append(Middleware(UploadGate, visitors))

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        # Apart from the server's thread, since a browser in the terminal does not return.
        threading.Thread(target=ready, daemon=True).start()
        threading.Thread(target=warm_up, args=(kb, stopping)).start()
        yield

    with closing(Uploads(kb.home)) as uploads, ExitStack() as ending:
        ending.callback(stopping.set)  # also where the server ends without its own farewell
        app = st.App(
            partial(main, kb, uploads, access, visitors),
            middleware=guards,
            lifespan=lifespan,
            on_script_error=explain,
        )
        settings = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=GRACE_SECONDS)
        uvicorn.Server(settings).run([listener])
