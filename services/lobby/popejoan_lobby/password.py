"""The host's password, which is asked for to open a room, a club or a computer table.

Guesses are limited for the whole process, since a visitor may be able to forge an address. While
that limit is reached even the right password is refused, or guessing would go on as before. So a
browser keeps a token instead, which is too long to guess and needs no limit.
"""

import hmac
import re
import unicodedata
from collections import deque

from aiohttp import web
from aiohttp.typedefs import Handler

from popejoan.digest import digest
from popejoan.durations import MINUTE
from popejoan.http.routes import mount
from popejoan.protocol.host import Password, Token
from popejoan.protocol.routes import GROUPS, Host
from popejoan.refusals import Refusal
from popejoan.runtime.clock import Clock
from popejoan.runtime.errors import Unavailable
from popejoan_lobby.public_key import PublicKey

GUESSES_A_MINUTE = 10
_TOKEN = re.compile(r"token\.[0-9a-f]{64}")
_PROTECTED = {route.name for group in GROUPS.values() for route in group if route.needs_password}


class PasswordCheck:
    def __init__(self, password: str | None, keys: PublicKey, clock: Clock) -> None:
        self._password = _comparable(password or "")
        self._keys = keys
        self._clock = clock
        self._wrong_guesses: deque[int] = deque(maxlen=GUESSES_A_MINUTE)

    def mount(self, app: web.Application) -> None:
        mount(app, Host.TOKEN, self._exchange)
        if self._password:
            app.middlewares.append(self._protect)

    @web.middleware
    async def _protect(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.match_info.route.name in _PROTECTED:
            scheme, _, given = request.headers.get("Authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not given:
                raise Refusal("password_needed")
            if not _TOKEN.fullmatch(given):
                self._check(given)
            elif not hmac.compare_digest(given, await self._token()):
                raise Refusal("password_needed")
        return await handler(request)

    async def _exchange(self, _: web.Request, given: Password) -> Token:
        if self._password:
            self._check(given.password)
        return {"token": await self._token()}

    def _check(self, guess: str) -> None:
        now, wrong = self._clock.elapsed(), self._wrong_guesses
        if len(wrong) == GUESSES_A_MINUTE and now - wrong[0] < MINUTE:
            raise Refusal("too_many_guesses")
        if not hmac.compare_digest(_comparable(guess), self._password):
            wrong.append(now)
            raise Refusal("wrong_password")

    async def _token(self) -> str:
        """It depends on the host's private key, so nobody can turn a guess into a token to try."""
        key = await self._keys.host_key()
        if not key:
            raise Unavailable("database", "The host's key has not been read yet.")
        # An Ed25519 signature is the same each time, so every lobby arrives at the same token.
        return f"token.{digest(key.sign(b'password ' + self._password))}"


def _comparable(password: str) -> bytes:
    """Keyboards differ in how they write an accent, and a phone adds a space after a word."""
    return unicodedata.normalize("NFKC", password).strip().encode(errors="surrogateescape")
