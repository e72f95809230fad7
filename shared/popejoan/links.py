"""Links to tables and clubs, as people paste them."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from popejoan.refusals import Refusal

# A link that is copied from a message may bring brackets, quotes or a sentence's full stop.
AROUND_A_LINK = " \t\r\n<>()[]\"'“”‘’.,;:!?…。"
_LINK = re.compile(
    r"(?P<site>[^?#\s]+?)/(?P<page>t|r|review|c|api/tables|api/clubs)/(?P<id>[0-9a-f]+)(?:/log|/tv|/history)?/*"
    r"(?:\?[^#]*?)?(?:(?:#|%23)(?P<fragment>.*))?",
    re.IGNORECASE,
)


class Link(NamedTuple):
    site: str
    id: str
    invite: str | None = None
    key: str | None = None
    is_club: bool = False

    @property
    def api(self) -> str:
        return f"{self.site}/api/{'clubs' if self.is_club else 'tables'}/{self.id}"


def find_link(typed: str) -> Link | None:
    """
    >>> find_link("<https://example.org/games/t/0A1b?from=chat%23invite%3Dxyz>.")[:3]
    ('https://example.org/games', '0a1b', 'xyz')
    >>> find_link("https://example.org/c/0a1b#invite=x%2By%26z").invite
    'x+y&z'
    """
    found = _LINK.fullmatch(typed.strip(AROUND_A_LINK))
    if not found:
        return None
    fragment = found["fragment"] or ""
    # Some messaging apps escape the whole fragment, and then it has no `=`.
    fields = dict(parse_qsl(fragment if "=" in fragment else unquote(fragment)))
    is_club = found["page"].lower() in ("c", "api/clubs")
    return Link(
        found["site"], found["id"].lower(), fields.get("invite"), fields.get("key"), is_club
    )


def read_link(typed: str) -> Link:
    """A link that can be followed. The refusal never repeats it, as it may hold a key."""
    link = find_link(typed)
    if not link or not link.site.lower().startswith(("http://", "https://")):
        example = "https://games.example.org/t/…#invite=…"
        raise Refusal("bad_link", f"That is not a link to a table. One looks like {example}")
    return link
