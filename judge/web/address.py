"""Where the page is served: a port of the loopback interface, and the token that opens it."""

import secrets
import socket
from dataclasses import dataclass

LOOPBACK = "127.0.0.1"
# Always the same if it can be, since a browser keeps drafts and preferences by port.
USUAL_PORT = 8337


@dataclass(frozen=True)
class Address:
    port: int
    token: str

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/?token={self.token}"

    @property
    def hosts(self) -> tuple[str, ...]:
        """The values of `Host` that mean this server. A browser leaves out port 80."""
        names = (LOOPBACK, "localhost")
        return tuple(f"{name}:{self.port}" for name in names) + (names if self.port == 80 else ())


def listen(port: int) -> tuple[socket.socket, Address]:
    """Listen on that port, or else on a free one.

    The token is new each time: whoever takes the port next could get it from a tab left open.
    """
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        listener = socket.create_server((LOOPBACK, 0))
    # Connections inherit this. Without it, each small event waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener, Address(listener.getsockname()[1], secrets.token_urlsafe(24))
