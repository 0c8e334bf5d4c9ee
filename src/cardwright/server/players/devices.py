"""Signing a player in on another device by a link, and signing devices out."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from cardwright.server.http.guards import address_in
from cardwright.server.http.invites import link_to
from cardwright.server.http.routes import Body, private
from cardwright.server.limits import Guesses, Limits
from cardwright.server.players.identity import Me, device_key, device_with, players_of, secret_for
from cardwright.server.players.routes import overview
from cardwright.server.players.seats import dismiss_signed_out
from cardwright.server.refusals import Refusal
from cardwright.server.tables.record import key_for, new_code, read_code
from cardwright.server.tables.registry import registry_of

# About 59 bits, and still short enough to type on a computer that has no camera.
CODE_LENGTH = 12
GROUP = 4
NO_SUCH_LINK = "That link or code is wrong, used or too old. Make a new one on the device that you were playing on."

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class Offer:
    player: str
    expires: float


class DeviceLinks:
    """The codes that are waiting to be used: one a player at most. None is ever on disk."""

    def __init__(self, limits: Limits, clock: Callable[[], float] = time.time) -> None:
        self.seconds = limits.device_link_seconds
        self.clock = clock
        self.guesses = Guesses(limits, "wrong codes")
        self.offers: dict[str, Offer] = {}

    def make(self, player: str) -> str:
        self.withdraw(player)
        code = new_code(CODE_LENGTH)
        self.offers[key_for(code)] = Offer(player, self.clock() + self.seconds)
        return code

    def withdraw(self, player: str) -> None:
        now = self.clock()
        self.offers = {key: each for key, each in self.offers.items() if each.player != player and each.expires > now}

    def player_for(self, code: str, address: str) -> str:
        offer = self.offers.get(key_for(read_code(code)))
        if not self.guesses.judge(address, offer is not None and offer.expires > self.clock()) or offer is None:
            raise Refusal(404, NO_SUCH_LINK)
        return offer.player


class Code(Body):
    code: Annotated[str, Field(max_length=100)]


def links_of(request: Request) -> DeviceLinks:
    links: DeviceLinks = request.app.state.device_links
    return links


def invited_by(request: Request, body: Code) -> str:
    player = links_of(request).player_for(body.code, address_in(request.scope))
    if not players_of(request).sign_ins(player, ""):
        raise Refusal(404, NO_SUCH_LINK)
    return player


@router.post("/me/link")
async def make_link(request: Request, me: Me) -> Response:
    links = links_of(request)
    code = links.make(me)
    # What follows the # reaches no log, and no chat app that fetches the link for a preview.
    url = link_to(request, f"link#{code}")
    return private(
        {
            "url": url,
            "code": "-".join(code[at : at + GROUP] for at in range(0, CODE_LENGTH, GROUP)),
            "qr": segno.make_qr(url).svg_data_uri(scale=6, light="white"),
            "seconds": links.seconds,
            "loopback_only": request.app.state.reach.loopback_only,
        }
    )


@router.post("/links/look")
async def look_at_link(request: Request, body: Code) -> Response:
    """Whose it is, so that nobody is signed in as someone else unawares."""
    return private({"name": players_of(request).name_of(invited_by(request, body))})


@router.post("/links/use")
async def use_link(request: Request, body: Code) -> Response:
    player, secret = invited_by(request, body), secret_for(request)
    players_of(request).sign_in(player, device_with(request, secret))
    links_of(request).withdraw(player)
    return overview(request, secret)


@router.get("/me/devices")
async def devices(request: Request, me: Me) -> Response:
    return private({"devices": players_of(request).sign_ins(me, device_key(request))})


@router.delete("/me/devices/{sign_in}")
async def sign_out(request: Request, me: Me, sign_in: str) -> Response:
    players = players_of(request)
    if [each.id for each in players.sign_ins(me, "")] == [sign_in]:
        raise Refusal(409, "This is the player's only device, so there would be no way back. Add another first.")
    players.sign_out(me, sign_in)
    # That device may have made a link to come back by.
    links_of(request).withdraw(me)
    dismiss_signed_out(registry_of(request))
    return await devices(request, me)
