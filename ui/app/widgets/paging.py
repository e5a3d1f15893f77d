"""Long lists, a page at a time."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import streamlit as st

from ui.app.widgets.addresses import go, number_in_address
from ui.app.widgets.markup import show

Row = TypeVar("Row")


@contextmanager
def paged(rows: Sequence[Row], size: int = 25, parameter: str = "page") -> Iterator[Sequence[Row]]:
    """Gives the rows of the page that the address names, and ends with links to the others."""
    last = math.ceil(len(rows) / size)
    number = number_in_address(parameter, 1, last)
    start = (number - 1) * size
    yield rows[start : start + size]
    if last > 1:
        near = {1, last, *range(max(1, number - 2), min(last, number + 2) + 1)}
        show(
            "parts.pager",
            parameter=parameter,
            number=number,
            numbers=sorted(near),
            span=f"{start + 1:,}–{min(start + size, len(rows)):,} of {len(rows):,}",
        )


def first_page() -> None:
    """For a widget that changes what a list holds."""
    go(page=None)


def open_tab(*labels: str, parameter: str = "view") -> str:
    """The tab that the address names. Only its content need be drawn, below the row of tabs."""
    wanted = st.query_params.get(parameter, "")
    current = wanted if wanted in labels else labels[0]
    # Links, since st.tabs clears its parameter on arriving from a page that used the same one.
    show("parts.tabs", labels=labels, current=current, parameter=parameter)
    return current
