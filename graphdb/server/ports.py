"""Ask about TCP ports on this machine."""

import socket

from graphdb.server.configuration import HOST


def unused_port() -> int:
    """A port that nothing listens on now."""
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def is_free(port: int, host: str = HOST) -> bool:
    """Whether a server could listen on this port."""
    try:
        socket.create_server((host, port)).close()
    except OSError:
        return False
    return True


def answers(port: int) -> bool:
    """Whether something accepts connections on this port."""
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
