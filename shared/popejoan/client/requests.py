"""Asking a server over HTTP, and telling a refusal from a failure that may pass."""

from http import HTTPStatus
from typing import Any

import aiohttp

from popejoan.refusals import Refusal

_TIMEOUT = aiohttp.ClientTimeout(total=15)


class Unreachable(Exception):
    """The server is down, busy or out of reach. The same request may work later."""

    @classmethod
    def from_error(cls, error: Exception) -> "Unreachable":
        if isinstance(error, aiohttp.ClientResponseError):  # Its text would give the table's id.
            return cls(f"it answered {error.status}")
        return cls("it did not answer" if isinstance(error, TimeoutError) else str(error))


async def request(http: aiohttp.ClientSession, url: str, /, **body: object) -> dict[str, Any]:
    """A GET, or with a body a POST. Raises `Refusal` or `Unreachable`."""
    method = "POST" if body else "GET"
    try:
        async with http.request(method, url, json=body or None, timeout=_TIMEOUT) as response:
            if response.status >= 500 or response.status == HTTPStatus.TOO_MANY_REQUESTS:
                response.raise_for_status()
            match await response.json():
                case dict(answer) if response.ok:
                    return answer
                case {"code": str(code), "message": str(message), **more} if code != "not_found":
                    raise Refusal(str(more.get("reason", code)), message, code=code)
    except (aiohttp.ContentTypeError, ValueError):
        pass
    except (aiohttp.ClientError, OSError) as error:
        raise Unreachable.from_error(error) from None
    raise Refusal("bad_link", "No popejoan server answers at this link's address.")
