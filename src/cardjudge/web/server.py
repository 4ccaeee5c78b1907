"""Listening."""

import socket
from typing import Final

import uvicorn

from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text
from cardjudge.web.app import create_app
from cardjudge.web.pool import Pool

_CANNOT_LISTEN: Final = Text(
    "cardjudge cannot listen on {host}, port {port} ({why}). Try another --port or --host.",
    "{host} のポート {port} で待ち受けできません（{why}）。--port か --host を変えてください。",
)


def listen(host: str, port: int) -> socket.socket:
    """Connections queue up from now on. Port 0 is any that is free."""
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=512
        )
    except (OSError, TypeError) as error:  # the last: a name that cannot be encoded
        why = getattr(error, "strerror", None) or str(error)
        raise InputError(_CANNOT_LISTEN(host=host, port=port, why=why.partition(" (while")[0])) from None


def address_of(listener: socket.socket) -> str:
    """The address for a browser on this machine."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(listener: socket.socket, host: str, pool: Pool) -> None:
    """Until it is interrupted."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    config = uvicorn.Config(
        create_app(pool, host),
        log_level="warning",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
