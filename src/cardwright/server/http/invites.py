"""Getting friends to a table: its link, its QR code and its join code."""

import io
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr
import segno
from fastapi import APIRouter, Request, Response

from cardwright.server.http.guards import address_in
from cardwright.server.http.routes import Found, private
from cardwright.server.limits import address_group
from cardwright.server.refusals import Refusal
from cardwright.server.tables.record import read_code
from cardwright.server.tables.registry import registry_of

EVERY_INTERFACE = ("0.0.0.0", "::", "")
# Home routers mostly hand out the first, and container networks the last.
LIKELIEST_FIRST = ("192.168.", "10.", "172.")

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class Reach:
    """Where the server listens, and its address from outside if it is behind a proxy."""

    host: str = "127.0.0.1"
    public_url: str = ""

    @property
    def loopback_only(self) -> bool:
        return not self.public_url and is_loopback(self.host)

    def for_friends(self, port: int) -> str:
        """The server's address as another device would type it."""
        if self.public_url:
            return self.public_url
        return url_of(lan_address() if self.host in EVERY_INTERFACE else self.host, port)


def is_loopback(host: str) -> bool:
    return host == "localhost" or address_group(host) is None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str:
    own = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [str(address) for address in own if not address.is_loopback and not address.is_link_local]
    likely = [address for start in LIKELIEST_FIRST for address in usable if address.startswith(start)]
    return next(iter(likely + usable), "127.0.0.1")


def link_to(request: Request, path: str) -> str:
    reach: Reach = request.app.state.reach
    # The address that this page came by is known to work, unless only this machine can use it.
    if reach.public_url or (is_loopback(request.url.hostname or "") and not reach.loopback_only):
        return f"{reach.for_friends(request.url.port or 80)}/{path}"
    return f"{request.base_url}{path}"


@router.get("/tables/{table_id}/invite")
async def invite(request: Request, table: Found) -> Response:
    links = {"url": link_to(request, f"t/{table.id}"), "qr": f"/api/tables/{table.id}/invite.svg"}
    return private({**links, "code": table.code, "loopback_only": request.app.state.reach.loopback_only})


@router.get("/tables/{table_id}/invite.svg")
async def invite_picture(request: Request, table: Found) -> Response:
    picture = io.BytesIO()
    segno.make_qr(link_to(request, f"t/{table.id}")).save(picture, kind="svg", scale=6, light="white")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/codes/{code}")
async def join_by_code(request: Request, code: str) -> Response:
    registry, address = registry_of(request), address_in(request.scope)
    registry.wrong_codes.spend(address, 0)
    table_id = registry.services.store.table_with_code(read_code(code))
    # A code is short enough to guess, and a finished game shows every secret.
    if table_id and not (await registry.find(table_id)).over:
        return private({"id": table_id})
    registry.wrong_codes.spend(address)
    raise Refusal(404, "No game is waiting or in play with that code. Check it, or ask for the link.")
