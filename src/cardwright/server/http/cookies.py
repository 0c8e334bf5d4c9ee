"""Secrets that a browser holds for this server. No script can read them, and Safari doesn't clear them in a week."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection
from starlette.responses import Response

from cardwright.server.storage.database import DAY
from cardwright.server.tables.registry import registry_of

# The longest that browsers allow.
LIFE_SECONDS = 400 * DAY


@dataclass(frozen=True)
class Cookie:
    purpose: str

    def name(self, connection: HTTPConnection) -> str:
        """All the ports of a host share cookies, so each database has its own. The prefix keeps subdomains out."""
        prefix = "__Host-" if is_encrypted(connection) else ""
        return f"{prefix}cardwright-{self.purpose}-{registry_of(connection).services.players.server_id}"

    def read(self, connection: HTTPConnection) -> str:
        return connection.cookies.get(self.name(connection), "") if "cookie" in connection.headers else ""

    def write(self, connection: HTTPConnection, response: Response, value: str) -> None:
        secure = is_encrypted(connection)
        response.set_cookie(self.name(connection), value, LIFE_SECONDS, secure=secure, httponly=True, samesite="lax")


def is_encrypted(connection: HTTPConnection) -> bool:
    """A proxy may not say that it took the TLS off, but the public address does."""
    came_by = f"https://{connection.headers.get('host', '').lower()}"
    return connection.scope["scheme"] in ("https", "wss") or came_by == connection.app.state.reach.public_url
