"""Checking and cleaning what people type: names, chat and rooms' titles."""

import unicodedata
from collections.abc import Iterable

import regex

from popejoan.log.names import UNSEEN, is_same_name, looks
from popejoan.refusals import Refusal

MAX_NAME = 24
MAX_TITLE = 60
MAX_CHAT = 280
# The longest emoji and conjuncts run to about a dozen code points. More means stacked accents.
_MAX_CODE_POINTS_IN_A_CHARACTER = 16

_CHARACTER = regex.compile(r"\X")
_SPACES = regex.compile(r"\p{Zs}+")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")
# Emoji and several scripts cannot be written without these, invisible though they are.
_JOINERS = r"\p{Join_Control}\p{Variation_Selector}\p{Emoji_Component}\N{MONGOLIAN VOWEL SEPARATOR}"
_FORBIDDEN = regex.compile(rf"(?V1)[[\p{{Cc}}\p{{Cf}}\p{{Zl}}\p{{Zp}}{UNSEEN}]--[{_JOINERS}]]")
# Copying text adds these. A right-to-left override is not one: it would reverse the name.
_PASTED = regex.compile(
    r"(?V1)[\p{Bidi_Control}--\N{RIGHT-TO-LEFT OVERRIDE}]|^[\ufeff\u200b]+|[\ufeff\u200b]+$"
)
_NOT_LETTERS = regex.compile(r"\P{L}")


def clean_name(typed: str, taken: Iterable[str], where: str = "at this table") -> str:
    """The name as it will be shown, unless it could mislead or be mistaken for one of `taken`."""
    name = _clean(_PASTED.sub("", typed), MAX_NAME, "malformed_name", "A name")
    if any(
        _NOT_LETTERS.sub("", look.lower().replace("0", "o")).startswith("computer")
        for look in looks(name)
    ):
        raise Refusal("name_reserved", "That name would pass for a computer's. Choose another.")
    if is_same_name(name, "You"):
        raise Refusal("name_reserved", "The pages call each player “You”. Choose another name.")
    if any(is_same_name(name, other) for other in taken):
        raise Refusal("name_taken", f"Someone {where} has that name. Choose another.")
    return name


def clean_chat(typed: str) -> str:
    return _clean(_one_line(typed), MAX_CHAT, "malformed_text", "A message")


def clean_title(typed: str) -> str | None:
    """None for a title that was left blank."""
    text = _one_line(typed)
    return _clean(text, MAX_TITLE, "bad_title", "A title") if text.strip() else None


def _one_line(typed: str) -> str:
    """Pasted text often has line breaks and direction marks, which are safe to remove."""
    return _FORBIDDEN.sub("", " ".join(typed.split()))


def _clean(typed: str, limit: int, reason: str, what: str) -> str:
    text = _SPACES.sub(" ", unicodedata.normalize("NFC", typed.strip()))
    characters = _CHARACTER.findall(text)
    if _FORBIDDEN.search(text):
        raise Refusal(reason, f"{what} cannot hold control or invisible characters.")
    if not _VISIBLE.search(text):
        raise Refusal(reason, f"{what} cannot be blank.")
    if len(characters) > limit:
        raise Refusal(reason, f"{what} may be up to {limit} characters long.")
    if max(map(len, characters)) > _MAX_CODE_POINTS_IN_A_CHARACTER:
        raise Refusal(reason, f"{what} cannot pile so many marks on one character.")
    return text
