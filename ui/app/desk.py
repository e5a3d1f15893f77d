"""What every page is given."""

from dataclasses import dataclass

from graphdb.store.base import KnowledgeBase
from ingest.jobs.background import Uploads


@dataclass(frozen=True, slots=True)
class Desk:
    """The knowledge base, its queue of uploads, and the name that decisions are signed with."""

    kb: KnowledgeBase
    uploads: Uploads
    visitor: str
    signed_in: bool  # if not, the name is only this machine's user's
