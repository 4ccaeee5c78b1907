"""What every request must pass, and the headers of every response."""

import asyncio
import socket
from ipaddress import ip_address
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardjudge.intake import limits
from cardjudge.intake.files import too_large
from cardjudge.kernel.text import Lang, Text
from cardjudge.service.refusals import Refusal, encode

_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_WRONG_HOST: Final = Text(
    "This server does not answer to that name. To allow it, start the server with --host.",
    "このホスト名では接続できません。許可するには --host を付けて起動してください。",
)
_WRONG_ORIGIN: Final = Text(
    "Pages from other sites may not use this server.", "ほかのサイトのページからは利用できません。"
)
_TOO_SLOW: Final = Text("The request did not arrive in time.", "リクエストが時間内に届きませんでした。")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def language_of(scope: Scope) -> Lang:
    return "ja" if QueryParams(scope["query_string"]).get("lang") == "ja" else "en"


def respond(status: int, body: bytes) -> Response:
    return Response(body, status, media_type="application/json")


def refuse(refusal: Refusal, scope: Scope) -> Response:
    return respond(refusal.status, encode(refusal.reply(language_of(scope)).data))


class Guards:
    """Checks Host and Origin, and reads the whole body, within its limits, before any route sees it."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._is_open = not is_loopback(host)
        machine = socket.gethostname().lower()
        self._names = {host.lower(), machine, f"{machine}.local"} if self._is_open else set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            self._check_sender(Headers(scope=scope))
            unread: list[Message] = [{"type": "http.request", "body": await _whole_body(scope, receive)}]
        except Refusal as refusal:
            return await refuse(refusal, scope)(scope, receive, send_with_headers)
        except ConnectionAbortedError:
            return None

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send_with_headers)

    def _check_sender(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if not self._answers_to(host):
            raise Refusal(403, _WRONG_HOST)
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise Refusal(403, _WRONG_ORIGIN)

    def _answers_to(self, host: str) -> bool:
        """Another site can point its own name at this machine (DNS rebinding), but not a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return is_loopback(name) or name in self._names or (self._is_open and bool(ip_address(name)))
        except ValueError:
            return False


async def _whole_body(scope: Scope, receive: Receive) -> bytes:
    is_deck = scope["path"] == "/page/deck"  # a file with its sleeves, which base64 makes a third larger
    limit = limits.DECK_BYTES if is_deck else limits.FILE_BYTES
    body = bytearray()
    try:
        async with asyncio.timeout(limits.REQUEST_SECONDS):
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise ConnectionAbortedError
                body += message.get("body", b"")
                if len(body) > (limit * 3 // 2 if is_deck else limit):
                    raise Refusal(413, too_large(None, limit).text)
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise Refusal(408, _TOO_SLOW) from None
