"""The host's password, which opening a table and the Workshop need if one is set. A guest needs only a link."""

import base64
import hashlib
import hmac
from functools import cached_property

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from cardwright.server.http.cookies import Cookie
from cardwright.server.http.guards import address_in
from cardwright.server.limits import Guesses, Limits
from cardwright.server.refusals import Refusal
from cardwright.server.storage.database import Store
from cardwright.server.tables.record import key_for

PASS = Cookie("host")
# By this a page tells a missing password from a missing seat.
CHALLENGE = {"WWW-Authenticate": 'Bearer realm="password"'}
NEEDED = "That needs this server's password. A script sends it in the header Authorization: Bearer PASSWORD."

router = APIRouter()


class Password:
    def __init__(self, password: str, store: Store, limits: Limits) -> None:
        self.is_set = bool(password)
        self.key = key_for(password)
        self.store = store
        self.guesses = Guesses(limits, "wrong passwords")

    @cached_property
    def proof(self) -> str:
        """What a browser keeps once it has given the password. It tells nothing of it, and a new password ends it."""
        salt = self.store.value("SELECT salt FROM server")
        return hashlib.pbkdf2_hmac("sha256", self.key.encode(), salt, 50_000).hex()

    def check(self, request: Request, guess: str) -> None:
        if not self.guesses.judge(address_in(request.scope), hmac.compare_digest(key_for(guess), self.key)):
            raise Refusal(401, "That isn't the password.", CHALLENGE)

    def admits(self, request: Request) -> bool:
        """False if the request offers no password. A wrong one is a Refusal."""
        if not self.is_set or hmac.compare_digest(key_for(PASS.read(request)), key_for(self.proof)):
            return True
        if guess := offered(request.headers.get("authorization", "")):
            self.check(request, guess)
        return bool(guess)


class Guess(BaseModel):
    password: str


def password_of(request: Request) -> Password:
    password: Password = request.app.state.password
    return password


async def check_password(request: Request) -> None:
    if not password_of(request).admits(request):
        raise Refusal(401, NEEDED, CHALLENGE)


def offered(authorization: str) -> str:
    """The password in a Bearer header, or in a Basic one with any user name."""
    scheme, _, rest = authorization.partition(" ")
    given = rest.encode("latin-1").strip()
    if scheme.lower() == "basic":
        try:
            given = base64.b64decode(given).partition(b":")[2]
        except ValueError:
            return ""
    return given.decode(errors="replace")


# Among the `dependencies` of every route that opens a table or is part of the Workshop.
NEEDS_PASSWORD = Depends(check_password)


@router.post("/api/password")
async def give_password(request: Request, body: Guess) -> Response:
    password, response = password_of(request), Response(status_code=204)
    if password.is_set:
        password.check(request, body.password.strip())
        PASS.write(request, response, password.proof)
    return response
