"""Which device a request comes from, and which of its players it speaks for."""

import re
import secrets
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from cardwright.server.http.cookies import Cookie
from cardwright.server.refusals import Refusal
from cardwright.server.storage.players import Device, Player, Players
from cardwright.server.tables.record import key_for
from cardwright.server.tables.registry import registry_of

DEVICE = Cookie("device")
# Two tabs may show two players. And no other site's page can send a header of its own, so none can forge a request.
HEADER = "Cardwright-Player"
SIGNED_OUT = "This browser isn't signed in as that player. Reload the page, and check that it allows cookies."

# In the order in which to look for them, since each browser also claims to be the ones after it.
BROWSERS = {"Edge": "Edg", "Firefox": "Firefox|FxiOS", "Chrome": "Chrome|CriOS", "Safari": "Safari"}
SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


def players_of(connection: HTTPConnection) -> Players:
    return registry_of(connection).services.players


def device_key(connection: HTTPConnection) -> str:
    secret = DEVICE.read(connection)
    return secret and key_for(secret)


def signed_in(connection: HTTPConnection) -> list[Player]:
    key = device_key(connection)
    return players_of(connection).on(key) if key else []


def named_player(request: Request) -> str:
    """The id of the player that the request names, or nothing if it names none."""
    player = request.headers.get(HEADER, "")
    if player and player not in [each.id for each in signed_in(request)]:
        raise Refusal(401, SIGNED_OUT)
    return player


async def required_player(request: Request) -> str:
    if not (player := named_player(request)):
        raise Refusal(401, f"That needs a player. Send the device's cookie, and a player's id in the header {HEADER}.")
    return player


# A route's parameter of this type is the id of a player who is signed in on the device that asks.
Me = Annotated[str, Depends(required_player)]


def secret_for(request: Request) -> str:
    """The device's secret, or a new one. One that the server doesn't know may have been planted, so it isn't used."""
    return DEVICE.read(request) if signed_in(request) else secrets.token_urlsafe(32)


def device_with(request: Request, secret: str) -> Device:
    agent = request.headers.get("user-agent", "")
    browser = next((name for name, marks in BROWSERS.items() if re.search(marks, agent)), "A browser")
    system = next((name for name in SYSTEMS if name in agent), "")
    return Device(key_for(secret), f"{browser} on {system}" if system else browser)
