"""What a command offers once its own work is done."""

from typing import TYPE_CHECKING

from ui.cli.output import notice

if TYPE_CHECKING:
    from graphdb.store.base import KnowledgeBase


def offer_bert(kb: "KnowledgeBase") -> None:
    """Say so if the labels call for the Chinese BERT."""
    from graphdb.store.label_texts import is_bert_due

    if is_bert_due(kb.graph):
        notice(
            "A Chinese BERT would tell these topics apart better. `normgraph topics update --bert "
            "on` uses it (412 MB to download, once), and `--bert off` ends this notice."
        )
