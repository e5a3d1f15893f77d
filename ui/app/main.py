"""The frame around every page. Streamlit calls :func:`main` again for each click."""

from functools import partial
from importlib import import_module

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from graphdb.records.decisions import decider
from graphdb.store.base import KnowledgeBase
from ingest.jobs.background import Uploads
from ui.app.desk import Desk
from ui.app.serving.access import Access
from ui.app.serving.password import SIGN_OUT, Visitors
from ui.app.widgets.feedback import explained, show_confirmation, show_drawn
from ui.app.widgets.markup import STATIC, show
from ui.app.widgets.work import forget_results

# Each is a module of views/ with a function page(desk), and here has its icon.
PAGES = {
    "search": "search",
    "document": "article",
    "library": "library_books",
    "graph": "hub",
    "topics": "sell",
    "changes": "difference",
    "teams": "groups",
    "cypher": "terminal",
}


def main(kb: KnowledgeBase, uploads: Uploads, access: Access, visitors: Visitors) -> None:
    """Draw the page that the address names."""
    st.set_page_config(layout="wide", page_icon=STATIC / "icon.svg")
    st.html(STATIC / "app.css")
    name = st.navigation(
        [
            st.Page(
                lambda: None,
                title=name.capitalize(),
                icon=f":material/{icon}:",
                url_path=name,
                default=name == "search",
            )
            for name, icon in PAGES.items()
        ],
        position="top",
    ).title
    st.set_page_config(page_title=f"{name} · normgraph")
    st.logo(STATIC / "icon.svg")
    visitor = _visitor(access, visitors)
    if visitor is None:
        return
    if access.accounts and (run := get_script_run_ctx()):
        visitors.sessions.add(run.session_id)
    frame = st.container(key="frame")
    with frame:
        st.html(f"<script>{(STATIC / 'app.js').read_text()}</script>", unsafe_allow_javascript=True)
        show_confirmation()
    if st.session_state.get("on page") != name:
        st.session_state["on page"] = name
        forget_results()
    desk = Desk(kb, uploads, visitor, not access.is_local)
    with explained():
        import_module(f"ui.app.views.{name.lower()}").page(desk)
    if desk.signed_in:
        with st.container(key="signed-in", horizontal=True, vertical_alignment="center"):
            show("sign_in.footer", name=visitor, sign_out=SIGN_OUT if access.password else None)
            if access.accounts:
                st.button("Sign out", on_click=st.logout, type="tertiary")
    with frame:
        show_drawn()


def _visitor(access: Access, visitors: Visitors) -> str | None:
    """Who is here. If nobody may be, the way to sign in has been drawn."""
    if access.accounts:
        return _account(access)
    if not access.password:
        return decider()
    name = visitors.name_in(st.context.cookies)
    if name is None:
        show("sign_in.door", text="You are signed out. Reload the page to sign in.")
    return name


def _account(access: Access) -> str | None:
    email = str(st.user.get("email") or "") if st.user.get("email_verified", True) else ""
    if st.user.is_logged_in and access.admits(email):
        return str(st.user.get("name") or email or st.user.get("sub"))
    refused = st.user.is_logged_in
    text = "This account may not use the app." if refused else "Use your organisation's account."
    show("sign_in.door", text=text)
    with st.container(horizontal=True, horizontal_alignment="center"):
        action = st.logout if refused else partial(st.login, None)
        st.button("Sign out" if refused else "Sign in", on_click=action, type="primary")
    return None
