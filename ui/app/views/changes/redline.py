"""Two editions side by side."""

from collections import Counter

import streamlit as st

from ui.app.desk import Desk
from ui.app.views.changes.editions import chosen_comparison
from ui.app.widgets.choices import switch
from ui.app.widgets.files import download, download_sheet
from ui.app.widgets.markup import show
from ui.app.widgets.paging import paged
from ui.reports.redline import redline_html
from ui.reports.review_sheets import changes_sheet

ORDERS = {"weight": "By weight", "order": "In reading order", "whole": "The whole text"}


def show_redline(desk: Desk) -> None:
    """The changed clauses, or all of them, with the changed words marked."""
    comparison = chosen_comparison(desk)
    if comparison is None:
        return
    name = f"{comparison.old.label} to {comparison.new.label}"
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        show("changes.totals", totals=Counter(change.change for change in comparison.changes))
        order = switch("Show", "show", ORDERS)
        download("HTML", f"{name}.html", lambda: redline_html(comparison).encode())
        download_sheet(name, lambda: changes_sheet(comparison.ranked))
    changes = comparison.ranked if order == "weight" else comparison.changes
    with paged([c for c in changes if c.noteworthy or order == "whole"], 15) as shown:
        show("changes.redline", changes=shown, comparison=comparison)
