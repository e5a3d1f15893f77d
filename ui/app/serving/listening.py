"""The app's socket. It is taken first, so that a busy port is known before any work."""

import errno
import ipaddress
import os
import socket

from graphdb.errors import ServerError


def is_loopback(host: str) -> bool:
    """Whether only this machine can be meant. Any other name might lead anywhere."""
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 is any free one."""
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ServerError(f"Port {port} is taken. Choose another with --port.") from error
        number = error.errno or 0
        reason = os.strerror(number) if number in errno.errorcode else "Unknown address"
        raise ServerError(
            f"Cannot listen on {host}, port {port} ({reason}). Check --host and --port."
        ) from error


def address_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds the app."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = "localhost"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
