"""What every request passes first: the Host and Origin checks, the limits on rate, size and time, and safe headers."""

import asyncio
import re
import socket
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardwright.server.limits import KB, MB, Allowance, Limits
from cardwright.server.refusals import Refusal

HOST = re.compile(r"([\w.-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?", re.ASCII)
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)
# A route that sets one of these for itself keeps its own.
SAFE_HEADERS = {
    b"content-security-policy": POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    # A table's address is what lets people in.
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-cache",
}


class Guards:
    def __init__(self, app: ASGIApp, limits: Limits, names: Iterable[str], public_url: str) -> None:
        self.app = app
        self.zipping = GZipMiddleware(app, minimum_size=2 * KB, compresslevel=4)
        self.limits = limits
        self.public_host = urlsplit(public_url).netloc.lower()
        machine = socket.gethostname()
        own = ("localhost", machine, f"{machine.partition('.')[0]}.local", name_in(self.public_host), *names)
        self.names = {name.lower() for name in own if name}
        self.requests = Allowance(limits.requests_a_minute, "requests")
        self.uploads = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        headers, most = dict(scope["headers"]), self.most_bytes(scope["path"])
        try:
            self.check_sender(headers)
            self.requests.spend(address_in(scope))
            uploading = self.check_size(headers, most)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await answer(refusal)(scope, receive, with_safe_headers(send))
            return
        if scope["type"] == "websocket":
            await self.app(scope, receive, send)
            return
        # Moves are small and frequent, so zipping them would cost more time than it saves.
        app = self.app if scope["path"].endswith("/moves") else self.zipping
        self.uploads += uploading
        try:
            # Whoever leaves half-way needs no answer, and is no fault of ours.
            with suppress(ClientDisconnect):
                await app(scope, LimitedBody(receive, most, self.limits).receive, with_safe_headers(send))
        finally:
            self.uploads -= uploading

    def most_bytes(self, path: str) -> int:
        if path.startswith("/api/projects/"):
            return self.limits.upload_bytes if path.endswith("/import") else self.limits.edit_bytes
        if path.startswith("/api/workshop"):
            return self.limits.upload_bytes
        if path == "/api/players/archive":
            return self.limits.archive_bytes
        if path == "/api/me/belongings":
            return self.limits.player_bytes
        return self.limits.replay_bytes if path == "/api/replays" else self.limits.body_bytes

    def check_sender(self, headers: dict[bytes, bytes]) -> None:
        host = headers.get(b"host", b"").decode("latin-1").lower()
        # Another site's name that points here is DNS rebinding. A bare address can't be.
        if not (is_address(name := name_in(host)) or name in self.names):
            raise Refusal(400, "This server doesn't answer to that name. Its host can allow it with --public-url.")
        if b"origin" in headers:
            origin = headers[b"origin"].decode("latin-1").lower().partition("://")[2]
            if not origin or origin not in (host, self.public_host):
                raise Refusal(403, "Pages from other sites can't use this table.")

    def check_size(self, headers: dict[bytes, bytes], most: int) -> bool:
        """Whether the request is an upload: one that may be larger than an ordinary body."""
        length = headers.get(b"content-length", b"0")
        if not length.isdigit() or len(length) > 18 or int(length) > most:
            raise too_large(most)
        uploading = (most if b"transfer-encoding" in headers else int(length)) > self.limits.body_bytes
        if uploading and self.uploads >= self.limits.uploads_at_once:
            raise Refusal(503, f"The server takes {self.limits.uploads_at_once} uploads at once. Try again soon.")
        return uploading


def address_in(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def name_in(host: str) -> str:
    """The host without its port; empty if it is not well formed."""
    parts = HOST.fullmatch(host)
    return parts[1].strip("[]") if parts else ""


@lru_cache(maxsize=64)
def is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def too_large(most: int) -> Refusal:
    size = f"{most // MB} MB" if most >= MB else f"{most // KB} KB"
    return Refusal(413, f"That is too large. The limit is {size}.")


class LimitedBody:
    """Counts a body as it comes, since it need not declare its length, and gives up on one that stalls or trickles."""

    def __init__(self, source: Receive, most: int, limits: Limits) -> None:
        self.source = source
        self.most = most
        self.limits = limits
        self.received = 0
        self.complete = False
        # Waiting spends it, and each byte earns some back.
        self.patience = limits.stall_seconds

    async def receive(self) -> Message:
        if self.complete:
            return await self.source()
        began = time.monotonic()
        try:
            async with asyncio.timeout(self.patience):
                message = await self.source()
        except TimeoutError:
            raise Refusal(408, "That stopped arriving, or came too slowly. Check the connection.") from None
        size = len(message.get("body", b""))
        earned = size / self.limits.slowest_bytes_a_second - (time.monotonic() - began)
        self.patience = min(self.limits.stall_seconds, self.patience + earned)
        self.complete = not message.get("more_body")
        self.received += size
        if self.received > self.most:
            raise too_large(self.most)
        return message


def with_safe_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = list(message.get("headers", ()))
            own = {name for name, _ in headers}
            message["headers"] = headers + [header for header in SAFE_HEADERS.items() if header[0] not in own]
        await send(message)

    return sending


def answer(refusal: Refusal) -> JSONResponse:
    return JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
