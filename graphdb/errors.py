"""The errors that users see. Each message names the thing, the cause and the next step."""


class NormgraphError(Exception):
    """Something that a user can put right. The message is one line."""


class InputError(NormgraphError):
    """A file, row or argument cannot be used."""


class LimitError(InputError):
    """Input is past a stated limit."""


class NotFoundError(NormgraphError):
    """A name matches nothing in the store, or more than one thing."""


class ServerError(NormgraphError):
    """Neo4j or a model cannot be fetched, started or reached."""


class ModelError(ServerError):
    """A pretrained model cannot be fetched or loaded."""


class HaltedError(ServerError):
    """Neo4j runs, but takes no more work until it is restarted."""


class StoreError(NormgraphError):
    """The database is not one that this release can work with."""


class QueryError(NormgraphError):
    """A user's Cypher is wrong, forbidden or too expensive."""
