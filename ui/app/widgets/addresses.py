"""The app's addresses. What a page shows is in its address, so that it can be shared."""

from collections.abc import Sequence
from urllib.parse import urlencode

import streamlit as st

Value = str | int | Sequence[str] | None


def link(page: str, /, **parameters: Value) -> str:
    """The address of a page. A parameter that is empty is left out."""
    query = urlencode({k: v for k, v in parameters.items() if v not in (None, "")}, doseq=True)
    return ("/" if page == "search" else f"/{page}") + (f"?{query}" if query else "")


def here(**changes: Value) -> str:
    """This page's address with some parameters changed."""
    current = {name: st.query_params.get_all(name) for name in st.query_params}
    kept = {k: v for k, v in (current | changes).items() if v not in (None, "")}
    return f"?{urlencode(kept, doseq=True)}"


def go(**changes: Value) -> None:
    """Change parameters of this page's address. Not those that a widget is bound to."""
    for name, value in changes.items():
        if value is None or value == "" or value == []:
            st.query_params.pop(name, None)
        else:
            st.query_params[name] = str(value) if isinstance(value, int) else value


def number_in_address(name: str, default: int, most: int) -> int:
    """A parameter as a number from 1 to ``most``, whatever somebody made of it."""
    text = st.query_params.get(name, "")
    number = int(text) if text.isdecimal() and len(text) < 10 else default
    return max(1, min(number, most))
