"""What an empty knowledge base says."""

from graphdb.store.overview import read_totals
from ui.app.desk import Desk
from ui.app.widgets.addresses import link
from ui.app.widgets.markup import show


def lacks_documents(desk: Desk) -> bool:
    """Whether there are none. If so, the page now says what to do first."""
    if read_totals(desk.kb).docs:
        return False
    show(
        "parts.empty",
        symbol="library_add",
        title="Begin with your standards",
        text="Add PDF, Word, HTML, Markdown or text files, a folder or a zip. normgraph splits "
        "them into clauses and links those by citation, similarity and topic.",
        action=("Add documents", link("library")),
    )
    return True
