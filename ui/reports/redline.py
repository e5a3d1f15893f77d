"""A comparison as one HTML file that needs nothing else: no script, font or picture."""

from collections import Counter
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from graphdb.records.changes import Comparison

_PAGES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)


def redline_html(comparison: Comparison) -> str:
    """The changes by weight, then both editions side by side with the changed words marked."""
    return _PAGES.get_template("redline.html").render(
        comparison=comparison,
        totals=Counter(change.change for change in comparison.changes),
        places={id(change): place for place, change in enumerate(comparison.changes)},
        place_of=id,
    )
