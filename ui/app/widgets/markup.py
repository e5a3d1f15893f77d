"""Draw the macros in ``templates/``. All users' text goes through them, and is escaped there.

Streamlit's own labels and messages read Markdown, so they only ever get our own words.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

import jinja2
import streamlit as st
from markupsafe import Markup, escape

from ingest.readers.notes import counted
from ui.app.widgets.addresses import here, link

STATIC = Path(__file__).parent.parent / "static"


def render(macro: str, /, **values: object) -> Markup:
    """The HTML of a macro, named as ``file.macro``."""
    file, name = macro.split(".")
    return Markup(getattr(_environment().get_template(f"{file}.html").module, name)(**values))


def show(macro: str, /, **values: object) -> None:
    """Put a macro on the page."""
    if html := render(macro, **values).strip():
        st.html(str(html))


def marked(text: str, spans: Iterable[tuple[int, int]]) -> Markup:
    """A text with some stretches highlighted."""
    html, done = Markup(), 0
    for start, end in spans:
        html += Markup("{}<mark>{}</mark>").format(text[done:start], text[start:end])
        done = end
    return html + escape(text[done:])


def blocks(text: str) -> Iterator[tuple[bool, list[str]]]:
    """A clause's lines in runs, each with whether it is a table: rows of as many cells."""
    lines = filter(str.strip, text.split("\n"))
    for bars, group in groupby(lines, lambda line: line.count(" | ")):
        run = list(group)
        yield bars > 0 and len(run) > 1, run


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("ui.app"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals |= {"link": link, "here": here}
    environment.filters |= {"marked": marked, "blocks": blocks, "counted": counted}
    return environment
